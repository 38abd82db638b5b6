"""reviews/<zone>.jsonl: records are only ever added, so git's union merge can never lose one."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from voicebake import limits
from voicebake.domain import Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.language.text import canonical, garbling, json_line
from voicebake.review.records import LEDGER_VERSION, Decision, History, Record
from voicebake.system.files import decode, read_bytes, write_atomically

MERGE_RULE = "*.jsonl text eol=lf merge=union\n"
_CONFLICT_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")


@cache
def _validator() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


class Ledger:
    def __init__(self, root: Path) -> None:
        self._root, self._folder = root, root / "reviews"
        self.warnings: list[Problem] = []

    def histories(self) -> dict[str, History]:
        """Every file is read, so that a renamed zone's decisions can still be offered again."""
        by_key: dict[str, dict[Record, None]] = defaultdict(dict)
        self.warnings = []
        for path in sorted(self._folder.glob("*.jsonl")):
            if not path.name.startswith((".", "~", "#")):
                for _, record in self._read(path, self.warnings):
                    if record:
                        by_key[record.key][record] = None
        return {key: History(list(records)) for key, records in by_key.items()}

    def append(self, records: Sequence[Record]) -> None:
        """Each file is replaced whole, so a crash leaves all of its new records or none."""
        from filelock import FileLock

        if not records:
            return
        (self._root / "cache").mkdir(exist_ok=True)
        with FileLock(self._root / "cache" / "reviews.lock"):
            if not (self._folder / ".gitattributes").exists():
                write_atomically(self._folder / ".gitattributes", MERGE_RULE)
            for zone in dict.fromkeys(record.zone for record in records):
                path = self._folder / f"{zone}.jsonl"
                lines = [*self._lines_to_keep(path), *(_line(record) for record in records if record.zone == zone)]
                write_atomically(path, "\n".join(lines) + "\n")

    def _lines_to_keep(self, path: Path) -> Iterable[str]:
        lines = list(self._read(path, [])) if path.exists() else []
        if lines and lines[-1][1] is None:
            with path.with_suffix(".torn").open("a", encoding="utf-8") as file:
                file.write(lines.pop()[0] + "\n")
        return (text for text, _ in lines)

    def _read(self, path: Path, warnings: list[Problem]) -> Iterator[tuple[str, Record | None]]:
        """Each line with its record, which is None for a torn last line."""
        file = f"reviews/{path.name}"
        data = read_bytes(path, file, limits.LEDGER_BYTES)
        if data.startswith(b"{") and not data.rstrip().endswith(b"}"):
            # The tear may be in the middle of a character.
            whole, newline, torn = data.rstrip(b"\0").rpartition(b"\n")
            data = whole + newline + torn.decode(errors="ignore").encode() if b"\0" not in data[:2] else data
        lines = decode(data, file).rstrip("\0\n\t ").split("\n")
        for number, text in enumerate(lines, 1):
            if text.startswith("<<<<<<<"):
                message = "git conflict markers: both sides are read, and the next decision removes the markers"
                warnings.append(Problem(Position(file, number), "ledger", message, Severity.WARNING))
            if not text.strip() or text.startswith(_CONFLICT_MARKERS):
                continue
            if garbling(text):
                message = "this record looks garbled by a wrong encoding; restore it from git, or retype it"
                warnings.append(Problem(Position(file, number), "garbled", message, Severity.WARNING))
            try:
                yield text, _parse(text.lstrip("\ufeff"), Position(file, number))
            except json.JSONDecodeError as error:
                if number < len(lines):
                    message = f"this record is damaged ({error.msg}); restore the line from git, or delete it"
                    raise SourceError.at(Position(file, number, error.colno), "ledger", message) from None
                message = "the last record is cut short and does not count; make that decision again"
                warnings.append(Problem(Position(file, number), "ledger", message, Severity.WARNING))
                yield text, None


def _parse(text: str, position: Position) -> Record:
    try:
        record = _validator().validate_json(text)
        version, fault = record.version, _fault(record)
    except ValidationError as error:
        detail = error.errors()[0]
        fields = json.loads(text) if text.count("[") + text.count("{") < 900 else None
        version = fields.get("version", 0) if isinstance(fields, dict) else 0
        record, fault = None, f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}"
    if isinstance(version, int) and version > LEDGER_VERSION:
        raise SourceError.at(position, "ledger", f"this is a version {version} record from a newer voicebake; upgrade")
    if fault or not record:
        raise SourceError.at(position, "ledger", f"this is not a ledger record ({fault}); restore the line from git")
    if record.base.isascii() and (record.voiced or "").isascii():
        return record
    # An editor may have decomposed the accents.
    return replace(record, base=canonical(record.base), voiced=record.voiced and canonical(record.voiced))


def _fault(record: Record) -> str | None:
    if not record.by.strip():
        return "it names no person"
    return "it approves no text" if record.decision is Decision.APPROVE and not record.voiced else None


def _line(record: Record) -> str:
    return json_line(asdict(record))
