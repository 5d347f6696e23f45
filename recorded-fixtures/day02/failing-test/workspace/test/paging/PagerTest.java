package paging;

import java.util.List;

public class PagerTest {
    public static void main(String[] args) {
        expect("pages for 4 items", 2, new Pager<>(List.of(1, 2, 3, 4), 2).pageCount());
        expect("pages for 5 items", 3, new Pager<>(List.of(1, 2, 3, 4, 5), 2).pageCount());
        expect("the last page", List.of(5), new Pager<>(List.of(1, 2, 3, 4, 5), 2).page(3));
        System.out.println("All 3 tests pass.");
    }

    static void expect(String what, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            System.out.println("FAILED: " + what + ": expected " + expected + ", but was " + actual);
            System.exit(1);
        }
    }
}
