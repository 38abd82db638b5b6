// What Undo takes back. Each tab has its own steps, which outlive a reload and are never shared.

const STEPS_KEPT = 200;

/** A step has `before`, which pairs keys with their rows, and the `seals` of the rows that it left. */
const steps = {
  name: `voicebake:${DATA.id}:steps`,
  list: [],

  get last() {
    return this.list.at(-1);
  },

  /** `recorded` is the server's name for the step, if it reached the ledger. */
  take(rows, recorded = null) {
    const before = rows.map(([key]) => [key, work.row(key)]);
    for (const [key, row, at] of rows) work.change(key, row, at);
    const seals = rows.map(([key]) => sealOf(work.row(key)));
    this.keep([...this.list.slice(1 - STEPS_KEPT), { before, seals, recorded }]);
  },

  /** Restores the last step's rows, and returns the keys of those that another tab has changed since, which stay. */
  takeBack() {
    const { before, seals } = this.last;
    this.keep(this.list.slice(0, -1));
    const changed = before.filter(([key], index) => sealOf(work.row(key)) !== seals[index]).map(([key]) => key);
    for (const [key, row] of before.filter(([key]) => !changed.includes(key))) work.change(key, row);
    return changed;
  },

  keep(list) {
    this.list = list;
    try {
      sessionStorage.setItem(this.name, JSON.stringify(list));
    } catch {
      // They then last until a reload.
    }
  },
};

try {
  steps.list = JSON.parse(sessionStorage.getItem(steps.name)) ?? [];
} catch {
  // Storage is switched off.
}
