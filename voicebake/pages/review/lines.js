// Where a line stands: what the export says of it, with the reviewer's work on top.

const LINES = DATA.lines;
const lineByKey = new Map(LINES.map((line) => [line.key, line]));
const inSourceOrder = [...LINES].sort((one, other) => one.place - other.place);
const families = new Map();
for (const line of [...inSourceOrder, ...DATA.others]) {
  families.set(line.family, [...(families.get(line.family) ?? []), line]);
}

const DECISION_WORDS = { approve: "Approved", reject: "Rejected", retake: "Retake asked", undo: "Undone" };
const STATUSES = {
  approve: ["✓", "Approved"],
  reject: ["✗", "Rejected"],
  retake: ["↻", "Retake asked"],
  refused: ["!", "Refused at import"],
  conflict: ["!", "Conflict"],
  failed: ["!", "Failed"],
  finding: ["▲", "Check"],
  decided_before: ["▲", "Check"],
  unestimated: ["●", "No estimate"],
  passed: ["●", "Some risk"],
  low: ["○", "Low risk"],
  unbaked: ["…", "Not baked"],
};

function speakerOf(line) {
  return DATA.speakers[line.speaker];
}

function decisionOn(line) {
  // A retake that a bake has answered decides nothing any more.
  return work.row(line.key)?.decision || (line.awaits ? null : line.standing);
}

function awaitsReview(line) {
  return line.awaits && !decisionOn(line);
}

function statusOf(line) {
  const name = work.refusal(line.key) ? "refused" : (decisionOn(line) ?? line.urgency);
  const [sign, label] = STATUSES[name] ?? STATUSES.unbaked;
  return { name, sign, label };
}

/** The export's offers, after the reviewer's own edit if there is one. The first is what the line has now. */
function wordingsOf(line) {
  const row = work.row(line.key);
  if (row?.decision !== "approve") return line.offers;
  const edit = { text: row.voiced, origin: "your edit", isLocal: true, drift: null, reason: "", findings: [] };
  const chosen = line.offers.find((offer) => offer.text === row.voiced) ?? edit;
  return [chosen, ...line.offers.filter((offer) => offer !== chosen)].slice(0, 9);
}

/** The voicing that is approved or proposed. Empty where players get the fallback. */
function voicingOf(line) {
  const row = work.row(line.key);
  if (row?.decision) return row.decision === "approve" ? row.voiced : "";
  return line.shown;
}

function errorsIn(offer) {
  return offer.findings.filter((finding) => finding.isError);
}

function tellName(line) {
  return line.tell?.replace("_", " ");
}

/** An id from a PO file can be as long as the line. */
function shortId({ ids: [first = "", ...others] }) {
  return first.replace(/^(.{59}).{2,}$/su, "$1…") + (others.length ? ` and ${others.length} more` : "");
}

function labelOf(line) {
  return dotted(
    speakerOf(line).name,
    line.kind === "dialogue" ? line.access : line.kind,
    tellName(line),
    shortId(line),
  );
}

/** A row for the line. A rejection or a retake goes back with the text that was on offer, as in a sheet. */
function rowFor(line, decision, { voiced = line.shown, note = work.row(line.key)?.note ?? "", override = "" } = {}) {
  return { stamp: line.stamp, decision, voiced, note, override };
}
