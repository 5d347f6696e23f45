package tenday.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tenday.run.Stop;

/** The proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY choose. Java itself ignores all three. */
public record HttpProxy(InetSocketAddress address, @Nullable String authorization) {

    public static Optional<HttpProxy> forUrl(URI url, Map<String, String> environment) throws Stop {
        String name = url.getScheme().toUpperCase(Locale.ROOT) + "_PROXY";
        String value = eitherCase(name, environment);
        if (value.isEmpty() || isExempt(url, eitherCase("NO_PROXY", environment))) {
            return Optional.empty();
        }
        try {
            URI proxy = new URI(value.contains("://") ? value : "http://" + value).parseServerAuthority();
            if ("http".equalsIgnoreCase(proxy.getScheme()) && proxy.getHost() != null) {
                var address =
                        InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort());
                String login = proxy.getUserInfo();
                return Optional.of(new HttpProxy(
                        address,
                        login == null ? null : "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8))));
            }
        } catch (URISyntaxException | IllegalArgumentException e) {
            // Its message would show the password.
        }
        throw Stop.usage(name + " must look like http://host:port or http://user:password@host:port.");
    }

    /** Lets a password in HTTPS_PROXY be used, as other tools do. Java reads this once, for its first HTTP client. */
    public static void allowPasswords() {
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    }

    private static String eitherCase(String name, Map<String, String> environment) {
        String lower =
                environment.getOrDefault(name.toLowerCase(Locale.ROOT), "").strip();
        return lower.isEmpty() ? environment.getOrDefault(name, "").strip() : lower;
    }

    private static boolean isExempt(URI url, String noProxy) {
        String host = url.getHost().toLowerCase(Locale.ROOT);
        if (host.matches("localhost|127\\.[0-9.]+|\\[::1]")) {
            return true; // A proxy's loopback is not ours.
        }
        int port = url.getPort() >= 0 ? url.getPort() : url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
        return Stream.of(noProxy.toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> "." + entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(suffix -> suffix.equals(".*")
                        || ("." + host).endsWith(suffix)
                        || ("." + host + ":" + port).endsWith(suffix));
    }

    @Override
    public String toString() {
        return address.getHostString() + ":" + address.getPort();
    }
}
