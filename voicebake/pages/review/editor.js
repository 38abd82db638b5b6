// Editing a wording, or approving one despite an error.

const LONGEST_EDIT = 2000;

/** `problems` are errors already known in the offer: it can then be approved only with a reason. */
function openEditor(line, offer, { problems = [], startAtReason = problems.length > 0 } = {}) {
  const original = offer?.text ?? line.base;
  const untouched = { text: original, reason: reasonFor(line, original) };
  const opened = work.drafts.get(line.key) ?? untouched;
  const mayBreak = `${line.base}${opened.text}`.includes("\n");
  const area = withProperties(element("textarea.said"), {
    value: opened.text,
    rows: 3,
    maxLength: LONGEST_EDIT,
    autofocus: true,
  });
  const reason = withProperties(element("input"), { value: opened.reason });
  const question = element("span");
  const [base, chips] = [element("p.said.base"), withProperties(element("div"), { role: "status" })];
  const warnings = withProperties(element("ul.findings"), { role: "status" });
  const known = new Map(line.offers.map((each) => [each.text, errorsIn(each).map((finding) => finding.message)]));
  if (problems.length) known.set(original, problems);
  let warnedAbout = null;
  let isApproved = false;

  const keepDraft = (isOpen) => {
    const isTouched = !isApproved && (area.value !== untouched.text || reason.value !== untouched.reason);
    work.draft(line.key, isTouched ? { text: area.value, reason: reason.value, isOpen } : null);
  };

  const doubts = () => {
    const edit = typed(area);
    const source = line.offers.find((each) => each.text === edit) ?? offer;
    const [lost, gained] = [lostSince(line.facts, edit, source), gainedSince(line, edit, source)];
    const { length } = [...edit];
    const tooLong = `has ${length} characters, and max_length is ${line.maxLength}`;
    const errors = known.get(edit) ?? (line.maxLength && length > line.maxLength ? [tooLong] : []);
    return { edit, lost, gained, errors, isDoubtful: errors.length + lost.length + gained.length > 0 };
  };

  const draw = () => {
    const { edit, lost, gained, errors, isDoubtful } = doubts();
    fill(base, marked(line, edit).base);
    fill(chips, factChips(line.facts, lost, gained));
    fill(
      warnings,
      errors.map((message) => element("li.error", element("b", "✗ "), message)),
    );
    // The page cannot foresee every rule, so a reason can always be given.
    const inCase = `Reason (optional)${DATA.isServed ? "" : ", in case import finds an error that this page cannot"}`;
    fill(question, isDoubtful || work.refusal(line.key) ? "Why approve it anyway?" : inCase);
    relabel(isDoubtful ? "Approve anyway" : "Approve");
  };

  const confirm = async (close) => {
    const { edit, errors, isDoubtful } = doubts();
    if (!edit) throw new Error("the text is empty. To keep the base, reject the line");
    if (line.offers.some((each) => each.text === edit && each.hasBrokenMarkup))
      throw new Error("mend the markup. No reason lets through markup that is new or broken");
    // A lost or added fact is only this page's guess, so a second Enter leaves the verdict to the checks.
    if (isDoubtful && !typed(reason) && (errors.length || (warnedAbout !== edit && !DATA.isServed))) {
      warnedAbout = edit;
      reason.focus();
      throw new Error(
        errors.length
          ? "mend the text, or give a reason"
          : "import may refuse this row. Mend it, give a reason, or approve once more to keep it as it is",
      );
    }
    const refusals = await app.decide(
      [[line, rowFor(line, "approve", { voiced: edit, override: typed(reason) })]],
      `Approved: ${edit}`,
    );
    isApproved = !refusals.length;
    if (isApproved) return close();
    known.set(edit, refusals);
    draw();
    reason.focus();
  };

  const refusal = work.refusal(line.key);
  const { relabel } = openDialog({
    title: labelOf(line),
    body: [
      refusal && element("p.banner.bad", `Import refused this row: ${refusal}`),
      field("Base", base),
      field(["Voiced", mayBreak && element("small.roomy", " Shift+Enter breaks the line")], area),
      chips,
      warnings,
      field(question, reason),
    ],
    label: "Approve",
    confirm,
    cancelLabel: "Close",
    onClose: () => {
      keepDraft(false);
      app.draw();
    },
  });
  area.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && !mayBreak) event.preventDefault();
  };
  reason.oninput = () => keepDraft(true);
  area.oninput = () => {
    // A pasted one. The checks refuse a line break that the base lacks.
    if (!mayBreak && area.value.includes("\n")) area.value = area.value.replace(/\s*\n\s*/g, " ");
    keepDraft(true);
    fill(document.querySelector("dialog .problem"));
    draw();
  };
  draw();
  area.setSelectionRange(area.value.length, area.value.length);
  if (startAtReason) reason.focus();
}
