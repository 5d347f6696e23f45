package tenday.classroom;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.days.Checkout;
import tenday.run.Stop;
import tenday.text.Json;

/**
 * The course in one language. A translated page has its English twin's path, below the edition's folder.
 *
 * @param folder from the root, with a slash at its end. It is empty for English.
 * @param phrases the tools' own words, by their English
 */
public record Edition(Checkout checkout, String folder, JsonNode phrases) {
    public static final String CHINESE = "translations/zh/";

    public static Edition english(Checkout checkout) {
        return new Edition(checkout, "", Json.object());
    }

    /** English first, and then any translation that this copy of the course has. */
    public static List<Edition> all(Checkout checkout) throws IOException {
        Path phrases = checkout.root().resolve(CHINESE + "phrases.json");
        return Files.exists(phrases)
                ? List.of(english(checkout), new Edition(checkout, CHINESE, Json.parse(Files.readString(phrases))))
                : List.of(english(checkout));
    }

    /** With no choice, the locale decides. Java knows it only if it is installed, so its variables come first. */
    public static Edition chosen(Checkout checkout, @Nullable String choice, Map<String, String> environment)
            throws Stop, IOException {
        if (choice != null && !choice.matches("(?i)(en|zh)([-_].*)?")) {
            throw Stop.usage("--lang is en or zh.");
        }
        String language = choice != null
                ? choice
                : Stream.of("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
                        .map(name -> environment.getOrDefault(name, ""))
                        .filter(value -> !value.isEmpty())
                        .findFirst()
                        .orElse(Locale.getDefault().getLanguage());
        List<Edition> all = all(checkout);
        return all.get(language.matches("(?i)zh.*") ? all.size() - 1 : 0);
    }

    /** A path from the root, or its English twin's. */
    public static String inEnglish(String name) {
        return name.startsWith(CHINESE) ? name.substring(CHINESE.length()) : name;
    }

    /** The English pages, and then their translations. */
    public static List<Path> allPages(Checkout checkout) throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Edition edition : all(checkout)) {
            checkout.pages().stream().map(edition::twinOf).forEach(pages::add);
        }
        return pages.stream().distinct().toList();
    }

    /** The English file itself, if it is not translated. */
    public Path twinOf(Path english) {
        Path twin = checkout.root().resolve(folder + checkout.relative(english));
        return Files.exists(twin) ? twin : english;
    }

    /** For the end of a command that we suggest, so that it stays in this language. */
    public String asOption() {
        return folder.isEmpty() ? "" : " --lang zh";
    }

    public String say(String english, Object... values) {
        return phrases.path(english).asText(english).formatted(values);
    }
}
