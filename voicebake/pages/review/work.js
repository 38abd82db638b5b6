// What the reviewer has done that no ledger holds yet: a row for each line, {stamp, decision, voiced, note, override, at}.

const LINE_KEY = /^[0-9a-f]{32}$/;
const DRAFT = /^draft:([0-9a-f]{32})$/;

/** A row that was saved to a file and then cleared stays as a blank one, which takes the imported decision back. */
function isBlank(row) {
  return !row?.decision && !row?.note;
}

/** Equal for rows that say the same, and 0 for none. */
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
  #refusals = {};
  reviewer = "";
  /** By key: edits that were typed and not approved, as {text, reason, isOpen}. */
  drafts = new Map();
  /** The keys that were unticked on a page of low-risk lines. */
  heldBack = new Set();

  constructor(shelf) {
    this.shelf = shelf;
    for (const name of shelf.names()) this.readAgain(name);
  }

  readAgain(name, stored = this.shelf.get(name)) {
    const [, drafted] = DRAFT.exec(name) ?? [];
    const [map, key] = drafted ? [this.drafts, drafted] : [this.#items, name];
    if (name === "refusals") this.#refusals = stored ?? {};
    else if (name === "reviewer") this.reviewer = stored ?? "";
    else if (name === "held") this.heldBack = new Set(stored);
    else if (LINE_KEY.test(key) && stored) map.set(key, stored);
    else map.delete(key);
  }

  store(name, value) {
    this.readAgain(name, value);
    this.shelf.set(name, value);
  }

  row(key) {
    const row = this.#items.get(key)?.row;
    return isBlank(row) ? null : row;
  }

  /** As a file holds them, the blank ones too. */
  get rows() {
    return [...this.#items].filter(([, item]) => item.row).map(([key, item]) => [key, item.row]);
  }

  changedAt(key) {
    return this.#items.get(key)?.row?.at ?? "";
  }

  /** Whether the line has an edit or a note that no decision holds. */
  isUnfinished(key) {
    return this.drafts.has(key) || this.row(key)?.decision === "";
  }

  isUnsaved(key) {
    const item = this.#items.get(key);
    return Boolean(item) && item.seal !== item.savedSeal;
  }

  get unsaved() {
    return [...this.#items.keys()].filter((key) => this.isUnsaved(key)).length;
  }

  /** Gives the line a new row, or none. Its time is later than the last one's, even if another clock wrote that. */
  change(key, row, at = null) {
    const { row: old, savedSeal = 0 } = this.#items.get(key) ?? {};
    at ??= new Date(Math.max(Date.now(), Date.parse(old?.at) + 1 || 0)).toISOString();
    row ??= savedSeal ? { stamp: old.stamp, decision: "", voiced: "", note: "", override: "" } : null;
    if (row || old) this.store(key, row && { row: { ...row, at }, seal: sealOf(row), savedSeal });
  }

  markSaved(keys = [...this.#items.keys()]) {
    for (const key of keys.filter((key) => this.isUnsaved(key))) {
      const item = this.#items.get(key);
      this.store(key, item.row ? { ...item, savedSeal: item.seal } : null);
    }
  }

  draft(key, draft) {
    if (draft || this.drafts.has(key)) this.store(`draft:${key}`, draft);
  }

  holdBack(key, isHeld) {
    this.store("held", [...[...this.heldBack].filter((other) => other !== key), ...(isHeld ? [key] : [])]);
  }

  sign(reviewer) {
    this.store("reviewer", reviewer);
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
}

function forgetExportsThatAreSaved() {
  for (const shelf of Shelf.ofOtherExports()) {
    if (!new Work(shelf).unsaved && !shelf.names().some((name) => name.startsWith("draft"))) shelf.clear();
  }
}

const work = new Work(new Shelf(DATA.id, forgetExportsThatAreSaved));
