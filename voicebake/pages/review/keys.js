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
  ...Object.entries(DATA.isServed ? { q: "quit", w: "newTakes" } : { q: "save", m: "mend", l: "load" }),
]);
// A key that is held down must not decide lines that nobody has read.
const REPEATABLE = ["skip", "back"];
let lastEnterAt = -Infinity;

function onKey(event) {
  // Enter also confirms a dialog or a search, and a second one must not fall through to Approve.
  const isSecondEnter = event.key === "Enter" && event.timeStamp - lastEnterAt < DOUBLE_PRESS_MS;
  if (event.key === "Enter") lastEnterAt = event.timeStamp;
  if (event.defaultPrevented || event.isComposing || app.isFinished || isDialogOpen()) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut) {
    if (key !== "s" || event.altKey || DATA.isServed) return;
    event.preventDefault();
    app.run("save");
  } else if (event.target.matches("#search, select")) {
    // Letters typed in a dropdown choose among its options.
    if (key === "Enter" || key === "Escape") app.focusCard();
  } else if (/^[1-9]$/.test(key)) {
    event.preventDefault();
    app.press("choose", event, key - 1);
  } else if (KEYS.has(key)) {
    if (isSecondEnter || (["Enter", " "].includes(key) && event.target.matches("button"))) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.includes(KEYS.get(key))) app.press(KEYS.get(key), event);
  }
}

function listenToControls() {
  addEventListener("keydown", onKey);
  for (const each of document.querySelectorAll("[data-action]")) {
    each.onclick = (event) => {
      // After a click, Enter must approve and not press this button again.
      if (event.detail) app.focusCard();
      if (event.detail < 2 || REPEATABLE.includes(each.dataset.action)) app.press(each.dataset.action, event);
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
