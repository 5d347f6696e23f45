"use strict";
// Shows the request that waits, and sends the person's reply.
const byId = (id) => document.getElementById(id);
const shown = { number: 0, tools: "", warning: "", answer: null, since: 0 };

// Each spoils the call in the open form, as far as that has been filled in.
const WRONG_CALLS = {
  "cut-off": (call) => ["cut-off", call],
  "unknown-tool": (call) => ["call", { ...call, name: call.name + "_2" }],
  "broken-json": (call) => ["call", { ...call, arguments: call.arguments.slice(0, -1) }],
  "no-arguments": (call) => ["call", { ...call, arguments: "{}" }],
};

function say(text, failed) {
  byId("status").textContent = visible(text);
  byId("status").classList.toggle("failed", failed);
}

let posts = 0;

async function post(path, body) {
  const number = ++posts;
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
    const json = await response.json();
    // The word on an earlier action may arrive late, and must not replace a later one's.
    if (number === posts || !response.ok) say(json.message ?? json.error.message, !response.ok);
    return response.ok;
  } catch {
    say("The server has stopped.", true);
    return false;
  }
}

function reply(kind, fields) {
  byId("reply").disabled = true;
  shown.since = Date.now();
  return post("reply", { number: shown.number, kind, ...fields });
}

function field(name, schema, required) {
  const type = { integer: "number", number: "number", boolean: "checkbox" }[schema?.type];
  const input = type ? Object.assign(element("input", ""), { type, step: "any" }) : Object.assign(element("textarea", ""), { rows: 1 });
  const isText = schema?.type === "string";
  input.dataset.name = name;
  // Undefined leaves the argument out.
  input.read = () => {
    if (type === "checkbox") return input.checked || (required ? false : undefined);
    if (input.value === "" && !(required && isText)) return undefined;
    try {
      return isText ? input.value : JSON.parse(input.value);
    } catch {
      return input.value;
    }
  };
  const about = [type || isText ? "" : "as JSON", required ? "" : "optional", schema?.description].filter(Boolean).join(" · ");
  return element("label", "", element("code", "", name), " ", element("small", "", about), input);
}

function toolForm(tool, index) {
  const required = Array.isArray(tool?.parameters?.required) ? tool.parameters.required : [];
  const fields = Object.entries(tool?.parameters?.properties ?? {})
    .sort(([a], [b]) => required.includes(b) - required.includes(a))
    .map(([name, schema]) => field(name, schema, required.includes(name)));
  const form = element("form", "", element("p", "", tool?.description), ...fields, element("button", "", "Call " + tool?.name));
  form.call = () => ({ name: tool?.name,
    arguments: JSON.stringify(Object.fromEntries([...form.querySelectorAll("[data-name]")].map((input) => [input.dataset.name, input.read()]))) });
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (await reply("call", form.call())) form.reset();
  };
  const summary = element("summary", "", element("b", "", tool?.name), element("span", "", tool?.description));
  return Object.assign(element("details", "card assistant", summary, form), { name: "tool", open: index === 0 });
}

function asShown(message) {
  const text = Array.isArray(message.content) ? message.content.map((part) => part?.text ?? "").join("") : message.content;
  return { role: message.role, text, calls: Array.isArray(message.tool_calls) ? message.tool_calls.map((call) => call.function) : [] };
}

function showRequest(state) {
  const messages = state.request.messages;
  const news = state.firstNew < messages.length ? `${messages.length - state.firstNew} new` : "sent again";
  byId("headline").textContent = `Request ${state.number}: ${count(messages.length, "message")}, ${news}, about ${count(state.tokens, "token")}`;
  byId("messages").replaceChildren(
    ...abridged([...messages.keys()], (i) => messageCard(asShown(messages[i]), i >= state.firstNew ? "fresh" : "", i >= state.firstNew)),
    card("", "as JSON", JSON.stringify(state.request, null, 2), false));
  if (JSON.stringify(state.tools) !== shown.tools) {
    shown.tools = JSON.stringify(state.tools);
    byId("tools").replaceChildren(...(state.tools.length ? state.tools.map(toolForm) : [element("p", "", "This request offers none.")]));
    Object.keys(WRONG_CALLS).forEach((kind) => (document.querySelector(`[value=${kind}]`).disabled = !state.tools.length));
  }
  shown.number = state.number;
  shown.answer = null;
  byId("reply").disabled = false;
  // A field that was disabled has lost the focus. Somebody who is typing a name to save keeps theirs.
  if (!byId("save").contains(document.activeElement)) {
    (document.querySelector("#tools [open] [data-name]") ?? byId("answer").elements.text).focus({ preventScroll: true });
  }
  document.querySelector("#messages .fresh")?.scrollIntoView({ block: "nearest" });
}

function whileNothingWaits(state) {
  if (state.answer) return ["You have answered. Give an agent another task, or save this run", ""];
  if (state.gone) return ["The agent has hung up, with no answer", "It has probably ended. Its terminal says why. Start it again, or save this run."];
  if (!state.steps) return ["Waiting for a request", ""];
  return ["Waiting for the agent", Date.now() - shown.since > 3000 ? "Look at its terminal. It may be asking you, running a command, or have ended." : ""];
}

function show(state) {
  const [headline, advice] = state.number ? ["", ""] : whileNothingWaits(state);
  byId("meanwhile").textContent = advice;
  if (!state.number) {
    if (byId("headline").textContent !== headline) byId("headline").textContent = headline;
    byId("reply").disabled = true;
    if (state.answer && state.answer !== shown.answer) {
      byId("messages").append(card("assistant answer", "your answer", (shown.answer = state.answer)));
      byId("messages").lastElementChild.scrollIntoView({ block: "nearest" });
    }
  } else if (state.number !== shown.number) {
    showRequest(state);
  }
  if (state.warning !== shown.warning) say((shown.warning = state.warning), true);
  byId("save").querySelector("button").disabled = !state.steps;
}

async function poll() {
  try {
    show(await (await fetch("state")).json());
    setTimeout(poll, 300);
  } catch {
    byId("headline").textContent = "The server has stopped. Start it again, and reload this page";
    byId("reply").disabled = true;
  }
}

byId("messages").replaceChildren(element("p", "", "In a terminal, set these, and give an agent a task:"),
  element("pre", "card", `export AGENT_BASE_URL=${location.origin}/v1\nexport AGENT_MODEL=you\n./jbang day01-raw-loop/TinyAgent.java "What is in this folder?"`));
byId("answer").onsubmit = async (event) => {
  event.preventDefault();
  if (await reply("answer", { text: byId("answer").elements.text.value })) byId("answer").reset();
};
byId("mishaps").onclick = ({ target }) => {
  const call = (document.querySelector("#tools [open] form") ?? document.querySelector("#tools form"))?.call();
  if (target.value) reply(...(WRONG_CALLS[target.value]?.(call) ?? [target.value]));
};
byId("new-run").onclick = () => post("new-run", {});
byId("save").onsubmit = (event) => {
  event.preventDefault();
  post("save", { name: byId("save").elements.folder.value });
};
poll();
