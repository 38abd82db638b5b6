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
  high: ["▲", "High risk"],
  passed: ["●", "Some risk"],
  low: ["○", "Low risk"],
  unbaked: ["…", "Not baked"],
};

function speakerOf(line) {
  return DATA.speakers[line.speaker];
}

function decisionOn(line) {
  // A retake that a bake has answered decides nothing any more.
  return work.row(line.key)?.decision || (line.awaits && !line.isWriting ? null : line.standing);
}

function awaitsReview(line) {
  return line.awaits && !decisionOn(line);
}

const HIGH_DRIFT = 0.5;

/** The status of an undecided line's wording. A runner-up has its own. */
function riskOf(line, offer) {
  const isRanked = ["finding", "passed", "low"].includes(line.urgency);
  if (!isRanked || !offer) return line.urgency;
  if (errorsIn(offer).length) return "failed";
  if (offer.drift >= HIGH_DRIFT) return "high";
  if (offer.findings.length) return "finding";
  return offer.drift === null ? "unestimated" : offer.drift < DATA.lowDrift ? "low" : "passed";
}

function statusOf(line, offer = line.offers[0]) {
  if (line.isWriting) return { name: "retake", sign: "↻", label: "Writing takes" };
  const name = work.refusal(line.key) ? "refused" : (decisionOn(line) ?? riskOf(line, offer));
  const [sign, label] = STATUSES[name] ?? STATUSES.unbaked;
  return { name, sign, label };
}

/** In the order that the server gives, unless new takes came while the line was on the card. */
function offersOf(line) {
  if (line !== queue.current) return line.offers;
  const read = app.wordingsRead.map((old) => line.offers.find((offer) => offer.text === old.text) ?? old);
  return [...read, ...line.offers.filter((offer) => !read.includes(offer))];
}

/** The export's offers, after the reviewer's own edit if there is one. The first is what the line has now. */
function wordingsOf(line) {
  const row = work.row(line.key);
  if (row?.decision !== "approve") return offersOf(line);
  const edit = {
    text: row.voiced,
    origin: "your edit",
    isLocal: true,
    drift: null,
    reason: "",
    findings: [],
    notes: [],
  };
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

/** Why the line's approval of this text overrides an error, if it does. */
function reasonFor(line, text) {
  const row = work.row(line.key);
  if (row?.decision && (row.decision !== "approve" || row.voiced !== text)) return "";
  return row?.override || (line.shown === text ? line.override : "");
}

/** The note that goes with this decision: one that waits for any, or the one that it has already. */
function noteFor(line, decision) {
  const row = work.row(line.key);
  return row && (!row.decision || row.decision === decision) ? row.note : "";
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

function rowFor(line, decision, { voiced = line.shown, note = noteFor(line, decision), override = "" } = {}) {
  return { stamp: line.stamp, decision, voiced, note, override };
}
