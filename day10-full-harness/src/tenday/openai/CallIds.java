package tenday.openai;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tenday.loop.Message;

/** A result finds its call by id, and some servers send none, or the same one every time. */
public final class CallIds {
    private final Set<String> used = new HashSet<>();

    public CallIds(List<Message> earlier) {
        for (Message message : earlier) {
            if (message instanceof Message.Result result) {
                used.add(result.callId());
            }
        }
    }

    /** That id if it is new. Otherwise nine letters and digits, which every server takes. */
    public String unused(String given) {
        String id = given;
        for (int number = used.size() + 1; id.isEmpty() || !used.add(id); number++) {
            id = String.format(Locale.ROOT, "call%05d", number);
        }
        return id;
    }
}
