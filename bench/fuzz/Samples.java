import java.util.Map;
import org.jspecify.annotations.NullMarked;

/** Each of the harness's parsers, with a sample for the fuzzer to start from. */
@NullMarked
final class Samples {
    static final Map<String, Parsers.Parser> ALL = Map.ofEntries(
            Map.entry("shell", new Parsers.Parser(Parsers::shell, """
                    cd a && git log -n 3 'x y' | grep -r "$A" *.java 2>&1 >out; sed -n 1,2p f; env A=1 xargs rm <<E
                    $(ls)
                    E
                    find . -name x; bash -c 'cat {a,b}'; timeout 9 mvn -o test & git -C . grep -e a""")),
            Map.entry("dotenv", new Parsers.Parser(Parsers::dotenv, """
                    # c
                    export AGENT_MODEL = "a b" # d
                    AGENT_BASE_URL='http://h:1/v1?x'
                    AGENT_EXTRA_BODY={"a":1}
                    AGENT_EXTRA_HEADERS={"X-A":"b"}
                    AGENT_PRICE=1,2,3
                    """)),
            Map.entry("rules", new Parsers.Parser(Parsers::rules, """
                    bash(git push* 'a')
                    read(~/a/**/{b,c}[d-e]?)
                    write(../x)
                    tool(mcp__*)""")),
            Map.entry("claude", new Parsers.Parser(Parsers::claude, """
                    Bash(npm run test:*)
                    Read(//a/**)
                    Edit(/docs/**)
                    WebFetch(domain:a.b)
                    mcp__a""")),
            Map.entry("stream", new Parsers.Parser(Parsers::stream, """
                    data: {"choices":[{"index":0,"delta":{"content":"<think>a</think>b","reasoning_details":[{"type":"reasoning.text","text":"t"}],"tool_calls":[{"index":0,"id":"c","function":{"name":"f","arguments":"{}"}}]},"finish_reason":"stop"}],"usage":{"prompt_tokens":1}}

                    event: e
                    data: {"type":"content_block_start","index":0,"content_block":{"type":"text"}}
                    data: {"type":"content_block_delta","index":0,"delta":{"text":"a","partial_json":"{"}}
                    data: [DONE]
                    """)),
            Map.entry("responses", new Parsers.Parser(Parsers::responses, """
                    {"type":"response.output_text.delta","delta":"a"}
                    {"type":"response.output_item.done","output_index":0,"item":{"type":"function_call","call_id":"c","name":"f","arguments":"{}"}}
                    {"type":"response.completed","response":{"status":"completed","output":[{"type":"reasoning","encrypted_content":"e"},{"type":"message","content":[{"type":"output_text","text":"a"}]}],"usage":{"input_tokens":1}}}
                    """)),
            Map.entry("saved", new Parsers.Parser(Parsers::saved, """
                    {"type":"start","format":"tenday-conversation","version":1}
                    {"type":"rewrite","messages":[{"role":"user","text":"u"}]}
                    {"type":"message","role":"assistant","text":"","calls":[{"id":"c","name":"f","arguments":"{}","opaque":{}}],"opaque":{}}
                    {"type":"message","role":"tool","call_id":"c","text":"r"}
                    """)),
            Map.entry("undo", new Parsers.Parser(Parsers::undo, """
                    {"format":"tenday-undo","version":1}
                    {"type":"turn","started":1,"undone":false}
                    {"type":"change","file":"a","before":null,"after":"YQo=","top_folder":".","obstacle":""}
                    """)),
            Map.entry("calls", new Parsers.Parser(Parsers::calls, """
                    So. <tool_call>{"name": "bash", "arguments": {"command": "sed 's/\\./x/'", "timeout_seconds": "5"}}</tool_call>
                    [{'function': {'name': 'edit_file', 'parameters': '{"replace_all": "true"}'}}]""")),
            Map.entry("pages", new Parsers.Parser(Parsers::pages, """
                    ---
                    name: 'it''s'
                    description: >
                      "a\\n" # b
                    ---
                    See @AGENTS.md, @"a b.md" and `@c` **d** <think>e</think>
                    ```
                    [ERROR] Failures:
                    BUILD SUCCESS
                    """)),
            Map.entry("schema", new Parsers.Parser(Parsers::schema, """
                    {"$defs":{"a":{"type":["string","null"]}},"anyOf":[{"properties":{"b":{"$ref":"#/$defs/a"}},"required":["b"]}],"properties":{"c":{"type":"array"}}}""")),
            Map.entry(
                    "patterns", new Parsers.Parser(Parsers::patterns, "(?i)a[b-d]+(ef|g\\.){1,2}h|**/*.{x,y}\nAbefH")),
            Map.entry("index", new Parsers.Parser(Parsers::index, "DIRC\0\0\0\2\0\0\0\1" + "\0".repeat(61) + "\1a\0")));

    private Samples() {}
}
