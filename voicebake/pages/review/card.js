// The line under review.

function statusPill(line, offer) {
  const { name, sign, label } = statusOf(line, offer);
  return element(`span.pill.${name}`, `${sign} ${label}`);
}

function chanceOf(offer) {
  if (offer?.drift == null) return null;
  return `${offer.drift > 0 && offer.drift < 0.01 ? "under 1" : Math.round(100 * offer.drift)}% chance that the meaning changed`;
}

function titled(title, ...children) {
  return element("section.part", element("h3", title), element("div", children));
}

function speakerHead(line) {
  const speaker = speakerOf(line);
  const tag = (name, value, sense) =>
    element("li", element("small", name), " ", element("b", value), sense && ` ${sense}`);
  const tier = [tag("to", line.access, `(${DATA.tiers[line.access]})`), tag("trust", line.trust)];
  return [
    element("div.speaker", element("h2", speaker.name), element("p", dotted(speaker.about, speaker.traits.join(", ")))),
    element(
      "ul.tags",
      line.kind === "dialogue" ? tier : tag("kind", line.kind),
      line.affect === "high" && tag("affect", "high"),
      line.tell && tag("tell", tellName(line), `(${DATA.tells[line.tell]})`),
      line.ids.length > 0 && withProperties(tag("id", shortId(line)), { title: line.ids.join("\n") }),
      element("li", element("small", `${speaker.zone} · ${line.key.slice(0, 8)}`)),
    ),
  ];
}

function whyHere(line, offer) {
  const row = work.row(line.key);
  if (row?.decision) {
    const clear = button("quiet", () => app.run("clear"), "Clear", keyCap("x"));
    return element(
      "p.why",
      statusPill(line),
      element("span", work.isUnsaved(line.key) ? "by you, not saved to a file yet" : "by you"),
      clear,
    );
  }
  if (line.isWriting) return element("p.why", statusPill(line));
  const isFirst = !offer || offer === line.offers[0];
  const reason = (isFirst && line.urgency !== "decided") || !offer?.reason ? line.why : offer.reason;
  const isHeld = work.heldBack.has(line.key) && awaitsReview(line);
  const remark = dotted(chanceOf(offer), isHeld && "held back from the low-risk page");
  return element("p.why", statusPill(line, offer), element("b", reason), element("span", remark));
}

function advice(line) {
  const refusal = work.refusal(line.key);
  if (refusal)
    return element(
      "p.banner.bad",
      element("b", "Import refused this row: "),
      refusal,
      ". Edit it, decide it again, or clear it.",
    );
  if (decisionOn(line) === "reject")
    return element("p.banner", "Players get the fallback. Approving a wording takes the rejection back.");
  if (decisionOn(line)) return retakeBanner(line);
  if (line.urgency === "conflict")
    return element("p.banner.bad", "People decided this line differently. Your decision settles it.");
  return (
    line.urgency === "failed" && element("p.banner.bad", "Edit it, ask for a retake, or reject it to keep the base.")
  );
}

function findingsList(findings) {
  const item = (finding) =>
    element(
      `li.${finding.isError ? "error" : "warning"}`,
      element("b", `${finding.isWaived ? "✗ Waived" : finding.isError ? "✗ Error" : "▲ Check"} · ${finding.topic}: `),
      finding.message,
    );
  return element("ul.findings", findings.map(item));
}

function overrideReason(line, offer) {
  const reason = offer && reasonFor(line, offer.text);
  const edit = button("quiet", () => app.run("editReason"), "Edit the reason");
  return reason && titled("Approved because", element("p", element("span.said", reason), " ", edit));
}

function unfinishedEdit(line) {
  const draft = work.drafts.get(line.key);
  const resume = button("quiet", () => app.run("edit"), "Go on", keyCap("e"));
  const discard = button("quiet", () => app.run("discard"), "Discard");
  return draft && titled("Unfinished edit", element("p.said", draft.text), resume, discard);
}

function originOf(line, offer) {
  return offer.origin || (hasNewTakes(line) && "a new take");
}

function otherWordings(line, wordings, choice) {
  const option = (offer, index) => {
    const [error] = errorsIn(offer);
    const remark = dotted(originOf(line, offer), error ? `fails: ${error.message}` : offer.reason);
    const text = element("span", element("span.said", marked(line, offer.text).voiced), element("small", remark));
    const key = index < 9 && element("kbd", String(index + 1));
    const choose = button("wording", () => app.run("choose", index), key, text);
    return index !== choice && choose;
  };
  return wordings.length > 1 && titled("Other wordings", wordings.map(option));
}

function variants(line) {
  const family = families.get(line.family);
  const variant = (other) => {
    const head = element("span.head", element("b", tellName(other) ?? "neutral"), statusPill(other));
    const made = button(
      "variant",
      () => app.run("goTo", other),
      head,
      element("span.said", voicingOf(other) || "(the fallback)"),
    );
    return withProperties(made, { disabled: !lineByKey.has(other.key), ariaCurrent: String(other === line) });
  };
  return family.length > 1 && titled("Tell variants", element("div.variants", family.map(variant)));
}

function earlierDecisions(line) {
  const item = (record) =>
    element(
      "li",
      element("b", DECISION_WORDS[record.decision]),
      ` by ${record.by}, ${record.on}`,
      record.isStranded && !record.oldBase && ", before a new id, seed or tier",
      record.voiced && element("q.said", record.voiced),
      record.oldBase && element("small", `The base was: ${record.oldBase}`),
      record.note && element("small", `Note: ${record.note}`),
      record.override && element("small", `Approved despite an error: ${record.override}`),
      record.waived && element("small", `Waived: ${record.waived}`),
      record.warned && element("small", `Warned: ${record.warned}`),
      record.reason && element("small", `Reason: ${record.reason}`),
    );
  return (
    line.history.length > 0 && titled("Earlier decisions", element("ul.history", line.history.map(item).reverse()))
  );
}

function lineCard(line, choice) {
  const wordings = wordingsOf(line);
  const offer = wordings[choice];
  const row = work.row(line.key);
  const marks = marked(line, offer?.text ?? "");
  const remark = dotted(wordings.length > 1 && `${choice + 1} of ${wordings.length}`, offer && originOf(line, offer));
  const none = element("p.none", "There is no voicing to approve. Edit writes one, and Reject keeps the base.");
  const checks = offer?.isLocal ? "The exact rules check an edit at import." : "Nothing found.";
  return [
    speakerHead(line),
    whyHere(line, offer),
    element(
      "div.pair",
      titled("Base", element("p.said.base", marks.base)),
      titled(["Voiced", element("small", remark)], offer ? element("p.said.voiced", marks.voiced) : none),
    ),
    offer?.findings.length > 0 && titled("Findings", findingsList(offer.findings)),
    advice(line),
    line.facts.length > 0 &&
      titled("Must survive", factChips(line.facts, offer ? lostSince(line.facts, offer.text, offer) : [])),
    overrideReason(line, offer),
    unfinishedEdit(line),
    offer?.findings.length === 0 && (line.awaits || offer.isLocal) && titled("Findings", element("p.none", checks)),
    offer?.notes.length > 0 && titled("For information", element("p.none.notes", dotted(offer.notes))),
    row?.note &&
      titled(
        "Your note",
        element("p.said", row.note),
        !row.decision && element("small", "It is recorded once the line is decided."),
      ),
    otherWordings(line, wordings, choice),
    variants(line),
    earlierDecisions(line),
  ];
}

function endCard() {
  const ending = (title, text, ...buttons) => element("div.ending", element("h2", title), element("p", text), buttons);
  const left = LINES.filter(awaitsReview).length;
  const skipped = queue.lines.filter((line) => awaitsReview(line) && queue.matches(line)).length;
  const show = (filter, label) => button("", () => app.run("view", { filter, search: "" }), label);
  const save = work.unsaved > 0 && !DATA.isServed && button("primary", () => app.run("save"), "Save", keyCap("q"));
  const [ready, writing] = [LINES.filter(hasNewTakes).length, LINES.filter((line) => line.isWriting).length];
  if (ready) {
    const go = button("primary", () => app.run("newTakes"), "Read them", keyCap("w"));
    return ending("End of the queue", `There are new takes for ${counted(ready, "line")}.`, go);
  }
  if (skipped)
    return ending(
      "End of the queue",
      `You skipped ${counted(skipped, "line")}.`,
      button("primary", () => app.run("skip"), "Go back to them", keyCap("s")),
    );
  if (left)
    return ending(
      "No more lines match",
      `Elsewhere, ${counted(left, "line")} to review.`,
      save,
      show("undecided", "Show them"),
    );
  if (writing) return ending("End of the queue", `New takes are being written for ${counted(writing, "line")}.`);
  const next = DATA.isServed
    ? "Commit reviews/ to share the decisions."
    : save
      ? "Save your decisions, and send the file back."
      : "There is nothing left to save.";
  const unbaked = LINES.filter((line) => !decisionOn(line)).length;
  return ending(
    "Nothing left to review",
    dotted(next, unbaked && `Waiting for a bake: ${counted(unbaked, "line")}.`),
    save,
    show("all", "Show all lines"),
  );
}

function drawCard(choice) {
  fill(byId("card"), element("div.sheet", queue.current ? lineCard(queue.current, choice) : endCard()));
}
