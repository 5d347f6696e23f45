"use strict";
// The menu, the copy buttons, the colours of code and the diagrams.
const byId = (id) => document.getElementById(id);
const NARROW = 800;
const SMALLEST_DIAGRAM = 0.8;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function showMenu(shown) {
  byId("menu").setAttribute("aria-expanded", shown);
  document.body.classList.toggle("menu", shown);
}

// A block of commands says what to copy, since its prompt, its output and its comments would not run.
function addCopyButton(block) {
  const button = element("button", { className: "copy" }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(block.dataset.copy || block.querySelector("code").textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(block.querySelector(".command") ?? block.querySelector("code"));
      button.textContent = "Press Ctrl-C";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  };
  block.prepend(button);
}

// On a phone a diagram runs downwards, and scrolls sideways before its labels get too small to read.
async function drawDiagrams() {
  for (const [number, diagram] of document.querySelectorAll(".mermaid").entries()) {
    diagram.dataset.source ??= diagram.textContent;
    const source = diagram.dataset.source.replace(/^flowchart LR/, innerWidth < NARROW ? "flowchart TB" : "$&");
    mermaid.initialize({ startOnLoad: false, theme: isDark() ? "dark" : "neutral", flowchart: { nodeSpacing: 25, rankSpacing: 35 } });
    diagram.innerHTML = (await mermaid.render(`diagram-${number}-${Date.now()}`, source)).svg;
    const svg = diagram.querySelector("svg");
    svg.style.minWidth = SMALLEST_DIAGRAM * svg.viewBox.baseVal.width + "px";
  }
}

byId("menu").onclick = () => showMenu(!document.body.classList.contains("menu"));
byId("pages").onclick = (event) => event.target.closest("a") && showMenu(false);
byId("theme").onclick = () => {
  switchTheme();
  drawDiagrams();
};
byId("pages").scrollTop = (document.querySelector("nav [aria-current]")?.offsetTop ?? 0) - innerHeight / 3;
document.querySelectorAll("[data-copy]").forEach(addCopyButton);
document.querySelectorAll("code[class^=language-]").forEach((code) => hljs.highlightElement(code));
drawDiagrams();
