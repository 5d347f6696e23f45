
// Search, with lunr. It and the text are scripts, since a page on disk may load one but may not fetch anything.
const MOST_FOUND = 30;
const AROUND_A_MATCH = 70;
const WORD = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+/gu;
const CHINESE_QUESTION_WORDS = /什么是|是什么|为什么|怎么|如何|[的吗呢]/g;
const TRANSLATED = "translations/zh/";
const inChinese = document.documentElement.lang !== "en";
let loading;

function load(script) {
  return new Promise((onload, onerror) => document.head.append(element("script", { src: byId("search").dataset.up + script, onload, onerror })));
}

// Chinese has no spaces, so each two neighbouring characters count as a word.
const pairsIn = (run) => [...run].slice(1).map((character, i) => [...run][i] + character);
const wordsOf = (text) => (text.toLowerCase().match(WORD) ?? []).flatMap((word) => (/^\p{sc=Han}{2}/u.test(word) ? pairsIn(word) : word));

// In Chinese, what is only in English is searched too.
function inThisLanguage(sections) {
  const pageOf = (section) => section.address.split("#")[0];
  const pages = new Set(sections.map(pageOf));
  return (section) => (inChinese ? !pages.has(TRANSLATED + pageOf(section)) : !section.address.startsWith(TRANSLATED));
}

// A heading counts for more than the text, and a lesson for more than the reference.
async function buildIndex() {
  await Promise.all([load("lunr.min.js"), load("search-index.js")]);
  const isWanted = inThisLanguage(SECTIONS);
  return lunr(function () {
    this.pipeline.remove(lunr.trimmer);
    this.field("heading", { boost: 8, extractor: (section) => wordsOf(section.heading) });
    this.field("text", { extractor: (section) => wordsOf(section.text) });
    SECTIONS.forEach((section, id) => isWanted(section) && this.add({ ...section, id }, { boost: section.lesson ? 1.5 : 1 }));
  });
}

// Each word must be there, in any of its forms. Words such as "what" and "is" are dropped.
function sectionsWith(index, words, lastIsUnfinished) {
  const wanted = words.filter((word) => lunr.stopWordFilter(new lunr.Token(word)));
  if (!wanted.length) return [];
  return index.query((query) => wanted.forEach((word, i) => query.term(word, {
    presence: lunr.Query.presence.REQUIRED,
    wildcard: lastIsUnfinished && i === wanted.length - 1 ? lunr.Query.wildcard.TRAILING : lunr.Query.wildcard.NONE,
  }))).map((found) => SECTIONS[found.ref]);
}

function find(index, typed) {
  const asOneWord = sectionsWith(index, wordsOf(typed.replace(/(\p{L})-(\p{L})/gu, "$1$2")));
  const whole = [...new Set([...asOneWord, ...sectionsWith(index, wordsOf(typed))])];
  const phrases = [...typed.matchAll(/["“]([^"“”]+)["”]/g)].map((quoted) => wordsOf(quoted[1]).join(" "));
  return (whole.length ? whole : sectionsWith(index, wordsOf(typed), true))
    .filter((section) => phrases.every((phrase) => wordsOf(section.heading + " " + section.text).join(" ").includes(phrase)));
}

function excerpt(text, typed) {
  const stems = wordsOf(typed.replaceAll("-", "") + " " + typed).filter((word) => lunr.stopWordFilter(new lunr.Token(word)))
    .flatMap((word) => [word, lunr.stemmer(new lunr.Token(word)).toString()]);
  const stem = stems.find((each) => text.toLowerCase().includes(each));
  if (!stem) return [text.slice(0, 2 * AROUND_A_MATCH)];
  const at = text.toLowerCase().indexOf(stem);
  const start = Math.max(0, at - AROUND_A_MATCH);
  const end = at + stem.length;
  return [(start ? "…" : "") + text.slice(start, at), element("mark", {}, text.slice(at, end)), text.slice(end, end + AROUND_A_MATCH) + "…"];
}

function result(section, typed) {
  return element("li", {}, element("a", { href: byId("search").dataset.up + section.address, onclick: () => showMenu(false) },
    element("b", {}, section.heading), element("small", {}, section.page === section.heading ? "" : section.page), element("span", {}, ...excerpt(section.text, typed))));
}

const remark = (className, text) => byId("found").replaceChildren(element("li", { className: "remark " + className }, text));

async function search() {
  byId("found").hidden = !byId("search").value.trim();
  if (!loading) remark("loading", inChinese ? "正在加载索引……" : "Loading the index…");
  try {
    const index = await (loading ??= buildIndex());
    const typed = byId("search").value.replace(/["“][^"“”]+["”]|[^"“”]+/g, (part) => (/^["“]/.test(part) ? part : part.replace(CHINESE_QUESTION_WORDS, " ")));
    byId("found").replaceChildren(...find(index, typed).slice(0, MOST_FOUND).map((section) => result(section, typed)));
    if (!byId("found").children.length) remark("none", inChinese ? "没有页面同时包含这些词。" : "No page has all of those words.");
  } catch {
    remark("none", "The index could not be loaded. Copy the site's whole folder.");
  }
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
