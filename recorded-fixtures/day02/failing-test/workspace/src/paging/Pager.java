package paging;

import java.util.List;

/** Splits a list into pages, which are counted from 1. */
public record Pager<T>(List<T> items, int pageSize) {
    public int pageCount() {
        return items.size() / pageSize;
    }

    public List<T> page(int number) {
        int start = (number - 1) * pageSize;
        return items.subList(start, Math.min(start + pageSize, items.size()));
    }
}
