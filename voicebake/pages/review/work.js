// What the reviewer has done that no ledger holds yet: a row for each line, {stamp, decision, voiced, note, override}.

const LINE_KEY = /^[0-9a-f]{32}$/;
const STEPS_KEPT = 200;

/** Equal for equal rows, and 0 for none. */
function sealOf(row) {
  if (!row) return 0;
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([row.decision, row.voiced, row.note, row.override])) {
    hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  }
  return hash || 1;
}

class Work {
  // Each line is stored under a name of its own, so that two tabs never write over each other's.
  #items = new Map();
  #steps;
  #refusals;

  constructor(shelf) {
    this.shelf = shelf;
    [this.#steps, this.#refusals, this.reviewer] = [[], {}, ""];
    for (const name of shelf.names()) this.readAgain(name);
  }

  readAgain(name) {
    const stored = this.shelf.get(name);
    if (name === "steps") this.#steps = stored ?? [];
    else if (name === "refusals") this.#refusals = stored ?? {};
    else if (name === "reviewer") this.reviewer = stored ?? "";
    else if (LINE_KEY.test(name) && stored) this.#items.set(name, stored);
    else this.#items.delete(name);
  }

  row(key) {
    return this.#items.get(key)?.row ?? null;
  }

  get rows() {
    return [...this.#items].filter(([, item]) => item.row).map(([key, item]) => [key, item.row]);
  }

  isUnsaved(key) {
    const item = this.#items.get(key);
    return Boolean(item) && item.seal !== item.savedSeal;
  }

  get unsaved() {
    return [...this.#items.keys()].filter((key) => this.isUnsaved(key)).length;
  }

  /** `rows` pairs each key with its new row, or with null. One undo takes them all back. */
  change(rows) {
    this.#setSteps([...this.#steps.slice(1 - STEPS_KEPT), rows.map(([key]) => [key, this.row(key)])]);
    for (const [key, row] of rows) this.put(key, row);
  }

  /** Returns the keys whose rows it restored. */
  undo() {
    const step = this.#steps.at(-1) ?? [];
    this.#setSteps(this.#steps.slice(0, -1));
    for (const [key, row] of step) this.put(key, row);
    return step.map(([key]) => key);
  }

  put(key, row, savedSeal = this.#items.get(key)?.savedSeal ?? 0) {
    const item = row || savedSeal ? { row, seal: sealOf(row), savedSeal } : null;
    if (item) this.#items.set(key, item);
    else this.#items.delete(key);
    this.shelf.set(key, item);
  }

  markSaved(keys = [...this.#items.keys()]) {
    for (const key of keys.filter((key) => this.isUnsaved(key))) this.put(key, this.row(key), sealOf(this.row(key)));
  }

  sign(reviewer) {
    this.reviewer = reviewer;
    this.shelf.set("reviewer", reviewer);
  }

  /** `messages` pairs keys with what import said. Each holds until its row is changed. */
  refuse(messages) {
    this.#refusals = Object.fromEntries(
      messages.map(([key, message]) => [key, { message, seal: sealOf(this.row(key)) }]),
    );
    this.shelf.set("refusals", this.#refusals);
  }

  refusal(key) {
    const refusal = this.#refusals[key];
    return refusal && refusal.seal === this.#items.get(key)?.seal ? refusal.message : null;
  }

  #setSteps(steps) {
    this.#steps = steps;
    this.shelf.set("steps", steps);
  }
}

function forgetExportsThatAreSaved() {
  for (const shelf of Shelf.ofOtherExports()) {
    if (!new Work(shelf).unsaved && !shelf.get("draft")) shelf.clear();
  }
}

const work = new Work(new Shelf(DATA.id, forgetExportsThatAreSaved));
