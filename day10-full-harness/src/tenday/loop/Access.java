package tenday.loop;

import java.nio.file.Path;
import java.util.List;

/**
 * One thing that a call touches. A tool {@linkplain ToolSpec#declaring declares} these, and whatever guards or watches
 * calls goes by them.
 *
 * @param target a command, or a path as a model writes it, in which ~ is the user's home folder
 */
public record Access(Kind kind, String target) {
    public enum Kind {
        READ,
        /** Shows some of the lines in a file, or below a folder. */
        SEARCH,
        /** Creates, changes or deletes. */
        WRITE,
        RUN,
        /** Runs a command beyond whatever usually confines commands. */
        RUN_UNCONFINED
    }

    /** Says what a call would touch, without doing any of it. It may be asked often, and from any thread. */
    public interface Declaration {
        Declaration NONE = arguments -> List.of();

        List<Access> of(Arguments arguments) throws ToolException;
    }

    /** The very file that the tool will open, not its folder. A relative path starts from the workspace. */
    public static Access read(Path file) {
        return new Access(Kind.READ, Path.of(".").resolve(file).toString());
    }

    /** The very file that the tool will create, change or delete. A relative path starts from the workspace. */
    public static Access write(Path file) {
        return new Access(Kind.WRITE, Path.of(".").resolve(file).toString());
    }
}
