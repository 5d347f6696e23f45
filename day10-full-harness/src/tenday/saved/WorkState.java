package tenday.saved;

import java.util.List;

/** What code keeps beside the messages, because a summary might forget it. */
public record WorkState(List<String> changedFiles, String todo) {
    static final WorkState NOTHING = new WorkState(List.of(), "");
}
