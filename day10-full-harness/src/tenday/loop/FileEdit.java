package tenday.loop;

/** A file's text, before a call and after it. */
public record FileEdit(String before, String after) {}
