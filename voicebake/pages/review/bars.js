// What stands around the card: progress, what is unsaved, the view's controls, and notices.

const PACE_WINDOW = 30;
const LONGEST_LOOK_MS = 120000; // a longer gap was a break
const paces = [];
let lastDecisionAt = performance.now();

function notePace(lines) {
  paces.push([lines, Math.min(performance.now() - lastDecisionAt, LONGEST_LOOK_MS)]);
  paces.splice(0, paces.length - PACE_WINDOW);
  lastDecisionAt = performance.now();
}

function timeLeft(lines) {
  if (paces.length < 5 || !lines) return null;
  const [decided, milliseconds] = paces.reduce((sum, pace) => [sum[0] + pace[0], sum[1] + pace[1]]);
  return `about ${Math.ceil((lines * milliseconds) / decided / 60000)} min left`;
}

function drawProgress() {
  const decided = LINES.filter((line) => decisionOn(line) && !line.isWriting).length;
  withProperties(byId("meter"), { max: LINES.length || 1, value: decided });
  const count = `${decided.toLocaleString("en")} of ${LINES.length.toLocaleString("en")} decided`;
  fill(byId("count"), dotted(count, timeLeft(LINES.filter(awaitsReview).length)));
}

function drawSaved() {
  const unsaved = DATA.isServed ? 0 : work.unsaved;
  const state = unsaved
    ? button(
        "unsaved",
        () => app.run("view", { filter: "unsaved", search: "" }),
        `${counted(unsaved, "change")} not saved`,
        element("span.roomy", " to a file"),
      )
    : work.rows.length > 0 && "All saved to a file";
  const name = work.reviewer && button("quiet.signer", () => app.run("sign"), `Signed ${work.reviewer}`);
  fill(byId("saved"), DATA.isServed ? `Recording as ${DATA.reviewer}` : [state, name]);
  document.querySelector('header [data-action="save"]')?.classList.toggle("primary", unsaved > 0);
}

function drawFilters() {
  Object.values(FILTERS).forEach(([label, test], index) => {
    byId("filter").options[index].text = `${label} (${LINES.filter(test).length.toLocaleString("en")})`;
  });
}

function drawControls() {
  const { filter, search, byNpc } = queue.view;
  drawFilters();
  [byId("filter").value, byId("order").value, byId("search").value] = [filter, byNpc ? "npc" : "risk", search];
  for (const each of document.querySelectorAll("#actions button")) {
    const needsALine = !["back", "skip", "undo"].includes(each.dataset.action);
    each.ariaDisabled = String(needsALine && !queue.current);
  }
}

// `export` cannot see work that is only in the browser, so it may have replaced a page that had some.
const earlierWork = Shelf.ofOtherExports()
  .filter((shelf) => shelf.get("path") === location.pathname)
  .map((shelf) => new Work(shelf));

function drawNotices() {
  const rescue = (earlier) =>
    element(
      "p.banner",
      `This file replaced an earlier export, in which ${counted(earlier.unsaved, "change")} had not been saved. `,
      button("", () => app.run("save", earlier), "Save that work"),
    );
  const noStorage =
    "This browser cannot keep your work: its storage is full or switched off. Save before you close or reload this tab.";
  fill(
    byId("notices"),
    work.shelf.hasFailed && !DATA.isServed && withProperties(element("p.banner.bad", noStorage), { role: "alert" }),
    earlierWork.filter((earlier) => earlier.unsaved && earlier.rows.length).map(rescue),
  );
}

function drawBars() {
  drawProgress();
  drawRetakes();
  drawSaved();
  drawControls();
  drawNotices();
}

/** On a phone the view's controls are folded away, to leave the screen to the line. */
function showMenu(isOpen) {
  byId("menu").ariaExpanded = String(isOpen);
  byId("tools").classList.toggle("open", isOpen);
}

function say(message, { isBad = false, isWarning = false } = {}) {
  fill(byId("message"), message).className = isBad ? "bad" : isWarning ? "warning" : "";
}
