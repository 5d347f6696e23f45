package tenday.settings;

import java.net.URI;
import java.util.List;

/** A hosted provider that its key alone selects. */
record Provider(String keyName, String baseUrl, String model) {
    static final List<Provider> KNOWN = List.of(
            new Provider("DEEPSEEK_API_KEY", "https://api.deepseek.com", "deepseek-flash"),
            new Provider("OPENAI_API_KEY", "https://api.openai.com/v1", "gpt-5.6-terra"),
            new Provider("ANTHROPIC_API_KEY", "https://api.anthropic.com/v1", "claude-sonnet-5-6"));

    /** The variables with which this provider's own clients are pointed at a gateway. */
    List<String> gatewayNames() {
        return List.of(keyName.replace("API_KEY", "BASE_URL"), keyName.replace("API_KEY", "API_BASE"));
    }

    boolean hosts(URI url) {
        return url.getScheme().equalsIgnoreCase("https")
                && URI.create(baseUrl).getHost().equalsIgnoreCase(url.getHost());
    }

    /** Whether that model is of this provider's family: gpt-…, claude-…. */
    boolean offers(String otherModel) {
        return otherModel.startsWith(model.substring(0, model.indexOf('-')));
    }
}
