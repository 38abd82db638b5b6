// Runs actions one at a time, draws the page after each, and picks up where the reviewer left off.

const app = {
  /** Which of the line's wordings is shown. */
  choice: 0,
  isFinished: false,
  waiting: [],
  redrawing: 0,

  /** Keys that are pressed while the ledger is being written wait their turn, unless a dialog or an error comes first. */
  async run(name, ...values) {
    if (this.waiting.push(() => ACTIONS[name](...values)) > 1) return;
    while (this.waiting.length) {
      const isDone = await this.guarded(this.waiting[0]);
      this.waiting = isDone && !isDialogOpen() && !this.isFinished ? this.waiting.slice(1) : [];
    }
  },

  /** Shows an error where the reviewer is looking. */
  async guarded(act) {
    try {
      await act();
      return true;
    } catch (error) {
      const text = `${error.message[0].toUpperCase()}${error.message.slice(1).replace(/\.$/, "")}.`;
      if (isDialogOpen()) fill(document.querySelector("dialog .problem"), text);
      else say(`Not done. ${text}`, { isBad: true });
      return false;
    }
  },

  /** `rows` pairs lines with their new rows. Returns the refusals, of which any means that nothing was recorded. */
  async decide(rows, done) {
    const { refusals, warnings } = await keeper.record(rows.map(([line, row]) => [line.key, row]));
    if (refusals.length) return refusals.map(withoutLabel);
    notePace(rows.length);
    this.navigate(() => queue.passOver(rows.map(([line]) => line)));
    say(dotted(done, warnings));
    return [];
  },

  navigate(move) {
    move();
    this.draw();
    say("");
    byId("card").scrollTop = 0;
    if (byId("card").getBoundingClientRect().top < 0) byId("card").scrollIntoView();
  },

  draw(choice = 0) {
    this.choice = choice;
    work.shelf.set("place", { view: queue.view, key: queue.current?.key });
    drawCard(choice);
    drawBars();
    drawList();
    if (document.activeElement === document.body) this.focusCard();
  },

  focusCard() {
    byId("card").focus({ preventScroll: true });
  },
};

function resume() {
  const [place, draft] = [work.shelf.get("place"), work.shelf.get("draft")];
  queue.setView(place?.view ?? {});
  const line = lineByKey.get(draft?.key ?? place?.key);
  if (line) queue.goTo(line);
  app.draw();
  if (line && draft) openEditor(line, wordingsOf(line)[0], { text: draft.text });
}

fill(byId("title"), DATA.title);
fill(
  byId("filter"),
  Object.keys(FILTERS).map((value) => withProperties(element("option"), { value })),
);
work.shelf.set("path", location.pathname);
work.shelf.onChangeInAnotherTab((name) => {
  if (name === "place" || name === "draft") return;
  work.readAgain(name);
  // Many names can change at once, and one drawing does for them all.
  clearTimeout(app.redrawing);
  app.redrawing = setTimeout(() => app.isFinished || app.draw(), 20);
});
addEventListener("beforeunload", (event) => {
  if (work.shelf.hasFailed && work.unsaved) event.preventDefault();
});
listenToControls();
listenForPrinting();
resume();
