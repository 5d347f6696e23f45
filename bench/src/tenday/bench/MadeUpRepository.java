package tenday.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A tree of source files, ten to a folder and about 2 KB each, with a .gitignore of 300 rules. */
public final class MadeUpRepository {
    /** Only the last file has this. */
    public static final String NEEDLE = "findTheNeedle";

    // The shapes that real ignore files have, and in about their shares.
    private static final List<String> RULES = List.of(
            "*.%s",
            "*.%s", "*.%s", "%s/", "%s/", ".%s", "/%s.txt", "%s.log*", "**/%s/*.o", "*.%s[cod]", "%s/*", "!%s.xml");
    private static final List<String> KINDS = List.of("java", "java", "java", "xml", "md", "js");

    private final Random random = new Random(1);

    public void write(Path root, int files) throws IOException {
        Files.write(
                root.resolve(".gitignore"),
                IntStream.range(0, 300)
                        .mapToObj(i -> RULES.get(i % RULES.size()).formatted(word()))
                        .toList());
        for (int i = 0; i < files; i++) {
            Path folder = root.resolve("module%d/src/part%d/unit%d".formatted(i / 1000, i / 100 % 10, i / 10 % 10));
            StringBuilder text = new StringBuilder();
            for (int line = 0; line < 40; line++) {
                text.append(
                        "        int " + word() + " = " + word() + "." + word() + "(" + word() + ", " + line + ");\n");
            }
            text.append(i == files - 1 ? "void " + NEEDLE + "() {}\n" : "");
            Files.writeString(
                    Files.createDirectories(folder).resolve(word() + i + "." + KINDS.get(i % KINDS.size())), text);
        }
    }

    private String word() {
        return random.ints(5 + random.nextInt(5), 'a', 'z' + 1)
                .mapToObj(Character::toString)
                .collect(joining());
    }
}
