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

/** The wording on the card is the one that is turned down. */
function turnDown(line, decision, options = {}) {
  const row = rowFor(line, decision, { voiced: shownWording(line)?.text ?? "", ...options });
  const retaken = DATA.isServed ? whenTakesCome() : "The next bake makes another take.";
  return decideOrTell(line, row, decision === "retake" ? retaken : "Rejected: players get the fallback.");
}

function askForNote(line, decision, title, label, answered, { question = "Note", remark = "" } = {}) {
  const context = [element("p.said", shownWording(line)?.text ?? line.base), remark && element("p.none", remark)];
  const value = noteFor(line, decision) || (!work.row(line.key) && line.standing === decision ? line.note : "");
  ask({ title, context, question, label, value, isPrecious: true, answered });
}

async function finish() {
  await keeper.sending;
  await keeper.post("quit");
  const left = LINES.some((line) => line.isWriting) ? " The next bake makes the takes that were not finished." : "";
  const text = `Every decision is in reviews/; commit that folder to share them.${left} You can close this tab.`;
  fill(document.body, element("div.ending", element("h2", "Finished"), element("p", text)));
  app.isFinished = true;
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
    const override = reasonFor(line, offer.text);
    const isExcused = (finding) =>
      override && !offer.hasBrokenMarkup && (finding.isWaived || work.row(line.key)?.override);
    const errors = errorsIn(offer).every(isExcused) ? [] : errorsIn(offer).map((finding) => finding.message);
    if (errors.length) return openEditor(line, offer, { problems: errors });
    const problems = await app.decide(
      [[line, rowFor(line, "approve", { voiced: offer.text, override })]],
      `Approved: ${offer.text}`,
    );
    if (problems.length) openEditor(line, offer, { problems });
  }),

  reject: onTheLine((line) => turnDown(line, "reject")),

  rejectWithNote: onTheLine((line) =>
    askForNote(line, "reject", "Why is it rejected?", "Reject", (note) => turnDown(line, "reject", { note })),
  ),

  retake: onTheLine((line) => {
    if (!DATA.isServed) return turnDown(line, "retake");
    askForNote(line, "retake", "Another take", "Retake", (note) => turnDown(line, "retake", { note }), {
      question: "Note for the model, such as “less formal” (optional)",
      remark: whenTakesCome(),
    });
  }),

  /** Each press goes on to the next line that has some. */
  newTakes() {
    const ready = LINES.filter(hasNewTakes);
    if (ready.length) ACTIONS.goTo(ready[(ready.indexOf(queue.current) + 1) % ready.length]);
    else say("No line has new takes.");
  },

  edit: onTheLine((line) => openEditor(line, shownWording(line))),

  editReason: onTheLine((line) => openEditor(line, shownWording(line), { startAtReason: true })),

  discard: onTheLine((line) => {
    work.draft(line.key, null);
    app.draw();
    say("The edit is discarded.");
  }),

  note: onTheLine((line) =>
    askForNote(line, decisionOn(line), "A note on this line", "Keep the note", async (note) => {
      const [own, standing] = [work.row(line.key), decisionOn(line) ?? ""];
      const row = { ...(own?.decision ? own : rowFor(line, standing)), note };
      const [refusal] = (await app.waitFor(keeper.record([[line.key, note || own?.decision ? row : null]]))).refusals;
      app.draw();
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
    if (choice >= wordingsOf(line).length || choice === app.choice) return;
    app.picks.push({ text: wordingsOf(line)[choice].text, after: steps.last });
    app.draw();
    app.revealWording();
    say(`Showing wording ${choice + 1}; a approves it.`);
  }),

  async undo() {
    if (app.picks.length && app.picks.at(-1).after === steps.last) {
      app.picks.pop();
      app.draw();
      app.revealWording();
      return say(`Showing wording ${app.choice + 1} again.`);
    }
    if (!steps.last) return say("Nothing to undo in this tab.");
    const keys = steps.last.before.map(([key]) => key);
    const stayed = await app.waitFor(keeper.undo());
    if (queue.current?.key === keys[0]) app.draw();
    else ACTIONS.goTo(lineByKey.get(keys[0]));
    const undone = keys.filter((key) => !stayed.includes(key)).length;
    say(
      dotted(
        undone && `Undone: ${counted(undone, "line")}.`,
        stayed.length && `On ${counted(stayed.length, "line")}, a later decision from elsewhere stands.`,
      ),
    );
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
    const waiting = saved.rows.filter(([, row]) => row.note && !row.decision).length;
    const name = download(saved);
    app.draw();
    say(
      dotted(
        `Downloaded ${name}, with all of your work. Send it back to be imported.`,
        waiting && `${counted(waiting, "note")} without a decision will not be recorded.`,
        saved.drafts.size && `The file lacks ${counted(saved.drafts.size, "unfinished edit")}.`,
      ),
    );
  },

  sign: () => askForName(work, "Sign", () => app.draw()),

  load: () => byId("file").click(),

  async loadFile(file) {
    const report = loadDecisions(await file.text(), file.lastModified);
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

  quit() {
    const lines = LINES.filter((line) => work.isUnfinished(line.key));
    if (!lines.length) return finish();
    const typedFor = (line) => dotted(work.drafts.get(line.key)?.text, work.row(line.key)?.note);
    const { dialog } = openDialog({
      title: `Finish, with an unrecorded edit or note on ${counted(lines.length, "line")}?`,
      body: [
        element("p", "The ledger holds only decisions. These wait on this machine for your next review --web."),
        lines.map((line) => element("p.said", element("small", `${labelOf(line)}: `), typedFor(line))),
      ],
      label: "Finish",
      confirm: finish,
    });
    dialog.querySelector(".primary").focus();
  },

  help: showHelp,
};
