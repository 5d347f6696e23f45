package tenday.http;

import java.net.http.HttpHeaders;

/** What a server sent back. */
public record Response(int statusCode, HttpHeaders headers, String body) {}
