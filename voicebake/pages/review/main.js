// Runs actions one at a time, draws the page after each, and picks up where the reviewer left off.

// Nobody reads a line in less, so a press that comes sooner was meant for the line before.
const DOUBLE_PRESS_MS = 400;
const DECIDING = ["approve", "reject", "retake"];

const app = {
  /** The wordings that were picked on this card, in order, each with the step that it came after. */
  picks: [],
  /** The wordings that this card had when new takes came for it. They keep their places until it is left. */
  wordingsRead: [],
  isFinished: false,
  isRecording: false,
  heldUntil: 0,
  releasing: 0,
  waiting: [],
  redrawing: 0,

  /** Which of the line's wordings is shown. A pick follows its text, since another tab can reorder them. */
  get choice() {
    const picked = this.picks.at(-1)?.text;
    return Math.max(0, queue.current ? wordingsOf(queue.current).findIndex(({ text }) => text === picked) : 0);
  },

  /** A key or a button. One that decides counts only for a line that was on screen before it, and never waits. */
  press(name, event, ...values) {
    const isBusy = this.isRecording || this.waiting.length > 0;
    const isTooSoon = DECIDING.includes(name) && event.timeStamp < this.heldUntil;
    const cannotWait = [...DECIDING, "choose", "clear"].includes(name);
    if (!isTooSoon && !(isBusy && cannotWait)) this.run(name, ...values);
  },

  /** For a moment after the card has changed by itself, nothing is decided. */
  hold(milliseconds = DOUBLE_PRESS_MS) {
    this.heldUntil = milliseconds && performance.now() + milliseconds;
    const show = () => (byId("actions").ariaBusy = String(this.isRecording || performance.now() < this.heldUntil));
    show();
    clearTimeout(this.releasing);
    this.releasing = setTimeout(() => this.isFinished || show(), milliseconds + 5);
  },

  /** Shows a wait until the keeper answers. */
  async waitFor(answer) {
    const show = (isRecording) => {
      this.isRecording = isRecording;
      document.body.classList.toggle("recording", isRecording);
      const text = isRecording && "Recording…";
      if (isDialogOpen()) fill(document.querySelector("dialog .problem"), text);
      else say(text);
      this.hold(0);
    };
    const hide = () => show(false);
    show(true);
    return answer.finally(hide);
  },

  /** Actions wait their turn while the ledger is being written, unless a dialog or an error comes first. */
  async run(name, ...values) {
    if (this.waiting.push(() => ACTIONS[name](...values)) > 1) return;
    while (this.waiting.length) {
      const isDone = await this.guarded(this.waiting[0]);
      this.waiting = isDone && !isDialogOpen() && !this.isFinished ? this.waiting.slice(1) : [];
    }
  },

  async guarded(act) {
    try {
      await act();
      return true;
    } catch (error) {
      this.tell(error.message);
      return false;
    }
  },

  /** Shows an error where the reviewer is looking, as it is written: it may start with a command or a path. */
  tell(message) {
    if (isDialogOpen()) fill(document.querySelector("dialog .problem"), `Not done: ${message}`);
    else say(`Not done: ${message}`, { isBad: true });
  },

  /** `rows` pairs lines with their new rows. Returns the refusals, of which any means that nothing was recorded. */
  async decide(rows, done) {
    const { refusals, warnings, waived, warned } = await this.waitFor(
      keeper.record(rows.map(([line, row]) => [line.key, row])),
    );
    if (refusals.length) return refusals.map(withoutLabel);
    notePace(rows.length);
    this.navigate(() => queue.passOver(rows.map(([line]) => line)));
    this.hold();
    const labelled = (label, messages) => messages.map((message) => `${label}: ${message}`);
    const remarks = [...labelled("Waived", waived), ...labelled("Warning", warned), ...warnings];
    say(dotted(remarks, done), { isWarning: remarks.length > 0 });
    return [];
  },

  navigate(move) {
    move();
    this.picks = [];
    this.wordingsRead = [];
    this.hold(0);
    this.draw();
    say("");
    byId("card").scrollTop = 0;
    if (byId("card").getBoundingClientRect().top < 0) byId("card").scrollIntoView();
  },

  /** On a phone the other wordings are a screen below the one that is shown. */
  revealWording() {
    byId("card").querySelector(".pair").scrollIntoView({ block: "nearest" });
  },

  draw() {
    work.shelf.set("place", { view: queue.view, key: queue.current?.key });
    drawCard(this.choice);
    drawBars();
    drawList();
    if (document.activeElement === document.body) this.focusCard();
  },

  focusCard() {
    byId("card").focus({ preventScroll: true });
  },
};

function resume() {
  const place = work.shelf.get("place");
  const [edited] = [...work.drafts].find(([, draft]) => draft.isOpen) ?? [];
  queue.setView(place?.view ?? {});
  const line = lineByKey.get(edited ?? place?.key);
  if (line) queue.goTo(line);
  app.draw();
  if (line && edited) openEditor(line, wordingsOf(line)[0]);
}

fill(byId("title"), DATA.title);
fill(
  byId("filter"),
  Object.keys(FILTERS).map((value) => withProperties(element("option"), { value })),
);
work.shelf.set("path", location.pathname);
work.shelf.onChangeInAnotherTab((name) => {
  if (name === "place") return;
  const shown = () => queue.current && shownWording(queue.current)?.text;
  const before = shown();
  work.readAgain(name);
  if (shown() !== before && !app.isFinished) app.hold();
  // Many names can change at once, and one drawing does for them all.
  clearTimeout(app.redrawing);
  app.redrawing = setTimeout(() => app.isFinished || app.draw(), 20);
});
addEventListener("beforeunload", (event) => {
  const isOnlyHere = DATA.isServed
    ? [...keeper.unsent.values()].some(Boolean)
    : work.shelf.hasFailed && work.unsaved + work.drafts.size > 0;
  if (isOnlyHere) event.preventDefault();
});
listenToControls();
listenForPrinting();
resume();
if (DATA.isServed) lookForTakes();
