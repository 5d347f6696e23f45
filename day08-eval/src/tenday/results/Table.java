package tenday.results;

import java.util.List;

/** Lines up rows of text: the first column to the left, the others to the right. */
public final class Table {
    private Table() {}

    public static String of(List<List<String>> rows) {
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                int column = i;
                String padding = " "
                        .repeat(rows.stream()
                                        .mapToInt(other -> other.get(column).length())
                                        .max()
                                        .orElse(0)
                                - row.get(i).length());
                table.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
            }
            table.append('\n');
        }
        return table.toString();
    }
}
