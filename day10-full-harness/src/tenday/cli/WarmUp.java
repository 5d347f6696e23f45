package tenday.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import tenday.errors.Schema;
import tenday.http.Endpoint;
import tenday.http.HttpProxy;
import tenday.process.Processes;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.settings.Target;
import tenday.text.Json;
import tenday.tools.BashSpec;

/** Loads Java's HTTP client, Jackson and the schema checker on a second core, while the first reads the command line. */
final class WarmUp {
    private WarmUp() {}

    static void start() {
        HttpProxy.allowPasswords(); // After this client, it would be too late.
        Processes.daemon(WarmUp::load).start();
    }

    /** Nothing is sent. */
    private static void load() {
        try {
            ObjectNode json = Json.object().set("sample", Json.parse("[1, true, \"text\"]"));
            URI nowhere = URI.create("http://unused.invalid");
            Target target = new Target(Protocol.OPENAI, nowhere, json.toString(), null, json, Duration.ZERO);
            new Endpoint(target, Map.of()).close();
            Schema.problems(json, BashSpec.SPEC.parameters());
        } catch (Stop e) {
            // The run itself will say what is wrong.
        }
    }
}
