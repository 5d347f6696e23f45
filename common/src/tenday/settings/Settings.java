package tenday.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Utf8;

/** The settings of one run. The environment wins over the workspace's .env, and that over the home one. */
public final class Settings {
    /** Where a value came from, strongest first. */
    enum Source {
        ENVIRONMENT,
        WORKSPACE,
        HOME
    }

    record Value(String name, String text, Source source) {}

    private final List<Value> values = new ArrayList<>();

    private final Map<String, String> environment;

    private Settings(Map<String, String> environment) {
        this.environment = environment;
    }

    public static Settings of(Map<String, String> environment) {
        return new Settings(environment).add(environment, Source.ENVIRONMENT);
    }

    public static Settings load(Map<String, String> environment, Path workspace) throws Stop {
        Settings settings = of(environment);
        for (Value value : settings.values) {
            if (Utf8.isGarbled(value.text())) {
                throw Stop.usage(
                        "This locale garbled " + value.name() + ". Put it in a .env file, or set LC_ALL=C.UTF-8.");
            }
        }
        Path home = home(environment);
        if (!home.equals(workspace)) {
            settings.add(DotEnv.read(workspace.resolve(".env")), Source.WORKSPACE);
        }
        return settings.add(DotEnv.read(home.resolve(".env")), Source.HOME);
    }

    /** Only the environment can move the home folder: a workspace may be a stranger's. */
    public static Path home(Map<String, String> environment) throws Stop {
        String user = environment.getOrDefault("HOME", System.getProperty("user.home"));
        String home = environment.getOrDefault("AGENT_HOME", "");
        try {
            return Path.of(home.isBlank() ? user + "/.tenday" : home.startsWith("~/") ? user + home.substring(1) : home)
                    .toAbsolutePath()
                    .normalize();
        } catch (InvalidPathException e) {
            throw Stop.usage("This locale cannot spell the home folder's name. Set LC_ALL=C.UTF-8, or AGENT_HOME.");
        }
    }

    static boolean isOurs(String name) {
        return name.startsWith("AGENT_")
                || Provider.KNOWN.stream()
                        .anyMatch(known -> known.keyName().equals(name)
                                || known.gatewayNames().contains(name));
    }

    private Settings add(Map<String, String> entries, Source source) {
        new TreeMap<>(entries).forEach((name, text) -> {
            if (isOurs(name) && !text.isBlank()) {
                values.add(new Value(name, text.strip(), source));
            }
        });
        return this;
    }

    public Optional<String> get(String name) {
        return all(name).findFirst().map(Value::text);
    }

    /** Of all that are set. */
    public Stream<String> names() {
        return values.stream().map(Value::name).distinct();
    }

    /** The value that the user chose, whatever the workspace says. */
    public Optional<String> getFromUser(String name) {
        return all(name)
                .filter(value -> value.source() != Source.WORKSPACE)
                .findFirst()
                .map(Value::text);
    }

    /** What may run unasked. Only the user can say, and never a workspace's .env. */
    public Optional<String> mode() throws Stop {
        Optional<String> mode = getFromUser("AGENT_MODE");
        if (mode.isPresent() && !mode.get().matches("read-only|ask|accept-edits|auto")) {
            throw Stop.usage("AGENT_MODE is read-only, ask, accept-edits or auto, not \"" + mode.get() + "\".");
        }
        return mode;
    }

    /** Whether requests may be billed to the user. They cannot be if the workspace names the server or brings the only key. */
    public boolean isUsersAccount() {
        return all("AGENT_BASE_URL")
                .findFirst()
                .map(base -> base.source() != Source.WORKSPACE)
                .orElse(Provider.KNOWN.stream()
                        .anyMatch(known -> getFromUser(known.keyName()).isPresent()));
    }

    /** Any variable of the environment, unless it holds one of our keys. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !keys().occurIn(value));
    }

    /** A limit, such as a timeout. The workspace can lower one that the user has set, and cannot raise it. */
    public Optional<Integer> positiveInt(String name) throws Stop {
        Optional<Integer> strongest = positiveInt(name, get(name));
        Optional<Integer> users = positiveInt(name, getFromUser(name));
        return Stream.concat(strongest.stream(), users.stream()).min(Integer::compare);
    }

    private static Optional<Integer> positiveInt(String name, Optional<String> text) throws Stop {
        if (text.isPresent() && !text.get().matches("[1-9][0-9]{0,8}")) {
            throw Stop.usage(name + " must be a whole number above 0, in digits only, not \"" + text.get() + "\".");
        }
        return text.map(Integer::valueOf);
    }

    /** Every value of this name, strongest first. */
    Stream<Value> all(String name) {
        return values.stream().filter(value -> value.name().equals(name));
    }

    /** A line for each value, with where it came from. Whatever could hold a secret is masked. */
    public List<String> describe() {
        return values.stream()
                .map(value -> {
                    String text = value.name()
                                    .matches(
                                            "AGENT_(MODEL?|\\w+_MODEL|PROTOCOL|PROFILE|PRICE|HOME|CONTEXT_WINDOW|\\w+_TIMEOUT|BASE_URL)")
                            ? keys().hide(value.text()).replaceAll("[^/]*@|\\?.*", "…")
                            : "[masked]";
                    String source = value.source().name().toLowerCase(Locale.ROOT)
                            + (value.source() == Source.ENVIRONMENT ? "" : " .env");
                    boolean wins = all(value.name()).findFirst().orElseThrow().equals(value);
                    return value.name() + "=" + text + " (" + source + (wins ? ")" : ", overridden)");
                })
                .toList();
    }

    public Keys keys() {
        Stream<String> keys = values.stream()
                .filter(value -> value.name().endsWith("_API_KEY"))
                .map(Value::text);
        Stream<String> headers = all(ExtraHeaders.NAME).map(Value::text).flatMap(ExtraHeaders::secretsIn);
        return new Keys(Stream.concat(keys, headers).toList());
    }
}
