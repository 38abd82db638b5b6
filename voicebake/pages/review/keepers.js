// Where a decision goes: into the browser until it is saved to a file, or straight to `voicebake review --web`.

/** The text of a decisions file, with a row on each line so that import's messages point at one. */
function decisionsFile(reviewer, rows) {
  const written = rows.map(([key, row]) => {
    const line = lineByKey.get(key);
    return JSON.stringify({
      key,
      ...(line && { npc: speakerOf(line).name, id: line.ids[0] ?? "", base: line.base }),
      ...row,
    });
  });
  const head = JSON.stringify({ ...DATA.fileFormat, reviewer }).slice(0, -1);
  return `${head},"decisions":[\n${written.join(",\n")}\n]}\n`;
}

const NOTHING_TO_TELL = { refusals: [], warnings: [], waived: [], warned: [], step: null };

const browserKeeper = {
  async record(rows) {
    steps.take(rows);
    return NOTHING_TO_TELL;
  },

  async undo() {
    return steps.takeBack();
  },
};

const ledgerKeeper = {
  /** Unfinished edits and notes that the server does not have yet, by name. */
  unsent: new Map(),
  sending: Promise.resolve(),

  async post(route, body = "{}") {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    }).catch(() => {
      throw new Error("`voicebake review --web` has stopped. Start it again, and open the new address");
    });
    if (!response.ok) throw new Error(await response.text());
    const answer = await response.json();
    for (const line of answer.lines ?? []) Object.assign(lineByKey.get(line.key), line);
    return answer;
  },

  async record(rows) {
    // The ledger has no place for a note without a decision, so that waits in the browser.
    const decided = rows.filter(([, row]) => row?.decision);
    const undated = decided.map(([key, { at, ...row }]) => [key, row]);
    const answer = decided.length ? await this.post("decide", decisionsFile("", undated)) : NOTHING_TO_TELL;
    if (answer.refusals.length && decided.some(([key, row]) => row.stamp !== lineByKey.get(key).stamp)) {
      app.draw();
      app.hold();
      throw new Error("a line was baked or decided elsewhere meanwhile, so nothing was recorded. Read it again");
    }
    const notes = rows.map(([key, row]) => [key, row?.decision ? null : row]);
    if (!answer.refusals.length) steps.take(notes, answer.step);
    return answer;
  },

  async undo() {
    const { recorded } = steps.last;
    const { lines } = recorded ? await this.post("undo", JSON.stringify(recorded)) : { lines: [] };
    return [...steps.takeBack(), ...lines.filter((line) => line.wasOvertaken).map((line) => line.key)];
  },

  /** One request at a time, each with all that was typed meanwhile. */
  keep(name, value) {
    if (!LINE_KEY.test(name) && !DRAFT.test(name)) return;
    this.unsent.set(name, value);
    this.sending = this.sending.then(async () => {
      const sent = [...this.unsent];
      if (!sent.length) return;
      try {
        await this.post("keep", JSON.stringify(Object.fromEntries(sent)));
        for (const [name, value] of sent) if (this.unsent.get(name) === value) this.unsent.delete(name);
      } catch (error) {
        app.tell(`copy what you have typed, since it cannot be kept: ${error.message}`);
      }
    });
  },
};

if (DATA.isServed) {
  for (const [name, value] of Object.entries(DATA.unfinished)) if (!work.shelf.get(name)) work.store(name, value);
  work.shelf.onSet = (name, value) => ledgerKeeper.keep(name, value);
}

const keeper = DATA.isServed ? ledgerKeeper : browserKeeper;
