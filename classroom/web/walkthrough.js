// Steps through one run, or two side by side.
const byId = (id) => document.getElementById(id);
const runs = JSON.parse(byId("data").textContent);
const state = { at: 0, predict: false, guessing: false, json: false };
const NOTICES = { retry: "The request failed, and is tried again", breaker: "The circuit breaker acts",
  compact: "The conversation is compacted", refused: "The gate refuses a call", allowed: "The user allows a call",
  verify: "The answer is checked", diff: "A file changes", sandbox: "The sandbox", provider: "The request fails" };

// Each place names a frame of each run. Two runs keep step: the one with less to show in a step waits.
const places = (() => {
  const steps = runs.map((run) => run.frames.reduce((groups, frame, index) => {
    if (frame.kind === "request" && !frame.agent && frame.step !== groups.step) {
      groups.push([]);
      groups.step = frame.step;
    }
    groups.at(-1).push(index);
    return groups;
  }, [[]]));
  const all = [];
  let last = runs.map(() => 0);
  for (let step = 0; steps.some((groups) => groups[step]); step++) {
    for (let i = 0; steps.some((groups) => groups[step]?.[i] !== undefined); i++) {
      all.push((last = steps.map((groups, run) => groups[step]?.[i] ?? last[run])));
    }
  }
  return all;
})();

function requestBody(run, frame) {
  const numbers = run.lists[frame.list].slice(0, frame.count);
  const fresh = new Set(frame.fresh);
  const tools = run.tools[frame.tools] ?? [];
  if (state.json) {
    const request = requestOf(run, frame);
    const lines = (index) => JSON.stringify(request.messages[index], null, 2).replace(/^/gm, "  ") + (index < numbers.length - 1 ? "," : "");
    return [element("pre", "json", `{"model": ${JSON.stringify(request.model)},`),
      card("", '"tools":', JSON.stringify(request.tools, null, 2) + ",", false), element("pre", "json", '"messages": ['),
      ...abridged([...numbers.keys()], (index) => longText(lines(index), fresh.has(numbers[index]) ? "json fresh" : "json")),
      element("pre", "json", "]}")];
  }
  return [card("", count(tools.length, "tool"), tools.map((tool) => `${tool?.name}: ${tool?.description}`).join("\n\n"), false),
    ...abridged(numbers, (number) => messageCard(run.messages[number], fresh.has(number) ? "fresh" : "", fresh.has(number)))];
}

function rewriteBody(run, frame) {
  const before = run.lists[frame.before];
  const after = run.lists[frame.list].slice(0, frame.count);
  const side = (title, numbers, others, mark) => element("div", "", element("h3", "", `${title}: ${count(numbers.length, "message")}`),
    ...abridged(numbers, (number) => messageCard(run.messages[number], others.has(number) ? "" : mark, mark === "fresh" && !others.has(number))));
  return [element("div", "sides", side("Before", before, new Set(after), "gone"), side("After", after, new Set(before), "fresh"))];
}

// Gives the place in the loop, a headline and the body.
function describe(run, frame) {
  const message = run.messages[frame.message];
  switch (frame.kind) {
    case "request":
      return ["request", `Step ${frame.step}: ${count(frame.count, "message")} sent, ${frame.fresh.length} new`, requestBody(run, frame)];
    case "reply": {
      const calls = callsOf(message).map((call) => call.name);
      return ["model", calls.length ? "The model calls " + calls.join(", ") : "The model answers",
        [...(state.json ? longText(JSON.stringify(asSent(message), null, 2), "json") : [messageCard(message)]),
          element("p", "aside", `${count(frame.usage?.input_tokens, "token")} in (${Number(frame.usage?.cached_tokens ?? 0).toLocaleString("en")} cached), ${count(frame.usage?.output_tokens, "token")} out`)]];
    }
    case "result":
      return ["tool", message.failed ? "The call fails" : "Our code runs the call",
        [card("assistant", "call", `${frame.call?.name} ${frame.call?.arguments}`), messageCard(message)]];
    case "note":
      return ["hooks", "The harness speaks to the model", [messageCard(message)]];
    case "rewrite":
      return ["hooks", "The conversation is rewritten", rewriteBody(run, frame)];
    case "notice":
      return [/^(refused|allowed)$/.test(frame.about) ? "gate" : frame.about === "diff" ? "tool" : frame.waiting ? "request" : "hooks",
        Object.hasOwn(NOTICES, frame.about) ? NOTICES[frame.about] : "The harness reports", [card("note", frame.about, frame.text)]];
    default:
      return ["end", frame.about === "done" ? "Done" : "Stopped: " + frame.about, [card(frame.about === "done" ? "assistant" : "failed", frame.about, frame.text)]];
  }
}

const isMove = (at, run) => runs[run].frames[places[at][run]].kind === "reply" && places[at][run] !== places[at - 1]?.[run];

function draw() {
  runs.forEach((run, number) => {
    const pane = byId("runs").children[number];
    const hidden = state.guessing && isMove(state.at, number);
    const index = places[state.at][number];
    const frame = run.frames[index];
    const [stage, headline, body] = hidden
      ? ["model", "What will the model do?", [element("p", "guess", "A call, or an answer? Which tool, with what? Guess, then press →")]]
      : describe(run, frame);
    pane.classList.toggle("sub", Boolean(frame.agent));
    pane.querySelector("h2").textContent = visible((frame.agent ? `Subagent ${frame.agent.replace(/^sub /, "")} · ` : "") + headline);
    pane.querySelector(".body").replaceChildren(...body);
    drawLoop(pane.querySelector(".loop"), stage);
    const known = Math.max(0, index - (hidden ? 1 : 0));
    pane.querySelector(".charts").replaceChildren(
      chart(runs, run.frames, known, "context", "Context:", "--blue"), chart(runs, run.frames, known, "total", "Spent:", "--amber"));
    const article = pane.querySelector("article");
    const firstNew = pane.querySelector(".fresh");
    article.scrollTop = 0;
    if (firstNew && frame.kind === "request") article.scrollTop = firstNew.offsetTop - article.offsetTop - article.clientHeight / 2;
  });
  byId("slider").value = state.at;
  byId("place").textContent = `${state.at + 1} / ${places.length}`;
  ["predict", "json"].forEach((id) => byId(id).setAttribute("aria-pressed", state[id]));
}

function go(at) {
  const next = Math.max(0, Math.min(places.length - 1, at));
  state.guessing = state.predict && next > state.at && runs.some((run, number) => isMove(next, number));
  state.at = next;
  draw();
}

const isEvent = (place, at) => at > state.at && place.some((index, run) =>
  index !== places[at - 1][run] && /notice|rewrite|note|end/.test(runs[run].frames[index].kind));

const actions = {
  next: () => go(state.at + (state.guessing ? 0 : 1)),
  back: () => go(state.at - 1),
  event: () => go(Math.max(state.at, places.findIndex(isEvent))),
  predict: () => { state.predict = !state.predict; go(state.at); },
  json: () => { state.json = !state.json; draw(); },
  theme: () => {
    const now = document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    document.documentElement.dataset.theme = now === "dark" ? "light" : "dark";
  },
};
// Page Up and Page Down are what a presenter's remote sends.
const keys = { ArrowRight: actions.next, PageDown: actions.next, ArrowLeft: actions.back, PageUp: actions.back,
  Home: () => go(0), End: () => go(places.length), e: actions.event, p: actions.predict, j: actions.json, t: actions.theme };

Object.entries(actions).forEach(([id, action]) => (byId(id).onclick = action));
byId("slider").max = places.length - 1;
byId("slider").oninput = (event) => go(Number(event.target.value));
addEventListener("keydown", (event) => {
  const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});
byId("runs").classList.toggle("pair", runs.length > 1);
for (const run of runs) {
  byId("runs").append(byId("pane").content.firstElementChild.cloneNode(true));
  byId("runs").lastElementChild.querySelector("h1").textContent = visible(run.title);
}
draw();
byId("runs").lastElementChild.querySelector("article").focus({ focusVisible: false });
