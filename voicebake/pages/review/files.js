// The decisions file on its way out and back in, and what import says of it.

function download(saved) {
  const slug = (text) =>
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 40);
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000);
  const time = local.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
  const name = `${["decisions", slug(DATA.title), slug(saved.reviewer), time].filter(Boolean).join("-")}.json`;
  const file = new Blob([decisionsFile(saved.reviewer, saved.rows)], { type: "application/json" });
  withProperties(element("a"), { href: URL.createObjectURL(file), download: name }).click();
  saved.markSaved();
  return name;
}

function rowsIn(text) {
  const [[marker, version]] = Object.entries(DATA.fileFormat);
  const isRow = (row) =>
    ["key", "stamp", "decision", "voiced", "note", "override", "at"].every(
      (name) => typeof (row?.[name] ?? "") === "string",
    );
  let file = null;
  try {
    file = JSON.parse(text);
  } catch {
    // Told below, with the other kinds of wrong file.
  }
  if (
    file?.[marker] !== version ||
    !Array.isArray(file.decisions) ||
    !file.decisions.every((row) => row && isRow(row))
  ) {
    throw new Error("that is not a decisions file that this page can read. Choose one that Save downloaded");
  }
  return { reviewer: String(file.reviewer ?? ""), rows: file.decisions };
}

/** Takes the rows that fit this export's lines and are later than the work here. Returns what to tell the reviewer. */
function loadDecisions(text, savedAt) {
  const { reviewer, rows } = rowsIn(text);
  if (work.rows.length && work.reviewer && reviewer && reviewer !== work.reviewer) {
    throw new Error(`that file is ${reviewer}'s, and the work here is ${work.reviewer}'s. One file has one reviewer`);
  }
  const isKnown = (row) => ["", "approve", "reject", "retake"].includes(row.decision);
  const fitting = rows.filter((row) => isKnown(row) && row.stamp && lineByKey.get(row.key)?.stamp === row.stamp);
  // An older page wrote no time in its rows.
  const timeOf = (row) => new Date(Date.parse(row.at) || savedAt).toISOString();
  const asRow = ({ stamp, decision, voiced, note, override }) => ({
    stamp,
    decision,
    voiced: voiced ?? "",
    note: note ?? "",
    override: override ?? "",
  });
  const later = fitting.filter((row) => timeOf(row) > work.changedAt(row.key));
  const differs = (row) => sealOf(work.row(row.key)) !== sealOf(isBlank(row) ? null : asRow(row));
  const replaced = later.filter((row) => work.row(row.key) && differs(row)).length;
  const kept = fitting.filter((row) => timeOf(row) <= work.changedAt(row.key) && differs(row)).length;
  if (later.length) steps.take(later.map((row) => [row.key, asRow(row), timeOf(row)]));
  work.markSaved(later.map((row) => row.key));
  if (reviewer) work.sign(reviewer);
  const unfit = rows.length - fitting.length;
  return dotted(
    `Loaded ${counted(later.length, "row")}`,
    replaced && `${replaced} replaced earlier work here`,
    kept && `${kept} had later work here, which stays`,
    unfit && `${unfit} left in the file: their lines have changed, or are not in this export`,
  );
}

/** A refusal starts with the line's key, speaker and id, which the page already shows. */
function withoutLabel(message) {
  return message
    .replace(/^[0-9a-f]{32} \(.*\): (?=no line )/s, "")
    .replace(/^[0-9a-f]{8,32} \S+\/.+?(: | (?=was ))/, (_, end) => (end === " " ? "this line " : ""));
}

/** Pairs keys with messages. Mail may have wrapped and quoted the text, so only "error:" divides it. */
function refusalsIn(text) {
  const pieces = text
    .replace(/^[>\s]+/gm, "")
    .split(/:\d+:\d+:\s+error:\s+/)
    .slice(1);
  const keys = work.rows.map(([key]) => key);
  return pieces.flatMap((piece, index) => {
    // The name of the file stands before the next row's position.
    const message = (index < pieces.length - 1 ? piece.replace(/\n[^\n]*$/, "") : piece).replace(/\s+/g, " ").trim();
    const [start] = /\b[0-9a-f]{8,32}\b/.exec(message) ?? [];
    const key = start && keys.find((known) => known.startsWith(start));
    return key ? [[key, withoutLabel(message)]] : [];
  });
}
