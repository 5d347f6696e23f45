package tenday.replay;

import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.Admin;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import com.github.tomakehurst.wiremock.verification.notmatched.NotMatchedRenderer;
import java.util.Map;

/** The answer to a request that no stub matches. An agent prints it, and WireMock's own is a page of patterns. */
final class NoReply extends NotMatchedRenderer {
    @Override
    protected ResponseDefinition render(Admin admin, ServeEvent event) {
        var error = Map.of("code", "not_in_the_script", "message", "The replay has no reply to this request.");
        return WireMock.jsonResponse(Map.of("error", error), 404).build();
    }
}
