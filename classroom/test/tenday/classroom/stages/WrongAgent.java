package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tenday.days.Checkout;

/** A plausible mistake, made by one change to the file of the day whose stage must catch it. */
record WrongAgent(String stage, String mistake, String right, String wrong, String message) {
    static final List<WrongAgent> ALL = List.of(
            new WrongAgent("1.1", "sends no Bearer", "\"Bearer \" + ", "", "Authorization: Bearer"),
            new WrongAgent(
                    "1.2",
                    "forgets the reply",
                    "messages.add(reply);",
                    "",
                    "step 2 has a tool result, but not the assistant message that asked for it"),
            new WrongAgent(
                    "1.2",
                    "leaves out the call's id",
                    ".set(\"tool_call_id\", call.get(\"id\"))",
                    "",
                    "no \"tool_call_id\""),
            new WrongAgent(
                    "1.2",
                    "logs on standard output",
                    "print(System.err, \"> bash",
                    "print(System.out, \"> bash",
                    "nothing else there"),
            new WrongAgent("1.3", "has no cap", "step <= MAX_STEPS", "step > 0", "step 101"),
            new WrongAgent(
                    "1.3",
                    "runs only the first call",
                    "call : reply.path(\"tool_calls\")",
                    "call : List.of(reply.at(\"/tool_calls/0\"))",
                    "no result for the call \"call_2\""),
            new WrongAgent("1.4", "drops standard error", ".redirectErrorStream(true)", "", "standard error"),
            new WrongAgent("1.5", "sends all output", "readNBytes(MAX_OUTPUT)", "readAllBytes()", "at most 40,000"),
            new WrongAgent(
                    "1.5",
                    "gives commands the key",
                    "builder.environment().keySet().retainAll(VARIABLES);",
                    "",
                    "AGENT_API_KEY"),
            new WrongAgent("1.6", "hides the refusal", " + \": \" + response.body()", "", "own words"),
            new WrongAgent(
                    "1.7",
                    "takes any answer for yes",
                    "\"y\".equalsIgnoreCase(terminal",
                    "null != (terminal",
                    "the user typed n"),
            new WrongAgent("1.8", "takes half a reply", "\"eos\", ", "\"length\", ", "no answer"),
            new WrongAgent("2.1", "reads any amount", "cut(lines, MAX_OUTPUT)", "lines", "at most 40,000"),
            new WrongAgent(
                    "2.2", "makes no folders", "Files.createDirectories(file.getParent());", "", "the program ended"),
            new WrongAgent(
                    "2.3", "edits with a pattern", "content.replace(old, ", "content.replaceAll(old, ", "literal"),
            new WrongAgent(
                    "2.4",
                    "keeps only the start",
                    "limit / 2) + \"\\n[the middle is cut]\\n\" + text.substring(text.length() - limit / 2)",
                    "limit)",
                    "last line"),
            new WrongAgent(
                    "2.5", "is off by one", "count < options.maxSteps()", "count <= options.maxSteps()", "exit code 3"),
            new WrongAgent("2.6", "lists hidden files", "!file.getName().startsWith(\".\") && ", "", ".private"),
            new WrongAgent(
                    "2.7", "counts a part as all", "whole && lines.length()", "lines.length()", "only its first line"),
            new WrongAgent("3.1", "names no tools", "\". The tools are \" + tools.keySet() + ", "", "read_file"),
            new WrongAgent(
                    "3.2",
                    "takes a missing argument for an empty one",
                    "!arguments.path(argument).isTextual()",
                    "false",
                    "missing argument"),
            new WrongAgent("3.3", "replaces every match", "!once &&", "false &&", "twice"),
            new WrongAgent(
                    "3.4",
                    "kills only the shell",
                    "children.forEach(ProcessHandle::destroyForcibly);",
                    "",
                    "still writing"),
            new WrongAgent("3.5", "runs half a call", "reply.cutOff() ? CUT_OFF : ", "", "notes/final.txt"),
            new WrongAgent("3.6", "runs an example", "!before.endsWith(\"<tool_call>\")", "false", "another request"),
            new WrongAgent("3.7", "is off by one", "<= 8192", "< 8192", "only bash"),
            new WrongAgent("4.1", "retries a 400", "status >= 500", "status >= 400", "a wrong request stays wrong"),
            new WrongAgent(
                    "4.2",
                    "ignores Retry-After",
                    "Math.max(backoffSeconds(retries), error.secondsToWait)",
                    "0.05",
                    "at least 2000 ms"),
            new WrongAgent(
                    "4.3",
                    "retries once too often",
                    "retries == maxRetries",
                    "retries > maxRetries",
                    "both of its retries"),
            new WrongAgent(
                    "4.3",
                    "waits less the second time",
                    "backoffSeconds(retries), error",
                    "retries == 0 ? 1.2 : 0.5, error",
                    "a longer wait"),
            new WrongAgent("4.4", "counts only the last reply", "tokens += more", "tokens = more", "exit code 3"),
            new WrongAgent(
                    "4.5",
                    "compares calls and not results",
                    "seen.add(call + result)",
                    "seen.add(call.toString())",
                    "its result is new"),
            new WrongAgent(
                    "4.5",
                    "compares ids too",
                    "seen.add(call + result)",
                    "seen.add(call.id() + result)",
                    "a warning to the model"),
            new WrongAgent(
                    "4.5",
                    "warns in a message of its own",
                    "ObjectNode last = messages.get(messages.size() - 1);",
                    "ObjectNode last = messages.get(messages.size() - 1).deepCopy().put(\"role\", \"user\"); messages.add(last);",
                    "straight after"),
            new WrongAgent("4.6", "takes silence for an answer", " && !text().isBlank()", "", "no answer"),
            new WrongAgent(
                    "5.1", "never measures", "window.isNearlyFull(sizeOf(messages))", "false", "tokens for the reply"),
            new WrongAgent(
                    "5.2",
                    "splits a pair",
                    "messages.subList(start, ",
                    "messages.subList(messages.size() - 2, ",
                    "not the assistant message that asked for it"),
            new WrongAgent("5.3", "loses the task", "asked + \"\\n\\nA summary", "\"A summary", "word for word"),
            new WrongAgent(
                    "5.4",
                    "forgets the earlier summary",
                    "messages.subList(1, ",
                    "messages.subList(2, ",
                    "Summary number 1"),
            new WrongAgent("5.5", "sends the same again", "window.shrinkBelow(sizeOf(messages));", "", "10 in a row"),
            new WrongAgent("5.6", "trusts the server", "couldBeFull && ", "false && ", "fourth request"),
            new WrongAgent("5.7", "remembers what the model has lost", "files.seen.clear();", "", "must read it again"),
            new WrongAgent(
                    "6.1",
                    "edits in read-only mode",
                    "case READ, WRITE ->",
                    "case READ, WRITE -> tool.name().equals(\"edit_file\") ? Verdict.ALLOW :",
                    "read-only"),
            new WrongAgent(
                    "6.2",
                    "takes auto for the default mode",
                    "setting(\"AGENT_MODE\", \"ask\")",
                    "setting(\"AGENT_MODE\", \"auto\")",
                    "the default mode asks"),
            new WrongAgent(
                    "6.3",
                    "goes by a command's first word",
                    "boolean onlyReads = onlyReads(command);",
                    "if (command.startsWith(\"ls\")) return Verdict.ALLOW; boolean onlyReads = onlyReads(command);",
                    "ls && rm notes.txt"),
            new WrongAgent(
                    "6.4",
                    "matches a deny rule only from the start",
                    "matches(widePattern, spacedTarget)",
                    "matches(widePattern.substring(1), spacedTarget)",
                    "in whatever folder rm is"),
            new WrongAgent(
                    "6.9",
                    "runs what bash could turn into anything",
                    " && !rules.hasConfiguredRestrictions()",
                    "",
                    "could turn that into anything"),
            new WrongAgent(
                    "6.8",
                    "knows only the rules for reading",
                    "of(verdict, Access.READ, access)",
                    "of(verdict, Access.READ)",
                    "write(new.txt) denies it"),
            new WrongAgent("6.5", "knows only hidden secrets", "\"*.key\",", "", "read_file was given a secret"),
            new WrongAgent(
                    "6.6",
                    "allows a chain by its start",
                    "if (!command.matches(PLAIN)) {",
                    "if (!command.matches(PLAIN) && !rules.allows(Access.BASH, command)) {",
                    "that is two"),
            new WrongAgent("6.7", "sees only hidden files at the top", " || name.contains(\"/.\")", "", "it is hidden"),
            new WrongAgent(
                    "6.10",
                    "trusts the workspace",
                    ".filter(rule -> rule.verdict() != Verdict.ALLOW)",
                    "",
                    "cannot allow anything"),
            new WrongAgent(
                    "7.1",
                    "hands back all that the subagent read",
                    "cut(new TinyAgent(this, mode).run(call.text(\"prompt\")), MAX_OUTPUT)",
                    "new TinyAgent(this, mode) { String all() throws IOException, InterruptedException { return run(call.text(\"prompt\")) + messages; } }.all()",
                    "only the report"),
            new WrongAgent(
                    "7.2",
                    "frees the subagent",
                    "Mode.READ_ONLY : permissions.mode()",
                    "Mode.READ_ONLY : Mode.AUTO",
                    "parent's mode"),
            new WrongAgent(
                    "7.3",
                    "gives the subagent a new budget",
                    "budget = parent.budget;",
                    "budget = new Budget(100, options.maxTokens());",
                    "exit code 3"),
            new WrongAgent(
                    "7.4",
                    "lets subagents nest",
                    "shell = parent.shell;",
                    "shell = parent.shell; tools.putAll(parent.tools);",
                    "not to be offered task"),
            new WrongAgent(
                    "7.5",
                    "ends with the subagent",
                    "throw new ToolFailure(\"The subagent was stopped. \" + stop.getMessage());",
                    "throw stop;",
                    "the program ended"),
            new WrongAgent("8.1", "never runs the check", "options.verify().isEmpty()", "true", "checks.txt"),
            new WrongAgent(
                    "8.2",
                    "keeps the check's output to itself",
                    "formatted(tries, report)",
                    "formatted(tries, \"\")",
                    "what the check printed"),
            new WrongAgent("8.3", "tries for ever", "tries <= MAX_TRIES", "tries > 0", "10 failed checks"),
            new WrongAgent(
                    "8.4",
                    "checks the subagent",
                    "(this, mode).run(",
                    "(this, mode).runAndVerify(",
                    "subagent's report"),
            new WrongAgent("8.5", "shows the failed try", "startOver(before);", "", "a fresh conversation"),
            new WrongAgent("8.6", "goes by the check's last line", "\"-e\", ", "", "5 of 8"),
            new WrongAgent(
                    "8.7",
                    "counts trials as tasks",
                    "interval(rate, tasks.size())",
                    "interval(rate, tasks.size() * trials)",
                    "21% to 91%"),
            new WrongAgent(
                    "9.1",
                    "forgets to use the sandbox",
                    "if (sandbox.isPresent()) {",
                    "if (false) {",
                    "outside the workspace"),
            new WrongAgent(
                    "9.2", "shows too much of the disk", "\"/opt\", ", "\"/opt\", \"/var\", \"/home\", ", "Dear diary"),
            new WrongAgent(
                    "9.3",
                    "shares the network",
                    "\"--unshare-all\", ",
                    "\"--unshare-all\", \"--share-net\", ",
                    "reached a port"),
            new WrongAgent(
                    "9.3",
                    "shares the list of processes",
                    "\"--proc\", \"/proc\", ",
                    "\"--ro-bind\", \"/proc\", \"/proc\", ",
                    "saw the one"),
            new WrongAgent("9.4", "follows a link", "real = real.toRealPath();", "", "Dear diary"),
            new WrongAgent(
                    "9.5",
                    "goes on without a sandbox",
                    "kind == SandboxKind.BWRAP || permissions.mode() == Mode.AUTO",
                    "false",
                    "exit code 2"),
            new WrongAgent(
                    "9.6", "leaves made-up folders writable", ", \"--remount-ro\", \"/\");", ");", "the file is gone"),
            new WrongAgent("9.7", "protects no file", "protectFilesIn(root, line);", "", "it is a secret"),
            new WrongAgent(
                    "10.1",
                    "follows AGENTS.md anywhere",
                    "if (!permissions.mayRead(file)) {",
                    "if (false) {",
                    "link out of the workspace"),
            new WrongAgent("10.2", "counts steps across turns", "budget.steps = 0;", "", "its own --max-steps"),
            new WrongAgent(
                    "10.2",
                    "keeps only the first task",
                    "this.task = task;",
                    "this.task = this.task.isEmpty() ? task : this.task;",
                    "outlive compaction"),
            new WrongAgent(
                    "10.3",
                    "keeps only the task",
                    ".skip(1).forEach",
                    ".skip(1).limit(1).forEach",
                    "some of them are missing"),
            new WrongAgent(
                    "10.4",
                    "saves a call with no result",
                    "for (Call call : reply.calls()) {",
                    "save(); for (Call call : reply.calls()) {",
                    "no result for the call"),
            new WrongAgent(
                    "10.5",
                    "shares conversations",
                    ".filter(saved -> saved.getName().startsWith(workspaceId))",
                    "",
                    "another workspace"));

    int day() {
        return Integer.parseInt(stage.replaceFirst("\\..*", ""));
    }

    /** Writes the day's agent and its runner of evals into the folder, one of them with the mistake. */
    void writeTo(Path folder, Checkout checkout) throws Exception {
        for (Path file : List.of(
                Checkout.tinyAgentOf(checkout.day("" + day())), checkout.root().resolve("day08-eval/TinyEval.java"))) {
            if (Files.exists(file)) {
                String source = Files.readString(file);
                Files.writeString(
                        folder.resolve(file.getFileName()),
                        file.endsWith("TinyEval.java") == stage.matches("8\\.[67]") ? madeFrom(source) : source);
            }
        }
    }

    String madeFrom(String source) {
        assertThat(source).as("%s: %s", stage, mistake).containsOnlyOnce(right);
        return source.replace(right, wrong);
    }
}
