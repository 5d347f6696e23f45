package tenday.permissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.files.Workspace;
import tenday.isolation.Toolchain;
import tenday.process.FileNames;
import tenday.search.FileTest;
import tenday.search.FoundFile;
import tenday.setup.Folders;

/** Where a path really leads, and what kind of place that is. */
final class Places {
    // Lower case, since on macOS and Windows .ENV is the same file.
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(\\.env(rc|[._-].*)?|.*\\.(env|pem|key|p12|pfx|jks|ppk|keystore)|id_(rsa|dsa|ecdsa|ed25519)[^.]*"
                    + "|credentials(\\.(json|toml|ya?ml))?|secrets?\\.(json|toml|ya?ml|properties)|.*\\.tf(vars|state)(\\.json)?"
                    + "|\\.(netrc|npmrc|pypirc|git-credentials|pgpass|htpasswd|\\w+_history))(~|\\.(bak|old|orig))?",
            Pattern.DOTALL);
    private static final Pattern TEMPLATE = Pattern.compile(".*[._-](example|sample|template|dist)");
    private static final Pattern SECRET_PLACE =
            Pattern.compile(".*/\\.(ssh|gnupg|aws)(/.*)?|/proc/.*/environ", Pattern.DOTALL);
    private static final Pattern OWN_PLACE =
            Pattern.compile("(.*/)?\\.((git|tenday)(/.*)?|claude/settings(\\.local)?\\.json)", Pattern.DOTALL);

    final Path workspace;
    final String userHome;
    private final Path realHome;
    private final Path scratch;
    private final List<Path> settings;
    private final List<Path> envFiles;

    Places(Folders folders) {
        workspace = folders.workspace();
        userHome = folders.userHome();
        realHome = Toolchain.existing(userHome).findFirst().orElse(folders.home());
        scratch = real(workspace.resolve(folders.scratch()));
        Path home = folders.home();
        envFiles = List.of(real(workspace.resolve(".env")), real(home.resolve(".env")));
        settings = Stream.of(
                        home,
                        home.resolve("settings.json"),
                        workspace.resolve(".tenday"),
                        workspace.resolve(".tenday/settings.json"),
                        workspace.resolve(".git"))
                .map(Places::real)
                .map(path -> workspace.startsWith(path) ? path.resolve("settings.json") : path)
                .toList();
    }

    /** A loop of links leads nowhere: whoever opens it gets an error. */
    static Path real(Path path) {
        try {
            return FileNames.real(path);
        } catch (IOException e) {
            return path.normalize();
        }
    }

    boolean isInside(Path path) {
        return real(path).startsWith(workspace);
    }

    /** In the home folder, programs keep their settings, logins and histories in hidden places, under any name. */
    boolean isPrivateInHome(Path realPath) {
        return realHome.startsWith(workspace)
                && realPath.startsWith(realHome)
                && FileNames.relative(realHome, realPath).matches("(?s)\\..*|(Library|AppData)(/.*)?");
    }

    boolean isScratch(Path path) {
        return real(path).startsWith(scratch);
    }

    String name(Path path) {
        return nameAsWritten(real(path));
    }

    /** With no link followed. */
    String nameAsWritten(Path path) {
        return Workspace.name(workspace, path);
    }

    /** A link is judged by both its own name and its target's. */
    List<Path> aliases(Path path) {
        return Stream.of(path.normalize(), real(path)).distinct().toList();
    }

    /** Git runs what is in its hooks and its configuration, and the agent obeys its settings. */
    boolean isOwn(Path path) {
        return aliases(path).stream()
                .anyMatch(alias -> settings.stream().anyMatch(alias::startsWith)
                        || OWN_PLACE
                                .matcher(nameAsWritten(alias).toLowerCase(Locale.ROOT))
                                .matches());
    }

    boolean isSecret(Path path) {
        for (Path alias : aliases(path)) {
            String whole = FileNames.spell(alias).toLowerCase(Locale.ROOT);
            if (isSecretPlace(whole) || (hasSecretName(whole) && !Files.isDirectory(alias))) {
                return true;
            }
        }
        return Files.isRegularFile(path) && holdsSecret(path);
    }

    /** Holds for every secret and private file, and for few other files. It does not ask the disk about them. */
    Predicate<FoundFile> mayBeSecret() {
        List<Long> envSizes = envFiles.stream().flatMap(Places::size).toList();
        return file -> {
            String whole = FileNames.spell(file.path()).toLowerCase(Locale.ROOT);
            return isSecretPlace(whole)
                    || hasSecretName(whole)
                    || isPrivateInHome(file.path())
                    || envSizes.contains(file.size())
                    || isKey(file.start(FileTest.START_BYTES));
        };
    }

    private static Stream<Long> size(Path file) {
        try {
            return Stream.of(Files.size(file));
        } catch (IOException missing) {
            return Stream.empty();
        }
    }

    private static boolean isSecretPlace(String path) {
        return (path.contains("/.") || path.startsWith("/proc/"))
                && SECRET_PLACE.matcher(path).matches();
    }

    private static boolean hasSecretName(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return SECRET_NAME.matcher(name).matches() && !TEMPLATE.matcher(name).matches();
    }

    private static boolean isKey(String start) {
        return start.contains("-----") && start.matches("(?s)\\s*-----BEGIN [A-Z ]*PRIVATE KEY.*");
    }

    /** A key under any name, or a .env file under another name by a link of either kind. */
    private boolean holdsSecret(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            for (Path envFile : envFiles) {
                if (Files.exists(envFile) && Files.isSameFile(envFile, file)) {
                    return true;
                }
            }
            return Files.size(file) > 0 && isKey(new String(in.readNBytes(FileTest.START_BYTES), ISO_8859_1));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
