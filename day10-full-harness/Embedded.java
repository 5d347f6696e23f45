//JAVA 17+
//COMPILE_OPTIONS -encoding UTF-8 --release 17
//DEPS com.fasterxml.jackson.core:jackson-databind:2.23.0
//DEPS org.wiremock:wiremock-standalone:3.13.2
//DEPS org.jspecify:jspecify:1.0.1
//DEPS info.picocli:picocli:4.7.7
//DEPS com.google.re2j:re2j:1.8
//SOURCES ../recorded-fixtures/src/**.java
//SOURCES ../day0[1-4]-*/src/**.java

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.NullMarked;
import tenday.cli.StepLimit;
import tenday.errors.ErrorsAsText;
import tenday.files.Workspace;
import tenday.http.Endpoint;
import tenday.loop.Arguments;
import tenday.loop.Conversation;
import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.loop.Model;
import tenday.loop.Tool;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.loop.Toolbox;
import tenday.openai.ChatCompletions;
import tenday.progress.NoProgress;
import tenday.retry.Backoff;
import tenday.retry.CircuitBreaker;
import tenday.retry.Retries;
import tenday.run.Stop;
import tenday.settings.Settings;
import tenday.settings.Target;
import tenday.text.Text;

/** The agent inside a program of your own, with a tool of your own. */
@NullMarked
public class Embedded {
    record Stock(Map<String, Integer> tins) implements Tool {
        @Override
        public ToolSpec spec() {
            return ToolSpec.of("stock", "How many tins of a tea are in the warehouse.", """
                    {"type": "object", "required": ["tea"], "properties": {"tea": {"type": "string"}}}
                    """);
        }

        @Override
        public String run(Arguments arguments) throws ToolException {
            Integer count = tins.get(arguments.text("tea").toLowerCase(Locale.ROOT));
            if (count == null) {
                throw new ToolException("We do not sell that. The teas are " + new TreeSet<>(tins.keySet()) + ".");
            }
            return count + " tins";
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Path here = Path.of("").toAbsolutePath();
        Listener listener = Listener.NOBODY;
        try {
            Target target = Target.from(Settings.load(System.getenv(), here), System.err::println);
            Retries retries = new Retries(4, new CircuitBreaker(Clock.systemUTC()), Backoff.real());
            Model model = retries.around(new ChatCompletions(new Endpoint(target, System.getenv())), listener);
            Toolbox tools =
                    new ErrorsAsText(Toolbox.of(new Stock(Map.of("assam", 12, "sencha", 0))), new Workspace(here));
            Loop loop = new Loop(model, tools, List.of(new NoProgress(() -> ""), new StepLimit()), listener);

            String question = args.length == 0 ? "Can we ship five tins of Assam?" : String.join(" ", args);
            String answer = loop.run(Conversation.start("You answer for a tea shop.", question, listener));
            System.out.println(Text.visible(answer));
        } catch (Stop stop) {
            System.err.println(Text.visible(stop.ending().text()));
            System.exit(stop.ending().exitCode());
        }
    }
}
