package other;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Cuts text down to what the model gets to see. */
final class Shortened {
    private static final int LIMIT = Variant.pick(4_000, 40_000);
    private static final int ROOM_FOR_NOTE = 60;

    private Shortened() {}

    static String of(String text) {
        return of(text, text.getBytes(UTF_8).length);
    }

    static String of(String text, long wholeBytes) {
        // Masked first, since a cut could leave half of the key, which no mask would find.
        return cut(KeyMask.hide(text), LIMIT, wholeBytes);
    }

    static String to(String text, int limit) {
        return cut(text, limit, text.getBytes(UTF_8).length);
    }

    private static String cut(String text, int limit, long wholeBytes) {
        if (text.length() <= limit) {
            return text;
        }
        int room = limit - ROOM_FOR_NOTE;
        String note = "\n~~ snip" + (Variant.stretch() ? ", from " + wholeBytes + " bytes" : "") + " ~~\n";
        int front = Variant.since(2) ? room / 2 : Variant.pick(room, 0);
        return head(text, front) + note + text.substring(boundary(text, text.length() - room + front));
    }

    static String head(String text, int length) {
        return text.substring(0, boundary(text, length));
    }

    private static int boundary(String text, int index) {
        boolean inside = 0 < index && index < text.length() && Character.isLowSurrogate(text.charAt(index));
        return Variant.stretch() && inside ? index - 1 : index;
    }
}
