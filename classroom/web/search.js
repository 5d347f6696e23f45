
// Search. The index is a script, since a page on disk may load one but may not fetch anything.
const MOST_FOUND = 30;
const AROUND_A_MATCH = 70;
let index;

function loadIndex() {
  return (index ??= new Promise((loaded) =>
    document.head.append(element("script", { src: byId("search").dataset.up + "search-index.js", onload: () => loaded(SECTIONS) }))));
}

// Every word must be there. A heading counts for more than the text, and a lesson for more than the reference.
function score(section, words) {
  const [heading, text] = [section.heading, section.text].map((part) => part.toLowerCase());
  if (!words.every((word) => heading.includes(word) || text.includes(word))) return 0;
  const points = (word) => (heading.includes(word) ? 10 : 0) + Math.min(5, text.split(word).length - 1);
  return words.reduce((sum, word) => sum + points(word), 0) + (text.includes(words.join(" ")) ? 3 : 0) + (section.lesson ? 2 : 0);
}

function excerpt(text, word) {
  const at = text.toLowerCase().indexOf(word);
  if (at < 0) return [text.slice(0, 2 * AROUND_A_MATCH)];
  const start = Math.max(0, at - AROUND_A_MATCH);
  const end = at + word.length;
  return [(start ? "…" : "") + text.slice(start, at), element("mark", {}, text.slice(at, end)), text.slice(end, end + AROUND_A_MATCH) + "…"];
}

function result(section, word) {
  return element("li", {}, element("a", { href: byId("search").dataset.up + section.address },
    element("b", {}, section.heading), element("small", {}, section.page === section.heading ? "" : section.page), element("span", {}, ...excerpt(section.text, word))));
}

async function search() {
  const sections = await loadIndex();
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const found = sections.map((section) => [score(section, words), section]).filter(([points]) => points > 0)
    .sort(([one], [other]) => other - one).slice(0, MOST_FOUND).map(([, section]) => result(section, words[0] ?? ""));
  byId("found").replaceChildren(...(found.length ? found : [element("li", { className: "none" }, "No page has all of those words.")]));
  byId("found").hidden = !words.length;
}

byId("search").oninput = search;
byId("search").onfocus = search;
addEventListener("click", (event) => (byId("found").hidden ||= event.target !== byId("search")));
addEventListener("keydown", (event) => {
  const stops = [byId("search"), ...(byId("found").hidden ? [] : byId("found").querySelectorAll("a"))];
  const at = stops.indexOf(document.activeElement);
  const action = at < 0 ? { "/": () => stops[0].focus() } : {
    ArrowDown: () => stops[at + 1]?.focus(),
    ArrowUp: () => stops[at - 1]?.focus(),
    Enter: () => stops[Math.max(1, at)]?.click(),
    Escape: () => { document.activeElement.blur(); byId("found").hidden = true; },
  };
  if (action[event.key]) {
    event.preventDefault();
    action[event.key]();
  }
});
