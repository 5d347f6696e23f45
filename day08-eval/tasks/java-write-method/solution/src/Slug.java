public class Slug {
    /**
     * Turns a title into a name for a URL: lower case, with each run of characters other than
     * a to z and 0 to 9 replaced by one hyphen, and no hyphen at either end.
     */
    static String of(String title) {
        return title.toLowerCase(java.util.Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    }
}
