// What each kind of frame shows: who acts, a headline and a body.
const NOTICES = { retry: "The request failed, and is tried again", breaker: "The circuit breaker acts",
  compact: "The conversation is compacted", refused: "The gate refuses a call", allowed: "The user allows a call",
  verify: "The answer is checked", diff: "A file changes", sandbox: "The sandbox", provider: "The request fails" };
const NOTICE_STAGES = { refused: "gate", allowed: "gate", diff: "tool" };

const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
const isRefusal = (run, number) => Boolean(run.refusals?.includes(number));

// What the harness does by itself. An agent with no trace of its own shows a refusal only as a result.
function isEvent(run, index) {
  const frame = run.frames[index];
  const startsASubagent = frame.agent > 0 && run.frames.findIndex((other) => other.agent === frame.agent) === index;
  const isTold = run.frames[index - 1]?.about === "refused";
  const fails = frame.kind === "result" && run.messages[frame.message].failed && !isTold;
  return /notice|rewrite|note|end/.test(frame.kind) || startsASubagent || fails;
}

function cardOf(run, number, state, open) {
  const message = run.messages[number];
  return messageCard(isRefusal(run, number) ? { ...message, from: "gate" } : message, state, open);
}

// A line for each field, so that a call and its result fit on one screen.
function fieldByField(message) {
  const fields = Object.entries(message).map(([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  return `{${fields.join(",\n ")}}`;
}

function requestAsJson(run, frame) {
  const numbers = run.lists[frame.list].slice(0, frame.count);
  const request = requestOf(run, frame);
  const show = (index) => longText(fieldByField(request.messages[index]) + (index < numbers.length - 1 ? "," : ""),
    frame.fresh.includes(numbers[index]) ? "json message fresh" : "json message");
  return [element("pre", "json", `{"model": ${JSON.stringify(request.model)},`),
    card("", '"tools":', JSON.stringify(request.tools, null, 2) + ",", false), element("pre", "json", '"messages": ['),
    ...abridged([...numbers.keys()], show), element("pre", "json", "]}")];
}

function requestBody(run, frame, asJson) {
  if (asJson) return requestAsJson(run, frame);
  const fresh = new Set(frame.fresh);
  const tools = run.tools[frame.tools] ?? [];
  return [card("", count(tools.length, "tool"), tools.map((tool) => `${tool?.name}: ${tool?.description}`).join("\n\n"), false),
    ...abridged(run.lists[frame.list].slice(0, frame.count), (number) => cardOf(run, number, fresh.has(number) ? "fresh" : "", fresh.has(number)))];
}

// A message that stays is shown once, across both sides, so that what went and what came stay level.
function rewriteBody(run, frame) {
  const before = [...run.lists[frame.before]];
  const after = run.lists[frame.list].slice(0, frame.count);
  const kept = new Set(after.filter(Set.prototype.has, new Set(before)));
  const cell = (className, numbers, mark) => element("div", className, ...abridged(numbers, (number) => cardOf(run, number, mark, mark === "fresh")));
  const takeChanged = (numbers) => numbers.splice(0, [...numbers, null].findIndex((number) => number === null || kept.has(number)));
  const cells = [element("h3", "", `Before: ${count(before.length, "message")}`), element("h3", "", `After: ${count(after.length, "message")}`)];
  while (before.length || after.length) {
    cells.push(cell("old", takeChanged(before), "gone"), cell("new", takeChanged(after), "fresh"));
    const staying = [];
    while (kept.has(before[0]) && kept.has(after[0])) {
      before.shift();
      staying.push(after.shift());
    }
    if (!staying.length && (!before.length || !after.length)) staying.push(...after.splice(0), ...before.splice(0));
    cells.push(cell("both", staying, ""));
  }
  return [element("div", "sides", ...cells.filter((part) => part.textContent))];
}

function describeReply(run, frame, asJson) {
  const message = run.messages[frame.message];
  const calls = callsOf(message).map((call) => call.name);
  const cached = Number(frame.usage?.cached_tokens ?? 0).toLocaleString("en");
  return ["model", calls.length ? "The model calls " + calls.join(", ") : "The model answers",
    [...(asJson ? longText(JSON.stringify(asSent(message), null, 2), "json") : [messageCard(message)]),
      element("p", "aside", `${count(frame.usage?.input_tokens, "token")} in (${cached} cached), ${count(frame.usage?.output_tokens, "token")} out`)]];
}

function describeResult(run, frame) {
  const body = [card("assistant", "call", `${frame.call?.name} ${frame.call?.arguments}`), cardOf(run, frame.message)];
  if (isRefusal(run, frame.message)) return ["gate", "The gate tells the model no", body];
  if (run.messages[frame.message].failed) return ["tool", "The call fails", body];
  return ["tool", frame.call?.name === "task" ? "The subagent's report comes back" : "Our code runs the call", body];
}

function describeEnd(frame) {
  const fault = frame.fault ? [card("failed", "the course's check", frame.fault)] : [];
  if (frame.about === "done") return ["end", frame.fault ? "It says done, but it failed" : "Done", [card("assistant", "answer", frame.text), ...fault]];
  if (frame.about === "replay_mismatch") return ["end", "Stopped: the model never got what it needed", [card("failed", "the replay", frame.text)]];
  return ["end", "Stopped: " + frame.about, [card("failed", frame.about, frame.text), ...fault]];
}

function describe(run, frame, asJson) {
  switch (frame.kind) {
    case "request":
      return ["request", `Step ${frame.step}: ${count(frame.count, "message")} sent, ${frame.fresh.length} new`, requestBody(run, frame, asJson)];
    case "reply":
      return describeReply(run, frame, asJson);
    case "result":
      return describeResult(run, frame);
    case "note":
      return ["harness", "The harness speaks to the model", [cardOf(run, frame.message)]];
    case "rewrite":
      return ["harness", "The conversation is rewritten", rewriteBody(run, frame)];
    case "notice":
      return [own(NOTICE_STAGES, frame.about) ?? (frame.waiting ? "request" : "harness"),
        own(NOTICES, frame.about) ?? "The harness reports", [card("note", frame.about, frame.text)]];
    default:
      return describeEnd(frame);
  }
}

// In place of a reply: all that the model was sent, with the task unfolded.
function describeQuestion(run, index, asJson) {
  const request = run.frames.slice(0, index).findLast((frame) => frame.kind === "request" && frame.agent === run.frames[index].agent);
  const sent = request ? requestBody(run, request, asJson) : [];
  sent.filter((part) => part.matches(".card.user")).forEach((task) => (task.open = true));
  return ["model", "What will the model do?", [...sent, element("p", "guess", "A call, or an answer? Guess, then press →")]];
}

function speaker(run, frame) {
  if (!frame.agent) return "";
  return run.subagents > 1 ? `Subagent ${frame.agent} · ` : "Subagent · ";
}
