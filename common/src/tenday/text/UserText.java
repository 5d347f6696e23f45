package tenday.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import tenday.run.Stop;

/** Reads text as people's editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark. */
public final class UserText {
    public static final int MAX_BYTES = 1024 * 1024;

    private UserText() {}

    /**
     * For a file of which only parts matter, so that a comment in another encoding does no harm. Empty if there is no
     * such file. A folder does not count: Python users keep one named .env.
     */
    public static String read(Path file) throws Stop {
        return leniently(bytes(file));
    }

    public static String read(InputStream in, String source) throws IOException, Stop {
        return leniently(bytes(in, source));
    }

    /** For a file of which every word matters. Any other encoding is refused. */
    public static String readStrictly(Path file) throws Stop {
        return strictly(bytes(file), file.toString());
    }

    public static String readStrictly(InputStream in, String source) throws IOException, Stop {
        return strictly(bytes(in, source), source);
    }

    private static String leniently(byte[] bytes) {
        return tidy(new String(bytes, encoding(bytes)));
    }

    private static String strictly(byte[] bytes, String source) throws Stop {
        return tidy(Utf8.decode(bytes, encoding(bytes))
                .filter(text -> !text.contains("\0"))
                .orElseThrow(() -> Stop.usage(source + " has unreadable characters. Save it as UTF-8.")));
    }

    private static String tidy(String text) {
        return text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    }

    private static byte[] bytes(Path file) throws Stop {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return bytes(in, file.toString());
        } catch (IOException e) {
            throw Stop.usage("Cannot read " + file + ". Check its permissions.");
        }
    }

    private static byte[] bytes(InputStream in, String source) throws IOException, Stop {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw Stop.usage(source + " is larger than the limit of 1 MB. Make it shorter.");
        }
        return bytes;
    }

    private static Charset encoding(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
            return UTF_16LE;
        }
        return bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) ? UTF_16BE : UTF_8;
    }
}
