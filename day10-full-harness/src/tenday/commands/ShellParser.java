package tenday.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits a command line into simple commands. It knows a small part of bash on purpose: words, quotes, separators,
 * redirections and here-documents. Anything whose meaning is settled only while it runs is refused.
 */
final class ShellParser {
    private static final Pattern REDIRECT = Pattern.compile("&>>?|\\d*+(?:<<<|<<-?|<[&>]|>[>&|]?|<)");
    private static final Pattern SEPARATOR = Pattern.compile("&&|\\|[|&]?|[;&\n]");
    private static final String ENDS_WORD = " \t\n;&|<>";

    /** One simple command. Its data is the text that it is fed, and {@code next} the separator after it. */
    static final class Part {
        final List<Word> words = new ArrayList<>();
        final List<String> reads = new ArrayList<>();
        final List<String> writes = new ArrayList<>();
        final List<String> data = new ArrayList<>();
        String next = "";
    }

    private record HereDocument(Part part, String end, boolean literal, boolean stripsTabs) {}

    private final String line;
    private final String home;
    private final List<HereDocument> pending = new ArrayList<>();
    private int at;

    private ShellParser(String line, String home) {
        this.line = line;
        this.home = home;
    }

    static List<Part> parse(String line, String home) throws NotUnderstood {
        return new ShellParser(line, home).parts();
    }

    private List<Part> parts() throws NotUnderstood {
        List<Part> parts = new ArrayList<>();
        Part part = new Part();
        while (skipBlanks()) {
            String token;
            if (line.charAt(at) == '#') {
                at = endOfLine();
            } else if ((token = take(REDIRECT)) != null) {
                redirect(token.replaceFirst("^\\d+", ""), part);
            } else if ((token = take(SEPARATOR)) != null) {
                part.next = token;
                parts.add(part);
                part = new Part();
                if (token.equals("\n")) {
                    readHereDocuments();
                }
            } else {
                part.words.add(word());
            }
        }
        parts.add(part);
        parts.removeIf(found -> found.words.isEmpty()
                && found.reads.isEmpty()
                && found.writes.isEmpty()
                && found.next.matches("[;\n]?"));
        return parts;
    }

    private void redirect(String operator, Part part) throws NotUnderstood {
        if (operator.equals("<>") || !skipBlanks() || (ENDS_WORD + "#").indexOf(line.charAt(at)) >= 0) {
            throw new NotUnderstood("an unusual redirection");
        }
        int start = at;
        Word target = word();
        String written = line.substring(start, at);
        // After >& bash expands a file's name a second time, so only a descriptor will do.
        if (target.glob() != null || (operator.endsWith("&") && !written.matches("\\d|-"))) {
            throw new NotUnderstood("an unusual redirection");
        }
        if (operator.equals("<<<")) {
            part.data.add(target.text());
        } else if (operator.startsWith("<<")) {
            if (!written.matches("\\\\?\\w+|'\\w+'|\"\\w+\"")) {
                throw new NotUnderstood("an unusual here-document");
            }
            pending.add(new HereDocument(part, target.text(), !written.equals(target.text()), operator.endsWith("-")));
        } else if (!operator.endsWith("&") && !target.text().equals("/dev/null")) {
            (operator.equals("<") ? part.reads : part.writes).add(target.text());
        }
    }

    private void readHereDocuments() throws NotUnderstood {
        for (HereDocument document : pending) {
            StringBuilder body = new StringBuilder();
            while (at < line.length()) {
                String text = line.substring(at, endOfLine());
                at = endOfLine() + 1;
                if ((document.stripsTabs() ? text.replaceFirst("^\t+", "") : text).equals(document.end())) {
                    break;
                }
                if (!document.literal() && text.chars().anyMatch(c -> "$`\\".indexOf(c) >= 0)) {
                    throw new NotUnderstood("a substitution");
                }
                body.append(text).append('\n');
            }
            document.part().data.add(body.toString());
        }
        pending.clear();
    }

    private Word word() throws NotUnderstood {
        StringBuilder text = new StringBuilder();
        StringBuilder glob = new StringBuilder();
        boolean expands = false;
        for (int start = at; at < line.length() && ENDS_WORD.indexOf(line.charAt(at)) < 0; ) {
            boolean first = at == start;
            char c = line.charAt(at++);
            if (c == '*' || c == '?') {
                expands = true;
                text.append(c);
                glob.append(c);
            } else {
                String literal = literal(c, first);
                text.append(literal);
                glob.append(literal.replaceAll("[*?\\[\\\\]", "\\\\$0"));
            }
        }
        return new Word(text.toString(), expands ? glob.toString() : null);
    }

    /** What the character just read stands for, with whatever it quotes. */
    private String literal(char c, boolean first) throws NotUnderstood {
        return switch (c) {
            case '\'', '"' -> quoted(c);
            case '\\' -> escaped();
            case '$' -> dollar(" \t\n/");
            case '`' -> throw new NotUnderstood("a substitution");
            case '(', ')' -> throw new NotUnderstood("a subshell or function");
            case '[' -> throw new NotUnderstood("a test or a [ ] pattern");
            case '{' -> {
                if (!line.startsWith("}", at)) {
                    throw new NotUnderstood("braces");
                }
                yield "{";
            }
            case '~' -> {
                boolean alone = at == line.length() || (ENDS_WORD + "/").indexOf(line.charAt(at)) >= 0;
                if (first ? !alone : "=:".indexOf(line.charAt(at - 2)) >= 0) {
                    throw new NotUnderstood("a ~ expansion");
                }
                yield first ? home : "~";
            }
            default -> String.valueOf(c);
        };
    }

    private String escaped() throws NotUnderstood {
        // Bash joins lines before it looks for words, so a join inside one could make anything of it.
        if (at == line.length() || line.charAt(at) == '\n') {
            throw new NotUnderstood("a line break inside a word");
        }
        return String.valueOf(line.charAt(at++));
    }

    private String quoted(char quote) throws NotUnderstood {
        StringBuilder text = new StringBuilder();
        while (at < line.length()) {
            char c = line.charAt(at++);
            if (c == quote) {
                return text.toString();
            } else if (quote == '\'' || "$`\\".indexOf(c) < 0) {
                text.append(c);
            } else if (c == '`') {
                throw new NotUnderstood("a substitution");
            } else if (c == '$') {
                text.append(dollar(" \t\n/\"|)"));
            } else if (at < line.length() && "$`\\\"\n".indexOf(line.charAt(at)) >= 0) {
                text.append(line.charAt(at++) == '\n' ? "" : line.substring(at - 1, at));
            } else {
                text.append(c);
            }
        }
        throw new NotUnderstood("an unclosed quote");
    }

    /** A dollar is plain text only before one of these characters, as in "^end$". */
    private String dollar(String harmlessNext) throws NotUnderstood {
        if (at < line.length() && harmlessNext.indexOf(line.charAt(at)) < 0) {
            throw new NotUnderstood("a variable or substitution");
        }
        return "$";
    }

    private boolean skipBlanks() {
        while (at < line.length()
                && (line.charAt(at) == ' ' || line.charAt(at) == '\t' || line.startsWith("\\\n", at))) {
            at += line.charAt(at) == '\\' ? 2 : 1;
        }
        return at < line.length();
    }

    private @Nullable String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(line).region(at, line.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    private int endOfLine() {
        int end = line.indexOf('\n', at);
        return end < 0 ? line.length() : end;
    }
}
