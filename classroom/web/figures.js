// The diagram of the loop, and the two charts.
const STAGES = { hooks: [6, 6], request: [121, 6], model: [236, 6], gate: [236, 78], tool: [121, 78], end: [236, 152] };
const STAGE_NAMES = { hooks: "harness", request: "request", model: "model", gate: "call", tool: "tool", end: "end" };
const CHART_POINTS = 400;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

function drawLoop(svg, here) {
  svg.querySelectorAll("g").forEach((old) => old.remove());
  svg.setAttribute("aria-label", "The loop is at: " + STAGE_NAMES[here]);
  for (const [stage, [x, y]] of Object.entries(STAGES)) {
    svg.append(shape("g", { class: stage === here ? "here" : "" },
      shape("rect", { x, y, width: 90, height: 43, rx: 9 }), shape("text", { x: x + 45, y: y + 27 }, STAGE_NAMES[stage])));
  }
}

// Drawn only as far as we are, so that it gives nothing away, and to one scale for all the runs on show.
function chart(runs, frames, at, field, label, colour) {
  const most = runs.flatMap((run) => run.frames).reduce((high, frame) => Math.max(high, frame[field]), 1);
  const longest = Math.max(...runs.map((run) => run.frames.length));
  const stride = Math.ceil(longest / CHART_POINTS);
  const x = (index) => (100 * index) / longest;
  const points = ["0,101"];
  for (let index = 0; index <= at; index += stride) {
    const y = 100 - (94 * frames[Math.min(at, index + stride - 1)][field]) / most;
    points.push(`${x(index)},${y}`, `${x(Math.min(at + 1, index + stride))},${y}`);
  }
  points.push(`${x(at + 1)},101`);
  return element("div", "", element("p", "", label + " ", element("b", "", count(frames[at][field], "token"))),
    shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true, style: `color: var(${colour})` },
      shape("polygon", { points: points.join(" ") })));
}
