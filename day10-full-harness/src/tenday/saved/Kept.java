package tenday.saved;

import java.util.List;

/** What code keeps beside the messages, because a summary might forget it. */
public record Kept(List<String> changedFiles, String todo) {
    static final Kept NOTHING = new Kept(List.of(), "");
}
