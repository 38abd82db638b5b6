"""One file of the ledger: a JSON record on each line, read as git and editors leave it."""

import json
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from voicebake import limits
from voicebake.domain import Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.language.text import canonical, garbling, json_line
from voicebake.review.ledger.records import LEDGER_VERSION, Decision, Record
from voicebake.system.files import decode_own, read_bytes, write_atomically

_CONFLICT_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
_NAMING_FIELDS = ("npc", "line", "tell", "base", "zone", "kind", "key")


@dataclass(frozen=True)
class Tear:
    """A last record that the file ends in the middle of."""

    position: Position
    text: str
    fields: dict[str, object]  # those before the tear

    def may_be_about(self, record: Record) -> bool:
        return all(self.fields[name] == getattr(record, name) for name in _NAMING_FIELDS if name in self.fields)


@dataclass
class LedgerFile:
    path: Path
    records: list[Record] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    tear: Tear | None = None

    @property
    def name(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}"


def record_line(record: Record) -> str:
    return json_line(record) + "\n"


def read_ledger_file(path: Path) -> LedgerFile:
    """Faults are listed and not raised, since a file that does not count may have any."""
    file = LedgerFile(path)
    try:
        lines = _lines(file)
    except SourceError as error:
        file.problems += error.problems
        return file
    for number, text in enumerate(lines, 1):
        if text.startswith("<<<<<<<"):
            message = (
                "git conflict markers: both sides are read; delete the markers, and any record that must not count"
            )
            file.problems.append(Problem(Position(file.name, number), "ledger", message, Severity.WARNING))
        if text.strip() and not text.startswith(_CONFLICT_MARKERS):
            _read_line(file, text.lstrip("\ufeff"), number, ends_the_file=number == len(lines))
    return file


def set_tear_aside(path: Path) -> None:
    file = read_ledger_file(path)
    if file.tear:
        with path.with_suffix(".torn").open("a", encoding="utf-8") as fragments:
            fragments.write(file.tear.text + "\n")
        write_atomically(path, "".join(f"{line}\n" for line in _lines(file)[:-1]))


def _lines(file: LedgerFile) -> list[str]:
    data = read_bytes(file.path, file.name, limits.LEDGER_BYTES)
    if data.startswith(b"{") and b"\0" not in data[:2] and not data.rstrip().endswith(b"}"):
        # A tear may be in the middle of a character.
        whole, newline, torn = data.rstrip(b"\0").rpartition(b"\n")
        data = whole + newline + torn.decode(errors="ignore").encode()
    return decode_own(data, file.name).rstrip("\0").split("\n")


def _read_line(file: LedgerFile, text: str, number: int, *, ends_the_file: bool) -> None:
    def report(code: str, message: str, severity: Severity, column: int = 1) -> None:
        file.problems.append(Problem(Position(file.name, number, column), code, message, severity))

    try:
        file.records.append(record := _parse(text))
    except json.JSONDecodeError as error:
        if ends_the_file and (fields := _fields_before_a_tear(text)) is not None:
            file.tear = Tear(Position(file.name, number), text, fields)
            message = "the last record is cut short and does not count; make that decision again"
            report("ledger", message, Severity.WARNING)
        else:
            message = f"this record is damaged ({error.msg}); mend it, or restore the file from git"
            report("ledger", message, Severity.ERROR, error.colno)
    except ValueError as error:
        report("ledger", str(error), Severity.ERROR)
    else:
        if not text.isascii() and any(map(garbling, _written_texts(record))):
            message = "this record looks garbled by a wrong encoding; restore it from git, or retype it"
            report("garbled", message, Severity.WARNING)


def _written_texts(record: Record) -> list[str]:
    return [text for text in (record.base, record.voiced, record.by, record.note, record.override) if text]


def _fields_before_a_tear(text: str) -> dict[str, object] | None:
    """None unless the text is sound JSON up to its end. Partial parsing alone would also pass a stray quote."""
    try:
        from_json(text)
    except ValueError as error:
        if str(error).startswith("EOF while parsing") and text.startswith("{") and not text.rstrip().endswith("}"):
            return dict(from_json(text, allow_partial=True))
    return None


@cache
def _validator() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _parse(text: str) -> Record:
    try:
        record = _validator().validate_json(text)
        version, fault = record.version, _fault(record)
    except ValidationError as error:
        detail = error.errors()[0]
        fields = json.loads(text) if text.count("[") + text.count("{") < 900 else None
        version = fields.get("version", 0) if isinstance(fields, dict) else 0
        record, fault = None, f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}"
    if isinstance(version, int) and version > LEDGER_VERSION:
        raise ValueError(f"this is a version {version} record from a newer voicebake; upgrade")
    if fault or not record:
        raise ValueError(f"this is not a ledger record ({fault}); restore the line from git")
    if record.base.isascii() and (record.voiced or "").isascii():
        return record
    # An editor may have decomposed the accents.
    return replace(record, base=canonical(record.base), voiced=record.voiced and canonical(record.voiced))


def _fault(record: Record) -> str | None:
    if not record.by.strip():
        return "it names no person"
    return "it approves no text" if record.decision is Decision.APPROVE and not record.voiced else None
