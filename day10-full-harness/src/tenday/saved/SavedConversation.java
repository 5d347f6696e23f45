package tenday.saved;

import java.time.Instant;

/** One entry in the list of a workspace's conversations. */
public record SavedConversation(String id, String firstTask, Instant changed) {}
