package tenday.context;

import java.util.List;
import tenday.budget.Tokens;
import tenday.http.ErrorKind;
import tenday.http.ProviderException;
import tenday.loop.Message;

/** Spots an overflow in words that we do not know: the server refuses a request larger than any that it has taken. */
final class Overflows {
    private long largestAccepted = Window.SMALLEST;

    void accepted(List<Message> messages) {
        largestAccepted = Math.max(largestAccepted, Tokens.in(messages));
    }

    boolean mayBe(ProviderException failure, List<Message> sent) {
        return failure.kind() == ErrorKind.CONTEXT_OVERFLOW
                || (failure.kind() == ErrorKind.BAD_REQUEST && Tokens.in(sent) > largestAccepted);
    }
}
