"use strict";
// Shows messages. Text from a run only ever becomes a text node.
const LONGEST_SHOWN = 20000;
const MESSAGES_SHOWN = 12;

function visible(text) {
  return String(text ?? "").replace(/[\0-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g,
    (c) => "\\u" + c.charCodeAt(0).toString(16).padStart(4, "0"));
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.map((child) => (child instanceof Node ? child : visible(child))));
  return made;
}

function count(number, noun) {
  return `${Number(number ?? 0).toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function moreButton(label, make) {
  const button = element("button", "", label);
  button.onclick = () => {
    button.closest("article").focus();
    button.replaceWith(...make());
  };
  return button;
}

function longText(text, className = "") {
  const rest = text.slice(LONGEST_SHOWN);
  return [element("pre", className, text.slice(0, LONGEST_SHOWN)),
    ...(rest ? [moreButton(`Show ${count(rest.length, "more character")}`, () => [element("pre", className, rest)])] : [])];
}

function card(className, label, text, open = true) {
  const summary = element("summary", "", element("b", "", label), element("span", "", text.slice(0, 200)));
  const made = element("details", "card " + className, summary, ...longText(text));
  made.open = open;
  return made;
}

function callsOf(message) {
  return Array.isArray(message.calls) ? message.calls.filter(Boolean) : [];
}

function messageCard(message, state = "", open = true) {
  const label = message.from ?? { assistant: "model", tool: message.failed ? "failed result" : "result", note: "harness" }[message.role];
  const text = [message.text, ...callsOf(message).map((call) => `→ ${call.name} ${call.arguments}`)].filter(Boolean).join("\n");
  const colour = message.failed ? "failed" : /^(user|assistant|tool|note)$/.test(message.role) ? message.role : "";
  return card(`${colour} ${state}`, (label ?? message.role) + (state === "fresh" ? " · new" : ""), text || "(empty)", open);
}

// The first two and the latest, so that a long run is as quick to draw as a short one.
function abridged(numbers, show) {
  const hidden = numbers.slice(2, -MESSAGES_SHOWN);
  if (hidden.length < 3) return numbers.flatMap(show);
  return [...numbers.slice(0, 2).flatMap(show),
    moreButton(`Show ${count(hidden.length, "earlier message")}`, () => hidden.flatMap(show)),
    ...numbers.slice(-MESSAGES_SHOWN).flatMap(show)];
}

function isObject(text) {
  try {
    return JSON.parse(text)?.constructor === Object;
  } catch {
    return false;
  }
}

// A message as Chat Completions carries it.
function asSent(message) {
  if (message.sent) return message.sent;
  const sent = { role: message.role === "note" ? "user" : message.role, content: message.text };
  const calls = callsOf(message);
  if (message.role === "tool") sent.tool_call_id = message.call_id;
  if (calls.length) {
    sent.tool_calls = calls.map((call) => ({ id: call.id, type: "function",
      function: { name: call.name, arguments: isObject(call.arguments) ? call.arguments : "{}" }, ...call.opaque }));
  }
  if (message.role === "assistant" && !String(message.text).trim()) sent.content = calls.length ? null : "(no text)";
  return { ...sent, ...message.opaque };
}

function requestOf(run, frame) {
  return { model: run.model,
    tools: (run.tools[frame.tools] ?? []).map((tool) => ({ type: "function", function: tool })),
    messages: run.lists[frame.list].slice(0, frame.count).map((number) => asSent(run.messages[number])) };
}
