package tenday.shell;

/** Takes a command's output, however long, and decides what the model reads of it. Two threads use it. */
public interface Output {
    /** Pieces end between characters, never inside one. */
    void append(String piece);

    /** Called once, when the command has ended. */
    String finish();
}
