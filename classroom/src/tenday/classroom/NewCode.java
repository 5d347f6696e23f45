package tenday.classroom;

import static java.util.Objects.requireNonNull;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import tenday.days.Checkout;

/** What a day's TinyAgent.java has that the day before's has not, member by member. */
record NewCode(Map<String, List<String>> yesterday, Map<String, List<String>> today) {
    private static final int CONTEXT = 1;

    /** A fenced block's language and text. */
    record Block(String language, String text) {}

    static NewCode of(Path day) throws IOException {
        String before = String.format(Locale.ROOT, "day%02d-", Checkout.number(day) - 1);
        Optional<Path> previous = Checkout.list(requireNonNull(day.getParent())).stream()
                .filter(folder -> Checkout.name(folder).startsWith(before))
                .findFirst();
        return new NewCode(previous.isEmpty() ? Map.of() : members(previous.get()), members(day));
    }

    /** Its {@link Members}, and also "header", "imports" and "headings". */
    private static Map<String, List<String>> members(Path day) throws IOException {
        List<String> lines = Files.readAllLines(day.resolve("TinyAgent.java"));
        int body = lines.indexOf("public class TinyAgent {") + 1;
        if (body == 0
                || lines.lastIndexOf("}") != lines.size() - 1
                || !lines.subList(body, lines.size() - 1).stream()
                        .allMatch(line -> line.isEmpty() || line.startsWith("    "))) {
            throw new IOException(
                    day.resolve("TinyAgent.java") + " is not one formatted class TinyAgent. Run mvn spotless:apply.");
        }
        Map<String, List<String>> members = new LinkedHashMap<>();
        members.put(
                "header",
                lines.subList(0, body).stream()
                        .filter(line -> !line.matches("|import .*"))
                        .toList());
        members.put(
                "imports",
                lines.stream().filter(line -> line.startsWith("import ")).toList());
        members.put(
                "headings",
                lines.stream()
                        .filter(line -> line.startsWith("    " + Members.HEADING))
                        .map(String::strip)
                        .toList());
        members.putAll(Members.of(lines));
        return members;
    }

    List<String> changedMembers() {
        return today.keySet().stream()
                .filter(name -> !yesterday.getOrDefault(name, List.of()).equals(today.get(name)))
                .toList();
    }

    /** Plain Java if these members are new or mostly so, and otherwise a diff. */
    Block show(List<String> names) throws IOException {
        for (String name : names) {
            if (!changedMembers().contains(name)) {
                throw new IOException("A lesson shows " + name + ", which its day does not change. It changes "
                        + changedMembers() + ".");
            }
        }
        boolean plain = names.stream().allMatch(this::isMostlyNew);
        StringJoiner text = new StringJoiner("\n");
        boolean afterLongOne = false;
        for (String name : names) {
            List<String> lines = plain ? requireNonNull(today.get(name)) : diffOf(name);
            boolean isLong = name.matches(".*\\(\\)|[A-Z][a-z].*") || lines.size() > 3;
            if (text.length() > 0 && (isLong || afterLongOne)) {
                text.add("");
            }
            lines.forEach(line -> text.add(line.stripTrailing()));
            afterLongOne = isLong;
        }
        return new Block(plain ? "java" : "diff", text.toString());
    }

    private boolean isMostlyNew(String name) {
        List<String> lines = requireNonNull(today.get(name));
        List<String> old = yesterday.getOrDefault(name, List.of());
        return old.isEmpty()
                || (lines.size() > 3
                        && lines.stream()
                                                .filter(line -> old.contains(line)
                                                        && !line.strip().equals("}"))
                                                .count()
                                        * 3
                                < lines.size());
    }

    /** The changes, with the member's first line of code and a little context. */
    private List<String> diffOf(String name) {
        List<String> now = requireNonNull(today.get(name));
        List<String> old = yesterday.getOrDefault(name, List.of());
        List<String> all = UnifiedDiffUtils.generateUnifiedDiff("", "", old, DiffUtils.diff(old, now), old.size());
        List<String> lines = all.subList(3, all.size());
        if (name.matches("imports|headings")) {
            return lines.stream().filter(line -> !line.startsWith(" ")).toList();
        }
        int declaration = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).matches(".\\w.*"))
                .findFirst()
                .orElse(0);
        boolean onlyItsFirstLine = lines.stream().skip(declaration + 2L).allMatch(line -> line.startsWith(" "))
                && lines.get(declaration).startsWith("-");
        int context = onlyItsFirstLine ? 0 : CONTEXT;
        List<String> shown = new ArrayList<>();
        int last = -1;
        for (int i = 0; i < lines.size(); i++) {
            List<String> near = lines.subList(Math.max(0, i - context), Math.min(lines.size(), i + context + 1));
            if (i == declaration
                    || isStartOfChangedMethod(lines, i)
                    || near.stream().anyMatch(line -> !line.startsWith(" "))) {
                if (!shown.isEmpty() && i > last + 1) {
                    shown.add(i == last + 2 ? lines.get(i - 1) : "     ...");
                }
                shown.add(lines.get(i));
                last = i;
            }
        }
        return shown;
    }

    /** Inside a type, a change makes sense only with the name of its method. */
    private static boolean isStartOfChangedMethod(List<String> diff, int index) {
        boolean inAType = diff.stream().anyMatch(line -> line.matches(".(static )?(class|record) .*"));
        return inAType
                && diff.get(index).matches(" {5}\\w.*\\(.*\\{")
                && diff.stream()
                        .skip(index)
                        .takeWhile(line -> !line.equals("     }"))
                        .anyMatch(line -> !line.startsWith(" "));
    }
}
