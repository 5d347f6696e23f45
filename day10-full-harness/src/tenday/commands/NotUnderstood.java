package tenday.commands;

/** We cannot be sure what this does. The message names the part. */
final class NotUnderstood extends Exception {
    NotUnderstood(String what) {
        super(what);
    }
}
