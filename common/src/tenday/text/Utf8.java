package tenday.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;

/** Tells text from bytes in some other encoding. Nothing here guesses which. */
public final class Utf8 {
    private Utf8() {}

    public static boolean isValid(byte[] bytes) {
        return decode(bytes, UTF_8).isPresent();
    }

    static Optional<String> decode(byte[] bytes, Charset encoding) {
        try {
            return Optional.of(
                    encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }

    /** For text whose bytes we never get, such as an argument. Java has put U+FFFD for what it could not decode. */
    public static boolean isGarbled(String text) {
        return text.contains("\uFFFD");
    }
}
