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

const browserKeeper = {
  async record(rows) {
    work.change(rows);
    return { refusals: [], warnings: [] };
  },

  async undo() {
    return work.undo();
  },
};

const ledgerKeeper = {
  async post(route, body = "{}") {
    const response = await fetch(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    }).catch(() => {
      throw new Error("voicebake review --web has stopped. Start it again, and open the new address");
    });
    if (!response.ok) throw new Error(await response.text());
    const answer = await response.json();
    for (const line of answer.lines ?? []) Object.assign(lineByKey.get(line.key), line);
    return answer;
  },

  async record(rows) {
    // The ledger has no place for a note without a decision, so that waits in the browser.
    const decided = rows.filter(([, row]) => row?.decision);
    const answer = decided.length
      ? await this.post("decide", decisionsFile("", decided))
      : { refusals: [], warnings: [] };
    if (answer.refusals.length && decided.some(([key, row]) => row.stamp !== lineByKey.get(key).stamp)) {
      app.draw();
      throw new Error("a line was baked or decided elsewhere meanwhile, so nothing was recorded. Read it again");
    }
    for (const [key, row] of answer.refusals.length ? [] : rows) work.put(key, row?.decision ? null : row);
    return answer;
  },

  async undo() {
    return (await this.post("undo")).lines.map((line) => line.key);
  },
};

const keeper = DATA.isServed ? ledgerKeeper : browserKeeper;
