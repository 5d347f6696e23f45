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

    /** Empty if there is no such file. A folder does not count: Python users keep one named .env. */
    public static String read(Path file) throws Stop {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw Stop.usage("Cannot read " + file + ". Check its permissions.");
        }
    }

    public static String read(InputStream in, String source) throws IOException, Stop {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw Stop.usage(source + " is larger than the limit of 1 MB. Make it shorter.");
        }
        return new String(bytes, encoding(bytes)).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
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
