// Which lines the reviewer is going through, and the place among them.

const awaiting = (test) => (line) => awaitsReview(line) && test(line);
const FILTERS = {
  undecided: ["To review", awaitsReview],
  warnings: [
    "With findings",
    awaiting((line) => ["conflict", "failed", "finding", "decided_before"].includes(line.urgency)),
  ],
  failed: ["Failed", awaiting((line) => line.state === "failed")],
  unchanged: ["Unchanged", awaiting((line) => line.unchanged)],
  tells: ["With tells", awaiting((line) => families.get(line.family).length > 1)],
  dialogue: ["Dialogue", awaiting((line) => line.kind === "dialogue")],
  behaviors: ["Behaviors", awaiting((line) => line.kind === "behavior")],
  unfinished: ["Unfinished edits and notes", (line) => work.isUnfinished(line.key)],
  decided: ["Decided", (line) => Boolean(decisionOn(line))],
  ...(!DATA.isServed && {
    unsaved: ["Not saved yet", (line) => work.isUnsaved(line.key)],
    refused: ["Refused at import", (line) => Boolean(work.refusal(line.key))],
  }),
  all: ["All lines", () => true],
};

function folded(text) {
  return straighten(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function searchFor(search) {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (line) => {
    if (!words.length) return true;
    const text = folded(
      [labelOf(line), ...line.ids, line.tell, line.base, voicingOf(line), work.row(line.key)?.note].join(" "),
    );
    return words.every((word) => text.includes(word) || (word.length > 3 && line.key.startsWith(word)));
  };
}

class Queue {
  /** A line stays in it once decided, so that the reviewer can go back. */
  lines = [];
  place = 0;
  view = { filter: LINES.some(awaitsReview) || work.rows.length ? "undecided" : "all", search: "", byNpc: DATA.byNpc };

  get current() {
    return this.lines[this.place] ?? null;
  }

  matches(line) {
    return FILTERS[this.view.filter][1](line);
  }

  arranged({ filter, search, byNpc }) {
    return (byNpc ? inSourceOrder : LINES).filter(FILTERS[filter][1]).filter(searchFor(search));
  }

  setView(changes) {
    this.view = { ...this.view, ...changes };
    [this.lines, this.place] = [this.arranged(this.view), 0];
  }

  move(step) {
    if (!this.current && step > 0) this.setView({});
    else this.place = Math.max(0, this.place + step);
  }

  /** Also to a line that the filter leaves out. */
  goTo(line) {
    if (!this.lines.includes(line)) {
      const later = this.view.byNpc ? this.lines.findIndex((other) => other.place > line.place) : this.place;
      this.lines.splice(later < 0 ? this.lines.length : later, 0, line);
    }
    this.place = this.lines.indexOf(line);
  }

  passOver(decided) {
    while (this.current && (decided.includes(this.current) || !this.matches(this.current))) this.place += 1;
  }

  lowRisk() {
    return [...this.lines.slice(this.place), ...this.lines.slice(0, this.place)].filter(
      awaiting((line) => line.urgency === "low" && !work.heldBack.has(line.key) && !work.drafts.has(line.key)),
    );
  }
}

const queue = new Queue();
