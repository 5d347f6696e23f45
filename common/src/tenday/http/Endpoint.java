package tenday.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import tenday.run.Stop;
import tenday.settings.Protocol;
import tenday.settings.Target;

/** A provider's endpoint. Calling a model is one POST: JSON in, JSON out. */
public final class Endpoint implements AutoCloseable {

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

    /** Reads a response's body while it arrives. */
    public interface BodyReader<T> {
        T read(int status, HttpHeaders headers, BufferedReader body) throws IOException, ProviderException;
    }

    /** Sends the request, with the model's name added. The body may pause for the idle limit at a time. */
    public <T> T post(ObjectNode request, Duration idleLimit, BodyReader<T> reader)
            throws ProviderException, InterruptedException {
        long timeout = target.timeout().toNanos();
        long deadline = System.nanoTime() + timeout;
        var pending = client.sendAsync(httpRequest(request), info -> new Incoming(idleLimit, deadline));
        try (Incoming body = pending.get(timeout, TimeUnit.NANOSECONDS).body()) {
            HttpResponse<Incoming> head = pending.get();
            T result = reader.read(
                    head.statusCode(), head.headers(), new BufferedReader(new InputStreamReader(body, UTF_8)));
            body.drain();
            return result;
        } catch (ExecutionException e) {
            throw failure(requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            String why = "no full reply in " + target.timeout().toSeconds() + " s (AGENT_REQUEST_TIMEOUT)";
            throw failure(new HttpTimeoutException(why));
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw failure(e);
        } finally {
            if (!pending.isDone()) {
                pending.cancel(true);
            }
        }
    }

    /** Whatever came back, in one piece. */
    public Response exchange(ObjectNode request) throws ProviderException, InterruptedException {
        return post(
                request,
                target.timeout(),
                (status, headers, body) -> new Response(status, headers, ReplySize.readWhole(body)));
    }

    private HttpRequest httpRequest(ObjectNode request) {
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
        return post.build();
    }

    public ProviderException failure(Response response) {
        return ProviderException.answered(route(), response);
    }

    public ProviderException failure(Throwable cause) {
        return ProviderException.unanswered(route(), cause);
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
