// Steps through one run, or two side by side.
const byId = (id) => document.getElementById(id);
const runs = JSON.parse(byId("data").textContent);
const state = { at: 0, predict: false, guessing: false, json: false };
const MODES = ["predict", "json"];

// Each place names a frame of each run. Two runs keep step: their requests come together, and so do their replies.
const places = (() => {
  const steps = runs.map((run) => {
    const groups = [[]];
    let [step, number] = [undefined, 0];
    run.frames.forEach((frame, index) => {
      if (frame.kind === "request" && !frame.agent && frame.step !== step) [step, number] = [frame.step, number + 2 - (number % 2)];
      if (frame.kind === "reply" && !frame.agent) number += 1 - (number % 2);
      (groups[number] ??= []).push(index);
    });
    return groups;
  });
  const all = [];
  let last = runs.map(() => 0);
  for (let step = 0; steps.some((groups) => step < groups.length); step++) {
    for (let i = 0; steps.some((groups) => groups[step]?.[i] !== undefined); i++) {
      all.push((last = steps.map((groups, run) => groups[step]?.[i] ?? last[run])));
    }
  }
  return all;
})();

const isNewAt = (at, run) => places[at][run] !== places[at - 1]?.[run];
const isMove = (at, run) => runs[run].frames[places[at][run]].kind === "reply" && isNewAt(at, run);
const hasMove = (at) => runs.some((run, number) => isMove(at, number));
const hasEvent = (at) => runs.some((run, number) => isNewAt(at, number) && isEvent(run, places[at][number]));
const nextWith = (wanted) => places.findIndex((place, at) => at > state.at && wanted(at));
const articles = () => [...document.querySelectorAll("article")];

// From the first new message if the start of the last then shows too, and otherwise far enough for that.
function showWhatIsNew(article) {
  const fresh = [...article.querySelectorAll(".body > .fresh")];
  article.scrollTop = 0;
  if (!fresh.length) return;
  const top = (part) => part.getBoundingClientRect().top - article.getBoundingClientRect().top;
  const covered = (selector) => article.querySelector(selector)?.offsetHeight ?? 0;
  const room = article.clientHeight - covered(".guess");
  const last = fresh.at(-1);
  const toEnd = top(last) + last.offsetHeight - room + 8;
  const toStartOfLast = top(last) + Math.min(last.offsetHeight, room / 3) - room;
  article.scrollTop = Math.max(toStartOfLast, Math.min(toEnd, top(fresh[0]) - covered("h2")));
}

function drawPane(pane, run, number, known) {
  const index = places[state.at][number];
  const covered = state.guessing && isMove(state.at, number);
  const [stage, headline, body] = covered ? describeQuestion(run, index, state.json) : describe(run, run.frames[index], state.json);
  const article = pane.querySelector("article");
  if (article.contains(document.activeElement)) article.focus({ focusVisible: false }); // What has the focus is about to go.
  pane.classList.toggle("sub", run.frames[index].agent > 0);
  pane.querySelector("h2").textContent = visible(speaker(run, run.frames[index]) + headline);
  pane.querySelector(".body").replaceChildren(...body);
  drawLoop(pane.querySelector(".loop > g"), stage, run.gate);
  // While predicting, not even a chart's scale may tell how long the run goes on.
  const inScale = runs.map((other, i) => (state.predict ? other.frames.slice(0, known[i] + 1) : other.frames));
  pane.querySelector(".charts").replaceChildren(...charts(run, known[number], inScale));
  showWhatIsNew(article);
}

function draw() {
  const known = places[state.at].map((index, run) => Math.max(0, index - (state.guessing && isMove(state.at, run) ? 1 : 0)));
  runs.forEach((run, number) => drawPane(byId("runs").children[number], run, number, known));
  byId("slider").value = state.at;
  byId("slider").style.visibility = state.predict ? "hidden" : "";
  byId("place").textContent = state.predict ? state.at + 1 : `${state.at + 1} / ${places.length}`;
  MODES.forEach((mode) => byId(mode).setAttribute("aria-pressed", state[mode]));
  history.replaceState(null, "", "#" + [state.at + 1, ...MODES.filter((mode) => state[mode])].join("-"));
}

// While predicting, no jump goes past a move that has not been guessed.
function go(wanted) {
  let at = Math.max(0, Math.min(places.length - 1, wanted));
  if (state.predict && at > state.at) {
    if (state.guessing) return;
    if (nextWith(hasMove) >= 0) at = Math.min(at, nextWith(hasMove));
  }
  state.guessing = state.predict && at > state.at && hasMove(at);
  state.at = at;
  draw();
}

function goToAddress() {
  const [frame, ...modes] = location.hash.slice(1).split("-");
  MODES.forEach((mode) => (state[mode] = modes.includes(mode)));
  state.at = Math.max(0, Math.min(places.length, parseInt(frame, 10) || 1) - 1);
  state.guessing = state.predict && hasMove(state.at);
  draw();
}

function scroll(lines) {
  const focused = articles().filter((article) => article.contains(document.activeElement));
  (focused.length ? focused : articles()).forEach((article) => article.scrollBy(0, 30 * lines));
  scrollBy(0, 30 * lines); // On a narrow screen the whole page scrolls.
}

const actions = {
  next: () => go(state.at + (state.guessing ? 0 : 1)),
  back: () => go(state.at - 1),
  event: () => nextWith(hasEvent) >= 0 && go(nextWith(hasEvent)),
  predict: () => { state.predict = !state.predict; go(state.at); },
  json: () => { state.json = !state.json; draw(); },
  theme: switchTheme,
};
// Page Up and Page Down are what a presenter's remote sends.
const keys = { ArrowRight: actions.next, PageDown: actions.next, ArrowLeft: actions.back, PageUp: actions.back,
  ArrowDown: () => scroll(2), ArrowUp: () => scroll(-2), Home: () => go(0), End: () => go(places.length),
  e: actions.event, p: actions.predict, j: actions.json, t: actions.theme };

Object.entries(actions).forEach(([id, action]) => (byId(id).onclick = action));
byId("slider").max = places.length - 1;
byId("slider").oninput = (event) => go(Number(event.target.value));
addEventListener("hashchange", goToAddress);
addEventListener("keydown", (event) => {
  const action = own(keys, event.key.length === 1 ? event.key.toLowerCase() : event.key);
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
goToAddress();
articles().at(-1).focus({ focusVisible: false, preventScroll: true });
