package tenday.http;

import java.util.Locale;

/** The sorts of failure that a provider has, each with what the user can do about it. */
public enum ErrorKind {
    AUTH("Check the API key: AGENT_API_KEY, or the provider's own key setting. Put it in the environment, or in"
            + " ~/.tenday/.env as a line such as AGENT_API_KEY=…"),
    QUOTA("Add credit to the account, or use another provider."),
    RATE_LIMIT("Wait a little, then try again."),
    CONTEXT_OVERFLOW("Split the task, or use a model with a larger context window."),
    BAD_REQUEST("Check that AGENT_MODEL can call tools, and check AGENT_EXTRA_BODY."),
    NOT_FOUND("Check AGENT_MODEL, and AGENT_BASE_URL, which usually ends in /v1."),
    SERVER("The fault is the provider's. Try again later."),
    NETWORK("Check that the server is running, and check AGENT_BASE_URL and any proxy.");

    final String advice;

    ErrorKind(String advice) {
        this.advice = advice;
    }

    /** What an HTTP status usually means. */
    static ErrorKind ofStatus(int status) {
        return switch (status) {
            case 401, 403 -> AUTH;
            case 402 -> QUOTA;
            case 301, 302, 307, 308, 404, 405 -> NOT_FOUND;
            case 407 -> NETWORK;
            case 408, 409 -> SERVER;
            case 429 -> RATE_LIMIT;
            default -> status / 100 == 4 ? BAD_REQUEST : SERVER;
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
