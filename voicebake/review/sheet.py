"""Review by spreadsheet: the rows that go out, and the decisions in the rows that come back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from voicebake.domain import Severity, State
from voicebake.errors import GateError, Problem, VoicebakeError
from voicebake.keys import digest
from voicebake.language.text import canonical, garbling, printable, straighten
from voicebake.review.decisions import Reviewer
from voicebake.review.line_state import LineState, Offer
from voicebake.review.records import Decision, Record
from voicebake.system.tables import Column, Row

COLUMNS = (
    Column("key", 11),
    Column("npc", 12),
    Column("kind", 10),
    Column("access", 10),
    Column("tell", 12),
    Column("base", 52),
    Column("voiced", 52),
    Column("decision", 11, ("approve", "reject")),
    Column("note", 24),
    Column("warnings", 36),
    Column("state", 10),
    Column("override", 18),
    Column("stamp", 8),
)
REQUIRED = ("key", "decision")
OPTIONAL = ("base", "voiced", "note", "override", "stamp")

_DECISIONS = {"approve": "approve", "approved": "approve", "reject": "reject", "rejected": "reject", "retake": "retake"}
_STAMPED_DIGITS = 16
_STAMP = re.compile(rf"v([0-9a-f]{{{_STAMPED_DIGITS}}})-[0-9a-f]{{8}}")


def shown_offer(line_state: LineState) -> Offer | None:
    """A failed line's best attempt is not offered: its cell is left for the writer."""
    is_offered = line_state.state not in (State.FAILED, State.REJECTED) or line_state.in_conflict
    return next(iter(line_state.offers), None) if is_offered else None


def stamp(line_state: LineState) -> str:
    """Changes with the offered text or a decision. It also names the line, in a form that cannot pass for a number."""
    offer, heads = shown_offer(line_state), [head.id for head in line_state.history.heads]
    return f"v{line_state.entry.key[:_STAMPED_DIGITS]}-{digest(offer and offer.text, heads)[:8]}"


def sheet_row(line_state: LineState) -> dict[str, str]:
    entry, offer, best = line_state.entry, shown_offer(line_state), next(iter(line_state.offers), None)
    notes = ["competing decisions"] * line_state.in_conflict + ["only copies the base"] * line_state.unchanged
    notes += [f"{finding.rule}: {finding.message}" for finding in (best.findings or () if best else ())]
    return {
        "key": entry.key,
        "npc": entry.npc.name,
        "kind": entry.line.kind,
        "access": entry.line.access,
        "tell": entry.tell or "",
        "base": entry.line.text,
        "voiced": offer.text if offer else "",
        "warnings": "; ".join(notes),
        "state": line_state.state,
        "stamp": stamp(line_state),
    }


@dataclass
class Import:
    records: list[Record] = field(default_factory=list)
    already_recorded: int = 0
    undecided: int = 0
    refusals: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


class SheetReader:
    def __init__(self, line_states: Iterable[LineState], reviewer: Reviewer) -> None:
        self._by_key = {line_state.entry.key: line_state for line_state in line_states}
        self._by_stamp = {key[:_STAMPED_DIGITS]: line_state for key, line_state in self._by_key.items()}
        self._reviewer = reviewer

    def read(self, rows: Sequence[Row]) -> Import:
        result, seen = Import(), dict[str, tuple[Row, Record]]()
        for row in rows:
            if not row.cells["decision"]:
                result.undecided += 1
                if self._is_edited(row):
                    message = "the voiced text is edited but the row has no decision, so it is left out"
                    result.warnings.append(Problem(row.position, "sheet", message, Severity.WARNING))
                continue
            try:
                if (record := self._record(row)) is None:
                    result.already_recorded += 1
                elif (earlier := seen.setdefault(record.key, (row, record)))[0] is row:
                    result.records.append(record)
                elif (earlier[1].decision, earlier[1].voiced) != (record.decision, record.voiced):
                    raise GateError(
                        f"{record.key[:8]} is decided differently in row {earlier[0].position.line}; keep one"
                    )
            except VoicebakeError as error:
                result.refusals.append(Problem(row.position, "sheet", str(error)))
        return result

    def _find(self, row: Row) -> LineState | None:
        key = row.cells["key"].lower().lstrip("'")
        if key in self._by_key:
            return self._by_key[key]
        if stamped := _STAMP.fullmatch(row.cells.get("stamp", "").lower()):
            return None if re.fullmatch("[0-9a-f]{32}", key) else self._by_stamp.get(stamped[1])
        found = [line_state for known, line_state in self._by_key.items() if len(key) >= 6 and known.startswith(key)]
        return found[0] if len(found) == 1 else None

    def _is_edited(self, row: Row) -> bool:
        line_state = self._find(row) if row.cells.get("stamp") else None
        if not line_state or row.cells["stamp"].lower() != stamp(line_state):
            return False
        return not _reads_as(row.cells.get("voiced", ""), offer.text if (offer := shown_offer(line_state)) else "")

    def _record(self, row: Row) -> Record | None:
        """None if the ledger already says what the row says."""
        cells, line_state = row.cells, self._find(row)
        if not line_state:
            raise GateError(
                f"no line has the key {cells['key'][:32] or '(empty)'} ('{cells.get('base', '')[:60]}'); "
                "its source has changed since the export, so clear its decision or export again"
            )
        label, shown = line_state.entry.label, shown_offer(line_state)
        label = label.replace(line_state.entry.key[:8], line_state.entry.key, 1)
        if not (decision := _DECISIONS.get(cells["decision"].lower())):
            raise GateError(f"{label}: '{cells['decision'][:40]}' is not a decision; write approve, reject or nothing")
        text = cells.get("voiced", shown.text if shown else "")
        if _is_recorded(line_state, decision, text):
            return None
        if cells.get("stamp") and cells["stamp"].lower() != stamp(line_state):
            raise GateError(f"{label} was baked or decided again since the export; clear its decision or export again")
        if cells.get("base") and not _reads_as(cells["base"], line_state.entry.line.text):
            raise GateError(f"{label}: the base text is not the source's; change base text in the zone file, not here")
        for column in ("note", "override"):
            _refuse_garbled(cells.get(column, ""), f"{label}: the {column}")
        if decision != "approve":
            return self._reviewer.reject(line_state, note=cells.get("note"), retake=decision == "retake")
        offer = shown if shown and _reads_as(text, shown.text) else self._reviewer.offer_for(line_state, text)
        if offer.origin == "edited":
            _refuse_garbled(offer.text, f"{label}: the voiced text")
        return self._reviewer.approve(line_state, offer, note=cells.get("note"), override=cells.get("override"))


def _refuse_garbled(text: str, subject: str) -> None:
    if fault := garbling(text):
        raise GateError(f"{subject} {fault}, and save the sheet as .xlsx or as CSV in UTF-8")


def _is_recorded(line_state: LineState, decision: str, text: str) -> bool:
    heads = line_state.history.heads
    if line_state.entry.passthrough or not heads or line_state.in_conflict or heads[0].decision != decision:
        return False
    return heads[0].decision is Decision.REJECT or _reads_as(text, heads[0].voiced or "")


def _reads_as(cell: str, text: str) -> bool:
    """Whether the cell is this text, allowing for what a spreadsheet does to text that nobody touched."""
    forms = (text, printable(text), text.encode("cp1252", errors="replace").decode("cp1252"))
    return straighten(canonical(cell)).split() in (straighten(form).split() for form in forms)
