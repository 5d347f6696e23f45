package tenday.classroom.stages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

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
                    "call : java.util.List.of(reply.at(\"/tool_calls/0\"))",
                    "no result for the call \"call_2\""),
            new WrongAgent("1.4", "drops standard error", ".redirectErrorStream(true)", "", "standard error"),
            new WrongAgent("1.5", "sends all output", "readNBytes(MAX_OUTPUT)", "readAllBytes()", "at most 40,000"),
            new WrongAgent("1.5", "gives commands the key", "name.endsWith(\"_KEY\")", "false", "AGENT_API_KEY"),
            new WrongAgent("1.6", "hides the refusal", " + \": \" + response.body()", "", "own words"),
            new WrongAgent(
                    "2.1", "reads any amount", "joining()), MAX_OUTPUT)", "joining()), 9_000_000)", "at most 40,000"),
            new WrongAgent(
                    "2.2", "makes no folders", "Files.createDirectories(file.getParent());", "", "the program ended"),
            new WrongAgent(
                    "2.3", "edits with a pattern", "content.replace(old, ", "content.replaceAll(old, ", "literal"),
            new WrongAgent(
                    "2.4",
                    "keeps only the start",
                    "half) + CUT + text.substring(text.length() - half)",
                    "limit) + CUT",
                    "last line"),
            new WrongAgent("2.5", "is off by one", "step <= maxSteps", "step <= maxSteps + 1", "exit code 3"),
            new WrongAgent("3.1", "names no tools", "\". The tools are \" + names + ", "", "read_file"),
            new WrongAgent(
                    "3.2",
                    "takes a missing argument for an empty one",
                    "arguments.path(name).isTextual()",
                    "true",
                    "missing argument"),
            new WrongAgent("3.3", "replaces every match", "require(once ||", "require(true ||", "twice"),
            new WrongAgent(
                    "3.4",
                    "kills only the shell",
                    "children.forEach(ProcessHandle::destroyForcibly);",
                    "",
                    "still writing"),
            new WrongAgent("3.5", "runs half a call", "require(!cutOff,", "require(true,", "notes/final.txt"),
            new WrongAgent("4.1", "retries a 400", "status < 500", "status < 400", "a wrong request stays wrong"),
            new WrongAgent(
                    "4.2", "ignores Retry-After", "Math.max(backoff, secondsAskedFor)", "backoff / 10", "at least 2 s"),
            new WrongAgent("4.3", "never resets the count", "failuresInARow = 0;", "", "starts the count again"),
            new WrongAgent("4.4", "counts only the last reply", "tokens += input", "tokens = input", "exit code 3"),
            new WrongAgent(
                    "4.5",
                    "compares calls and not results",
                    "call.path(\"function\") + result",
                    "call.path(\"function\") + \"\"",
                    "its result is new"),
            new WrongAgent(
                    "4.5", "compares ids too", "call.path(\"function\") + result", "call + result", "it goes on"),
            new WrongAgent(
                    "4.6", "takes silence for an answer", "cutOff || content(reply).isBlank()", "cutOff", "no answer"),
            new WrongAgent("5.1", "never measures", "size > window * 0.75", "false", "fit AGENT_CONTEXT_WINDOW"),
            new WrongAgent(
                    "5.2",
                    "splits a pair",
                    "roles.lastIndexOf(\"assistant\")",
                    "all.size() - 2",
                    "not the assistant message that asked for it"),
            new WrongAgent("5.3", "loses the task", "task + \"\\n\\nA summary", "\"A summary", "word for word"),
            new WrongAgent(
                    "5.4",
                    "forgets the earlier summary",
                    "all.subList(1, keepFrom)",
                    "all.subList(2, keepFrom)",
                    "Summary number 1"),
            new WrongAgent(
                    "5.5", "sends the same again", "window = Math.min(window, size) * 3 / 4;", "", "the program ended"),
            new WrongAgent(
                    "6.1",
                    "edits in read-only mode",
                    "case \"write_file\", \"edit_file\" ->",
                    "case \"edit_file\" -> true; case \"write_file\" ->",
                    "read-only"),
            new WrongAgent(
                    "6.2",
                    "takes nobody for yes",
                    "System.console() != null &&",
                    "System.console() == null ||",
                    "not a terminal"),
            new WrongAgent(
                    "6.3", "lets ls && rm x through", "plain && i < words.length", "i < 1", "ls && rm notes.txt"),
            new WrongAgent(
                    "6.4",
                    "matches a deny rule only at the start",
                    "\"(?i)(.*[ /])?\"",
                    "\"(?i)(.*/)?\"",
                    "a part of it"),
            new WrongAgent(
                    "6.5",
                    "lets a command copy a secret",
                    "refuseIfDenied(\"write\", word)",
                    "word.length()",
                    "names a secret"),
            new WrongAgent("6.6", "allows a chain by its start", "&& oneCommand &&", "&&", "that is two"),
            new WrongAgent(
                    "7.1",
                    "hands back all that the subagent read",
                    "cut(subagent.run(), MAX_OUTPUT)",
                    "subagent.run() + subagent.messages",
                    "only the report"),
            new WrongAgent(
                    "7.2",
                    "frees the subagent",
                    "\"read-only\" : userMode",
                    "\"read-only\" : \"auto\"",
                    "parent's mode"),
            new WrongAgent(
                    "7.3",
                    "gives the subagent a new budget",
                    "TinyAgent subagent =",
                    "tokens = 0; TinyAgent subagent =",
                    "exit code 3"),
            new WrongAgent(
                    "7.4",
                    "lets subagents nest",
                    "mode, TOOLS)",
                    "mode, Stream.concat(TOOLS.stream(), Stream.of(TASK)).toList())",
                    "not to be offered task"),
            new WrongAgent(
                    "7.5", "exits from the subagent", "throw new Stop(1, why);", "exit(1, why);", "the program ended"),
            new WrongAgent("8.1", "never runs the check", "if (verify == null) {", "if (true) {", "checks.txt"),
            new WrongAgent(
                    "8.2",
                    "keeps the check's output to itself",
                    "not the check.\\n\" + report",
                    "not the check.\"",
                    "what the check printed"),
            new WrongAgent("8.3", "tries for ever", "attempt <= 4", "attempt > 0", "10 failed checks"),
            new WrongAgent(
                    "8.4", "checks the subagent", "subagent.run()", "subagent.runAndVerify()", "subagent's report"),
            new WrongAgent(
                    "9.1",
                    "forgets to use the sandbox",
                    "builder.command().addAll(0, sandbox);",
                    "",
                    "outside the workspace"),
            new WrongAgent(
                    "9.2", "shows too much of the disk", "\"/opt\", ", "\"/opt\", \"/var\", \"/home\", ", "Dear diary"),
            new WrongAgent(
                    "9.3",
                    "shares the network",
                    "\"--unshare-all\", ",
                    "\"--unshare-all\", \"--share-net\", ",
                    "reached a port"),
            new WrongAgent("9.4", "follows a link", "return path.toRealPath();", "return path;", "Dear diary"),
            new WrongAgent("9.5", "goes on without a sandbox", "require(optional,", "require(true,", "exit code 2"),
            new WrongAgent(
                    "10.1",
                    "follows AGENTS.md anywhere",
                    "return path.toRealPath();",
                    "return path;",
                    "link out of the workspace"),
            new WrongAgent("10.2", "counts steps across turns", "steps = 0;", "", "its own --max-steps"),
            new WrongAgent(
                    "10.2",
                    "keeps only the first task",
                    "text : task + \"\\n\\n\" + text",
                    "text : task",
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
                    "messages.add(reply);",
                    "messages.add(reply); save();",
                    "no result for the call"));

    int day() {
        return Integer.parseInt(stage.replaceFirst("\\..*", ""));
    }

    String madeFrom(String source) {
        assertThat(source).as("%s: %s", stage, mistake).containsOnlyOnce(right);
        return source.replace(right, wrong);
    }
}
