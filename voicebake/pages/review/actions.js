// What each key and button does.

/** An action that does nothing at the end of the queue. */
const onTheLine =
  (act) =>
  (...values) =>
    queue.current && act(queue.current, ...values);

function shownWording(line) {
  return wordingsOf(line)[app.choice];
}

async function decideOrTell(line, row, done) {
  const [refusal] = await app.decide([[line, row]], done);
  if (refusal) throw new Error(refusal);
}

function reject(line, options) {
  return decideOrTell(line, rowFor(line, "reject", options), "Rejected: players get the fallback.");
}

function askForNote(line, title, label, answered) {
  const context = element("p.said", shownWording(line)?.text ?? line.base);
  ask({ title, context, question: "Note", label, value: work.row(line.key)?.note ?? "", answered });
}

function askForName(signed, label, then) {
  const answered = (name) => {
    if (!name) throw new Error("a sign-off names a person; type your name");
    signed.sign(name);
    then();
  };
  ask({
    title: "Who is signing?",
    question: "Your name, as the ledger should record it",
    label,
    value: signed.reviewer,
    answered,
  });
}

const ACTIONS = {
  approve: onTheLine(async (line) => {
    const offer = shownWording(line);
    if (!offer) throw new Error("there is no voicing to approve. Edit writes one");
    const row = work.row(line.key);
    const override = row?.voiced === offer.text ? row.override : "";
    const errors = override ? [] : errorsIn(offer).map((finding) => finding.message);
    if (errors.length) return openEditor(line, offer, { problems: errors });
    const problems = await app.decide(
      [[line, rowFor(line, "approve", { voiced: offer.text, override })]],
      `Approved: ${offer.text}`,
    );
    if (problems.length) openEditor(line, offer, { problems });
  }),

  reject: onTheLine((line) => reject(line)),

  rejectWithNote: onTheLine((line) =>
    askForNote(line, "Why is it rejected?", "Reject", (note) => reject(line, { note })),
  ),

  retake: onTheLine((line) => decideOrTell(line, rowFor(line, "retake"), "The next bake makes another take.")),

  edit: onTheLine((line) => openEditor(line, shownWording(line))),

  note: onTheLine((line) =>
    askForNote(line, "A note on this line", "Keep the note", async (note) => {
      const standing = ["approve", "reject"].includes(line.standing) ? line.standing : "";
      const own = work.row(line.key);
      const row = { ...(own ?? rowFor(line, standing)), note };
      const [refusal] = (await keeper.record([[line.key, note || own?.decision ? row : null]])).refusals;
      app.draw(app.choice);
      if (refusal) throw new Error(withoutLabel(refusal));
      say(
        note && (row.decision ? "The note is with the decision." : "The note is recorded once you decide this line."),
      );
    }),
  ),

  clear: onTheLine(async (line) => {
    const row = work.row(line.key);
    if (!row) return;
    await keeper.record([[line.key, null]]);
    app.draw();
    say(row.decision ? "Your decision is cleared. Undo brings it back." : "The note is cleared.");
  }),

  choose: onTheLine((line, choice) => {
    if (choice >= wordingsOf(line).length) return;
    app.draw(choice);
    say(`Showing wording ${choice + 1}; a approves it.`);
  }),

  async undo() {
    const keys = await keeper.undo();
    if (keys.length) queue.goTo(lineByKey.get(keys[0]));
    app.draw();
    say(keys.length ? `Undone: ${counted(keys.length, "line")}.` : "Nothing to undo.");
  },

  skip: () => app.navigate(() => queue.move(1)),
  back: () => app.navigate(() => queue.move(-1)),
  goTo: (line) => app.navigate(() => queue.goTo(line)),
  view: (changes) => app.navigate(() => queue.setView(changes)),

  /** The order by NPC opens on the speaker who is on the card. */
  order: (byNpc = !queue.view.byNpc) =>
    app.navigate(() => {
      const line = queue.current;
      queue.setView({ byNpc });
      if (byNpc && line) queue.goTo(line);
    }),

  nextFilter() {
    const names = Object.keys(FILTERS);
    ACTIONS.view({ filter: names[(names.indexOf(queue.view.filter) + 1) % names.length] });
  },

  search() {
    showMenu(true);
    byId("search").focus();
    byId("search").select();
  },

  lowRisk() {
    const candidates = queue.lowRisk();
    if (candidates.length) openLowRiskPage(candidates);
    else say("No low-risk lines are left in this queue.");
  },

  save(saved = work) {
    if (!saved.rows.length && !saved.unsaved) return say("There is nothing to save yet.");
    if (!saved.reviewer) return askForName(saved, "Save", () => ACTIONS.save(saved));
    const waiting = saved.rows.filter(([, row]) => !row.decision).length;
    const name = download(saved);
    app.draw(app.choice);
    say(
      dotted(
        `Downloaded ${name}, with all of your work. Send it back to be imported.`,
        waiting && `${counted(waiting, "note")} without a decision will not be recorded.`,
      ),
    );
  },

  sign: () => askForName(work, "Sign", () => app.draw(app.choice)),

  load: () => byId("file").click(),

  async loadFile(file) {
    const report = loadDecisions(await file.text());
    ACTIONS.view({});
    say(report);
  },

  mend() {
    const answered = (text) => {
      const refusals = refusalsIn(text);
      if (!refusals.length) throw new Error("that names none of your rows. Paste all that import printed");
      work.refuse(refusals);
      ACTIONS.view({ filter: "refused", search: "" });
      say(`${counted(refusals.length, "row")} to mend. Then save again: the new file holds the rest of your work too.`);
    };
    ask({
      title: "Mend refused rows",
      question: "Paste the message that import printed",
      label: "Show those rows",
      rows: 8,
      answered,
    });
  },

  async quit() {
    await keeper.post("quit");
    const text = "Every decision is in reviews/; commit that folder to share them. You can close this tab.";
    fill(document.body, element("div.ending", element("h2", "Finished"), element("p", text)));
    app.isFinished = true;
  },

  help: showHelp,
};
