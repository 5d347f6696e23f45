// The diagram of the loop, and the two charts.
const STAGES = { harness: [6, 6], request: [121, 6], model: [236, 6], gate: [236, 78], tool: [121, 78], end: [236, 152] };
const ARROWS = ["M98 28H119", "M213 28H234", "M326 28H334V174H328", "M121 100H52V52"];
const THROUGH_THE_GATE = ["M281 50V76", "M236 100H215", "M250 122V136H34V52"];
const PAST_NO_GATE = ["M281 50V100H215"];
const CHART_POINTS = 400;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

function drawLoop(svg, here, hasGate) {
  const arrows = [...ARROWS, ...(hasGate ? THROUGH_THE_GATE : PAST_NO_GATE)].map((d) => shape("path", { class: "arrow", d }));
  const boxes = Object.entries(STAGES).filter(([stage]) => hasGate || stage !== "gate").map(([stage, [x, y]]) =>
    shape("g", { class: stage === here ? "here" : "" },
      shape("rect", { x, y, width: 90, height: 43, rx: 9 }), shape("text", { x: x + 45, y: y + 28 }, stage)));
  svg.setAttribute("aria-label", "The loop is at: " + here);
  svg.replaceChildren(...arrows, ...boxes);
}

const largest = (frames, field) => frames.reduce((high, frame) => Math.max(high, frame[field]), 1);

// The values are those so far. The scale has `most` at the top and `length` frames across.
function chart(label, values, scale, colour, limit) {
  const stride = Math.ceil(scale.length / CHART_POINTS);
  const x = (index) => (100 * index) / scale.length;
  const y = (value) => 100 - (92 * value) / scale.most;
  const points = ["0,101"];
  for (let index = 0; index < values.length; index += stride) {
    const end = Math.min(values.length, index + stride);
    points.push(`${x(index)},${y(values[end - 1])}`, `${x(end)},${y(values[end - 1])}`);
  }
  points.push(`${x(values.length)},101`);
  const line = limit ? [shape("line", { class: "window", x1: 0, x2: 100, y1: y(limit), y2: y(limit) })] : [];
  return element("div", "", element("p", "", ...label),
    shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true, style: `color: var(${colour})` },
      shape("polygon", { points: points.join(" ") }), ...line));
}

// A subagent has a context of its own. The scale is that of `inScale`: a list of frames for each run on show.
function charts(run, at, inScale) {
  const frame = run.frames[at];
  const soFar = run.frames.slice(0, at + 1);
  const length = Math.max(12, ...inScale.map((frames) => frames.length));
  const mostContext = largest(inScale.flat(), "context");
  // Under a window far above it, the curve would be flat.
  const limit = run.window <= Math.max(10000, 2 * mostContext) ? run.window : 0;
  let latest = 0;
  const contexts = soFar.map((earlier) => (latest = earlier.agent === frame.agent ? earlier.context : latest));
  const figure = (field) => element("b", field, (field === "context" && frame.estimated ? "≈" : "") + frame[field].toLocaleString("en"));
  return [
    chart([frame.agent ? "Its context: " : "Context: ", figure("context"),
      run.window ? element("span", limit ? "window" : "", " of " + run.window.toLocaleString("en")) : " tokens"],
      contexts, { length, most: Math.max(limit, mostContext) }, frame.agent ? "--violet" : "--blue", limit),
    chart([run.subagents && frame.agent ? "All spent: " : "Spent: ", figure("total"), " tokens"],
      soFar.map((earlier) => earlier.total), { length, most: largest(inScale.flat(), "total") }, "--amber", 0),
  ];
}
