"use strict";
// The menu, the copy buttons, the colours of code and the diagrams.
const byId = (id) => document.getElementById(id);
const NARROW = 800;
const ROOMY = { flowchart: { nodeSpacing: 25, rankSpacing: 35 } };
const TIGHT = { flowchart: { nodeSpacing: 12, rankSpacing: 50, padding: 6, wrappingWidth: 110 },
  sequence: { width: 90, actorMargin: 25, diagramMarginX: 4 } };

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function scrollMenuToThisPage() {
  byId("pages").scrollTop = (document.querySelector("nav [aria-current]")?.offsetTop ?? 0) - innerHeight / 3;
}

function showMenu(shown) {
  byId("menu").setAttribute("aria-expanded", shown);
  document.body.classList.toggle("menu", shown);
  scrollMenuToThisPage();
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
  const frame = element("div", { className: "copyable" });
  block.replaceWith(frame);
  frame.append(button, block);
}

// On a phone a diagram runs downwards. It never scrolls, since its point may be at its edge.
async function drawDiagrams() {
  for (const [number, diagram] of document.querySelectorAll(".mermaid").entries()) {
    diagram.dataset.source ??= diagram.textContent;
    const source = diagram.dataset.source.replace(/^flowchart LR/, innerWidth < NARROW ? "flowchart TB" : "$&");
    mermaid.initialize({ startOnLoad: false, theme: isDark() ? "dark" : "neutral", ...(innerWidth < NARROW ? TIGHT : ROOMY) });
    diagram.innerHTML = (await mermaid.render(`diagram-${number}-${Date.now()}`, source)).svg;
    diagram.dataset.drawn = "yes";
  }
}

byId("menu").onclick = () => showMenu(!document.body.classList.contains("menu"));
byId("pages").onclick = (event) => event.target.closest("a") && showMenu(false);
byId("theme").onclick = () => {
  switchTheme();
  drawDiagrams();
};
scrollMenuToThisPage();
document.querySelectorAll("[data-copy]").forEach(addCopyButton);
document.querySelectorAll("code[class^=language-]").forEach((code) => hljs.highlightElement(code));
drawDiagrams();
