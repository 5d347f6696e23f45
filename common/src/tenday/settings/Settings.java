package tenday.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tenday.run.Stop;
import tenday.text.Keys;
import tenday.text.Utf8;

/** The settings of one run. The environment wins over a trusted workspace's .env, and that over the home one. */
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
    private Map<String, String> untrusted = Map.of();

    private Settings(Map<String, String> environment) {
        this.environment = environment;
    }

    public static Settings of(Map<String, String> environment) {
        return new Settings(environment).add(environment, Source.ENVIRONMENT);
    }

    public static Settings load(Map<String, String> environment, Path workspace) throws Stop {
        return load(environment, workspace, false);
    }

    /** The workspace's .env counts if the user has trusted it as it is now, or if the caller vouches for it. */
    public static Settings load(Map<String, String> environment, Path workspace, boolean vouched) throws Stop {
        Settings settings = of(environment);
        for (Value value : settings.values) {
            if (Utf8.isGarbled(value.text())) {
                throw Stop.usage(
                        "This locale garbled " + value.name() + ". Put it in a .env file, or set LC_ALL=C.UTF-8.");
            }
        }
        WorkspaceEnv workspaces = WorkspaceEnv.read(environment, workspace);
        if (vouched || !workspaces.awaitsTrust()) {
            settings.add(workspaces.entries(), Source.WORKSPACE);
        } else {
            settings.untrusted = workspaces.entries();
        }
        return settings.add(DotEnv.read(workspaces.home().resolve(".env")), Source.HOME);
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

    /** The names in the workspace's .env, if that is left out. */
    Set<String> untrusted() {
        return untrusted.keySet();
    }

    /** What may run unasked. Only the user can say, and never a workspace's .env. */
    public Optional<String> mode() throws Stop {
        Optional<String> mode = get("AGENT_MODE");
        if (mode.isPresent() && !mode.get().matches("read-only|ask|accept-edits|auto")) {
            throw Stop.usage("AGENT_MODE is read-only, ask, accept-edits or auto, not \"" + mode.get() + "\".");
        }
        return mode;
    }

    /** Any variable of the environment, unless it holds one of our keys. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !keys().occurIn(value));
    }

    public Optional<Integer> positiveInt(String name) throws Stop {
        Optional<String> text = get(name);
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

    /** Those of a .env that is left out are secret all the same. */
    public Keys keys() {
        Stream<Map.Entry<String, String>> all = Stream.concat(
                values.stream().map(value -> Map.entry(value.name(), value.text())), untrusted.entrySet().stream());
        return new Keys(all.flatMap(entry -> entry.getKey().equals(ExtraHeaders.NAME)
                        ? ExtraHeaders.secretsIn(entry.getValue())
                        : entry.getKey().endsWith("_API_KEY") ? Stream.of(entry.getValue()) : Stream.empty())
                .toList());
    }
}
