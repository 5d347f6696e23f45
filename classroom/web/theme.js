// Light or dark: as the system has it, until the reader chooses.
function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function switchTheme() {
  localStorage.theme = document.documentElement.dataset.theme = isDark() ? "light" : "dark";
}

try {
  if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
} catch {
  // A browser may forbid storage to a page on disk.
}
