package other;

import java.nio.file.Path;

/** The settings that come from environment variables. */
final class Environment {
    private Environment() {}

    static String get(String name, String fallback) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? fallback : value;
    }

    static Path agentHome() {
        String userHome = get("HOME", System.getProperty("user.home"));
        return Workspace.follow(get("AGENT_HOME", userHome + "/.tenday"));
    }

    static int window() {
        return Options.number("AGENT_CONTEXT_WINDOW", get("AGENT_CONTEXT_WINDOW", "128000"));
    }

    static boolean smallModel() {
        return Variant.since(3) && window() <= 8192;
    }
}
