// The keyboard, with the terminal app's keys, and the controls that do the same.

const KEYS = new Map([
  ...Object.entries({
    a: "approve",
    Enter: "approve",
    r: "reject",
    n: "rejectWithNote",
    t: "retake",
    e: "edit",
    c: "note",
  }),
  ...Object.entries({
    s: "skip",
    " ": "skip",
    ArrowRight: "skip",
    b: "back",
    ArrowLeft: "back",
    u: "undo",
    p: "lowRisk",
  }),
  ...Object.entries({ o: "order", f: "nextFilter", "/": "search", "?": "help", h: "help", x: "clear" }),
  ...Object.entries(DATA.isServed ? { q: "quit" } : { q: "save", m: "mend", l: "load" }),
]);
// A key that is held down must not decide lines that nobody has read.
const REPEATABLE = ["skip", "back"];

function onKey(event) {
  if (event.defaultPrevented || event.isComposing || app.isFinished || isDialogOpen()) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut) {
    if (key !== "s" || event.altKey || DATA.isServed) return;
    event.preventDefault();
    app.run("save");
  } else if (event.target === byId("search")) {
    if (key === "Enter" || key === "Escape") app.focusCard();
  } else if (/^[1-9]$/.test(key)) {
    event.preventDefault();
    app.run("choose", key - 1);
  } else if (KEYS.has(key)) {
    const belongsToControl =
      (key.length > 1 || key === " ") && event.target.matches(key.startsWith("Arrow") ? "select" : "button, select");
    if (belongsToControl) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.includes(KEYS.get(key))) app.run(KEYS.get(key));
  }
}

function listenToControls() {
  addEventListener("keydown", onKey);
  for (const each of document.querySelectorAll("[data-action]")) {
    each.onclick = (event) => {
      // After a click, Enter must approve and not press this button again.
      if (event.detail) app.focusCard();
      app.run(each.dataset.action);
    };
  }
  byId("menu").onclick = () => showMenu(byId("menu").ariaExpanded !== "true");
  byId("search").oninput = (event) => app.run("view", { search: event.target.value });
  byId("filter").onchange = (event) => app.run("view", { filter: event.target.value });
  byId("order").onchange = (event) => app.run("order", event.target.value === "npc");
  byId("file")?.addEventListener("change", ({ target }) => {
    if (target.files.length) app.run("loadFile", target.files[0]);
    target.value = "";
  });
}
