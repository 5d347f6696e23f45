package tenday.permissions;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tenday.console.Screen;
import tenday.console.Screen.Style;
import tenday.files.Workspace;
import tenday.loop.FileEdit;
import tenday.loop.ToolCall;

/** The person who decides what the policy leaves open. No answer can allow what is denied. */
public interface Asker {
    Answer NO_ANSWER = new Answer(Choice.NOBODY, "");

    enum Choice {
        ONCE,
        /** Later calls too, as far as the answer's {@link Scope} says. */
        ALWAYS,
        NO,
        /** Nobody could be asked, which counts as no. */
        NOBODY
    }

    /** How far "always" reaches. One that the question's {@link Offer} does not have counts as once. */
    enum Scope {
        /** This very command line or file, while the agent lives. */
        JUST_THIS,
        /** The offered rules, while the agent lives. */
        RUN,
        /** The offered rules, saved for this workspace. */
        PROJECT,
        /** Whatever stays confined, as {@link Policy#confinedBy} says: the mode becomes auto. */
        CONFINED
    }

    /**
     * What is approved is exactly this call.
     *
     * @param who "The agent", or the name given to {@link Asker#onBehalfOf}
     * @param reasons why it needs approval, each a clause such as "it runs mvn test"
     * @param edit what the call would make of its file, if its tool says
     */
    record Question(String who, ToolCall call, List<String> reasons, Optional<FileEdit> edit, Offer offer) {

        public void show(Workspace workspace, Screen screen) {
            screen.print(Style.YELLOW, "ask", Style.BOLD, who + " wants to use " + call.name() + ":");
            Preview.show(call, edit, workspace, screen);
            screen.print(Style.PLAIN, "", Style.PLAIN, "Asking because " + String.join(", and ", reasons) + ".");
        }
    }

    /** The reason is for the model, and may be empty. */
    record Answer(Choice choice, String reason, Scope scope) {

        public Answer(Choice choice, String reason) {
            this(choice, reason, Scope.JUST_THIS);
        }

        public static Answer always(Scope scope) {
            return new Answer(Choice.ALWAYS, "", scope);
        }

        /** Empty if the line is none of the choices. */
        public static Optional<Answer> typed(String line) {
            String[] typed = line.strip().split("[\\s,:]+", 2);
            String word = typed[0].toLowerCase(Locale.ROOT);
            if (word.matches("no?")) {
                return Optional.of(new Answer(Choice.NO, typed.length > 1 ? "They said: " + typed[1] : ""));
            } else if (typed.length == 1 && word.matches("y|yes|once|a|always")) {
                return Optional.of(new Answer(word.startsWith("a") ? Choice.ALWAYS : Choice.ONCE, ""));
            }
            return Optional.empty();
        }
    }

    /** The turn waits meanwhile, so this must not wait if there is nobody to answer. Several threads may ask at once. */
    Answer ask(Question question) throws InterruptedException;

    /** The same person, who is told that someone else is asking. */
    default Asker onBehalfOf(String who) {
        return question ->
                ask(new Question(who, question.call(), question.reasons(), question.edit(), question.offer()));
    }
}
