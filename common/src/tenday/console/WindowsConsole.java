package tenday.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Properties;

/** A console on Windows has a code page, which is seldom UTF-8. */
public final class WindowsConsole {
    private WindowsConsole() {}

    /** Takes "stdout" or "stderr". Empty on other systems, and for a pipe or a file. */
    public static Optional<Charset> of(String stream) {
        return of(stream, System.getProperties());
    }

    static Optional<Charset> of(String stream, Properties java) {
        // Java 17 names one only for a console. Later ones always do, and for anything else name the system's.
        return Optional.ofNullable(java.getProperty("sun." + stream + ".encoding"))
                .or(() -> Optional.ofNullable(java.getProperty(stream + ".encoding"))
                        .filter(name -> !name.equals(java.getProperty("native.encoding"))))
                .filter(name -> java.getProperty("os.name", "").startsWith("Windows"))
                .map(name -> Charset.isSupported(name) ? Charset.forName(name) : UTF_8);
    }
}
