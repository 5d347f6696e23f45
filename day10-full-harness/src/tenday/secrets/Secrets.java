package tenday.secrets;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tenday.loop.Message;
import tenday.text.Keys;

/** Recognises secrets by what they look like, since no list of file names is complete. docs/permissions.md lists the forms. */
public record Secrets(Keys keys) {
    static final String MASK = "[secret hidden]";

    private static final Pattern CAPITALS = Pattern.compile("[A-Z](?=[A-Z])");
    // Between the lines of a key there may be line numbers, a diff's signs, or the quotes and escapes of a program.
    private static final String GAP = "(?:\\\\[rn]|\\d++\t|[\\s\"'+,#>-]){1,40}+";
    private static final String PASSWORD = "(?i:pass(?:word|wd|phrase)|secret)";
    private static final String NAME =
            "(?i:" + PASSWORD + "|token|(?:api|access|private|secret|auth)[_-]?key|key-data)";
    private static final String NAME_SIGNS = "pass,secret,token,key";
    private static final String GETS = "[\"']?\\h*+(?:=>|[:=>])\\h*+";
    private static final String QUOTED = "[\"']([^\\s\"'$<{%\\[][^\\s\"']{5,}+)[\"']";
    // With no bound, a line full of names would be read to its end once for each.
    private static final String BARE = "([^\\s\"'`$<>{}()\\[\\],;&\\\\]{6,1000}+)";
    // As settings write it, and code seldom does: name=value, <name>value, or "name: value" at the end of a line.
    private static final String IS_SET_TO = "(?:[=>]|:\\h++(?=\\S++\\h*+(?m:$)))";
    private static final Pattern NAME_OR_TYPE =
            Pattern.compile(".*" + NAME + "s?|(?i:string|boolean|number|optional|required|undefined)\\W?|\\p{Punct}+");

    /**
     * The pattern's first group is the secret, if it passes the test.
     *
     * @param signs words of which a match has one, in any case. Looking for them is far quicker than matching.
     */
    private record Form(String signs, Pattern pattern, Predicate<String> test) {
        Form(String signs, String regex, Predicate<String> test) {
            this(signs, Pattern.compile(regex), test);
        }

        Stream<MatchResult> in(String text, String lowerCase) {
            return Stream.of(signs.split(",")).anyMatch(lowerCase::contains)
                    ? pattern.matcher(text).results().filter(found -> test.test(found.group(1)))
                    : Stream.empty();
        }
    }

    private static final List<Form> FORMS = List.of(
            // A private key, and one line of a key whose start is not shown.
            new Form(
                    "private key",
                    "PRIVATE KEY(?: BLOCK)?-----" + GAP + "([A-Za-z0-9+/=]{16,}+(?:" + GAP
                            + "(?:[A-Za-z0-9+/=]{16,}+|[A-Za-z0-9+/=]++(?=" + GAP + "END ))){0,400}+)",
                    body -> true),
            new Form("", "(?<![\\w+/])(?<!sha384-)([A-Za-z0-9+/]{64,71}+)(?![\\w=]|\\.\\w)", Secrets::looksRandom),
            // The tokens whose makers gave them a prefix.
            new Form(
                    "ghp_,gho_,ghu_,ghs_,ghr_,_pat_,glpat,xox,sk-,_live_,npm_,hf_,pypi-,akia,asia,aiza,eyj",
                    "(?<![\\w-])((?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|npm_|hf_|pypi-|AKIA|ASIA|AIza|eyJ(?=[\\w-]++\\.eyJ))[\\w-]{16,}+(?:\\.[\\w-]{16,}+){0,2})",
                    token -> token.matches("(?:gh._|AKIA).*") || hasLetterAndDigit(token)),
            // A password or a token in an address or a header.
            new Form("://", "https?://([\\w-]{16,}+)(?::[^\\s/@]*+)?@", Secrets::hasLetterAndDigit),
            new Form(
                    "://",
                    "://[^\\s/:@\"']*+:([^\\s/@\"'$<{%*][^\\s/@\"']*+)@",
                    word -> !word.matches("(?i)pass(word|wd)?")),
            new Form("bearer ,basic ", "(?i:bearer|basic) ([\\w+/=.-]{16,}+)", Secrets::hasLetterAndDigit),
            // A value that is given to a secret's name. In code, such a value is mostly a word or an expression.
            new Form(NAME_SIGNS, NAME + GETS + QUOTED, Secrets::hasLetterAndDigit),
            new Form(
                    NAME_SIGNS,
                    NAME + GETS + BARE + "(?![(\\[,;){])",
                    word -> hasLetterAndDigit(word) && !isMember(word)),
            // People choose passwords, so any word may be one, where it cannot well be a variable.
            new Form("pass,secret", PASSWORD + GETS + QUOTED, Secrets::isNoName),
            new Form(
                    "pass,secret",
                    PASSWORD + IS_SET_TO + BARE + "(?=\\s|$|</)",
                    word -> isNoName(word) && !isMember(word)));

    private static boolean isMember(String word) {
        return word.matches("[A-Za-z_]\\w*+\\.[a-z_].*");
    }

    private static boolean isNoName(String word) {
        return !NAME_OR_TYPE.matcher(word).matches();
    }

    private static boolean hasLetterAndDigit(String word) {
        return word.chars().anyMatch(Character::isLetter) && word.chars().anyMatch(Character::isDigit);
    }

    /** Unlike a long name, Base64 has capitals side by side, and digits all over. */
    private static boolean looksRandom(String word) {
        return CAPITALS.matcher(word).results().count() >= 3
                && word.chars().filter(Character::isLowerCase).count() >= 12
                && word.chars().filter(Character::isDigit).count() >= 3;
    }

    /** What the user types is theirs to send, but for the model's own key. What the model wrote, it has already. */
    public Message hide(Message message) {
        if (message instanceof Message.Result result) {
            return result.withText(hide(result.text()));
        } else if (message instanceof Message.Note) {
            return new Message.Note(hide(message.text()));
        } else if (message instanceof Message.SystemPrompt) {
            return new Message.SystemPrompt(hide(message.text()));
        }
        return message instanceof Message.User ? new Message.User(keys.hide(message.text())) : message;
    }

    public String hide(String text) {
        String hidden = keys.hide(text);
        String lowerCase = hidden.toLowerCase(Locale.ROOT);
        for (Form form : FORMS) {
            StringBuilder start = new StringBuilder();
            int done = 0;
            for (MatchResult found : form.in(hidden, lowerCase).toList()) {
                start.append(hidden, done, found.start(1)).append(MASK);
                done = found.end(1);
            }
            hidden = done == 0 ? hidden : start + hidden.substring(done);
        }
        return hidden;
    }

    /** Whether the old text has a secret that the new one lacks. A model cannot keep what it was not shown. */
    public boolean areLost(String old, String now) {
        return (keys.occurIn(old) && !keys.occurIn(now))
                || FORMS.stream()
                        .flatMap(form -> form.in(old, old.toLowerCase(Locale.ROOT)))
                        .anyMatch(found -> !now.contains(found.group(1)));
    }
}
