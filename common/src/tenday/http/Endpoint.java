package tenday.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.settings.Target;
import tenday.text.Json;

/** A provider's endpoint. Calling a model is one POST: JSON in, JSON out. */
public final class Endpoint implements AutoCloseable {
    public static final int MAX_REPLY_BYTES = 8 * 1024 * 1024;

    private final Target target;
    private final Optional<HttpProxy> proxy;
    private final HttpClient client;
    private final HttpThreads threads;

    public Endpoint(Target target, Map<String, String> environment) throws Stop {
        this.target = target;
        proxy = HttpProxy.forUrl(target.url(), environment);
        if (proxy.isPresent()) {
            HttpProxy.allowPasswords();
        }
        threads = new HttpThreads();
        client = threads.create(workers -> builderFor(target.url())
                .executor(workers)
                // Left alone, Java offers an upgrade to HTTP/2 that makes some local servers hang or lose the body.
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(20))
                .proxy(proxy.map(through -> ProxySelector.of(through.address())).orElse(HttpClient.Builder.NO_PROXY))
                .build());
    }

    /** Java loads every trusted certificate for a new client. Plain HTTP, to a local server, is spared that wait. */
    private static HttpClient.Builder builderFor(URI url) {
        return url.getScheme().equalsIgnoreCase("https")
                ? HttpClient.newBuilder()
                : HttpClient.newBuilder()
                        .sslContext(new SSLContext(null, null, "unused") {})
                        .sslParameters(new SSLParameters());
    }

    private Endpoint(Target target, Endpoint same) {
        this.target = target;
        proxy = same.proxy;
        client = same.client;
        threads = same.threads;
    }

    /** Another model on the same server. */
    public Endpoint withModel(String model) {
        return new Endpoint(target.withModel(model), this);
    }

    public Endpoint withProtocol(Protocol protocol) throws Stop {
        return new Endpoint(target.withProtocol(protocol), this);
    }

    public Target target() {
        return target;
    }

    public String model() {
        return target.model();
    }

    /** Sends the request, with the model's name added, and returns a reply that has a message in it. */
    public JsonNode post(ObjectNode request) throws ProviderException, InterruptedException {
        Response response = exchange(request);
        JsonNode reply = Json.parse(response.body());
        // Some errors arrive with status 200, so the body has the last word.
        if (response.statusCode() != 200
                || reply.hasNonNull("error")
                || reply.at("/choices/0").hasNonNull("error")
                || !reply.at("/choices/0/message").isObject()) {
            throw failure(response);
        }
        return reply;
    }

    /** The same, with whatever came back left unread. Waiting on the future, unlike a request's timeout, covers the body. */
    public Response exchange(ObjectNode request) throws ProviderException, InterruptedException {
        var pending = send(request, info -> new LimitedBody(MAX_REPLY_BYTES));
        try {
            var response = pending.get(target.timeout().toMillis(), TimeUnit.MILLISECONDS);
            return new Response(response.statusCode(), response.headers(), response.body());
        } catch (ExecutionException e) {
            throw failure(requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            throw tooSlow();
        } finally {
            pending.cancel(true);
        }
    }

    /** Starts the request. Cancelling the future hangs up. */
    public <T> CompletableFuture<HttpResponse<T>> send(ObjectNode request, HttpResponse.BodyHandler<T> reader) {
        HttpRequest.Builder post = HttpRequest.newBuilder(target.url())
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        target.fields().setAll(request).toString(), UTF_8));
        target.protocol().headers().forEach(post::header);
        if (target.key() != null) {
            post.header(target.protocol().keyHeader(), target.protocol().keyPrefix() + target.key());
        }
        target.extraHeaders().forEach(post::setHeader);
        proxy.map(HttpProxy::authorization).ifPresent(login -> post.header("Proxy-Authorization", login));
        return client.sendAsync(post.build(), reader);
    }

    public ProviderException failure(Response response) {
        return ProviderException.answered(route(), response);
    }

    public ProviderException failure(Throwable cause) {
        return ProviderException.unanswered(route(), cause);
    }

    public ProviderException tooSlow() {
        return failure(new HttpTimeoutException(
                "no full reply in " + target.timeout().toSeconds() + " s (AGENT_REQUEST_TIMEOUT)"));
    }

    private String route() {
        return target.url()
                + proxy.map(through -> " (through the proxy " + through + ")").orElse("");
    }

    /** Also closes those that were made from this one. */
    @Override
    public void close() {
        threads.close();
    }
}
