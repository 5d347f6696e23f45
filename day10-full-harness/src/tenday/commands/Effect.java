package tenday.commands;

import java.nio.file.Path;
import java.util.List;

/** One thing that a call would do. Paths are absolute, with links not yet followed. */
public sealed interface Effect {
    /** Shows what is in a file. */
    record Read(Path path) implements Effect {}

    /** Shows names only. */
    record Look(Path path) implements Effect {}

    /** Shows what is in many files at once. */
    record Sweep(String command, List<Path> files) implements Effect {}

    record Write(Path path) implements Effect {}

    /** A word that may name a file, in a command whose use of it we can only guess. */
    record Mention(Path path, boolean mayWrite) implements Effect {}

    /** A folder that a command may copy, or move or remove, with all that is in it. */
    record Tree(Path folder, boolean writes) implements Effect {}

    /**
     * Runs a program.
     *
     * @param command its words as written, which is what allow rules match
     * @param forms all that it may amount to once disguises are off, which is what deny and ask rules match
     * @param onlyLooks whether all that it does is in the other effects
     * @param line the whole command line. The same words do something else after another cd, or with other input
     */
    record Run(String command, List<String> forms, boolean onlyLooks, String line) implements Effect {}

    /** A command that was not understood, and so could do anything. */
    record Unknown(String command, String why, List<String> forms) implements Effect {}

    /** Runs a command beyond whatever usually confines commands. What the command does is in the other effects. */
    record Unconfined() implements Effect {}

    /** Calls a tool that is none of the built-in ones. */
    record Use(String tool, boolean onlyLooks) implements Effect {}
}
