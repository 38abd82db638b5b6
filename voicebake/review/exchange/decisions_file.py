"""What the review page saves or posts: a JSON object with a row for each decision."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from voicebake import limits
from voicebake.domain import Position
from voicebake.errors import Problem, SourceError, suggest
from voicebake.review.exchange.submissions import Submission
from voicebake.system.files import decode_own, read_bytes

MARKER, VERSION = "voicebake_decisions", 1

_SAVE_AGAIN = "mend it, or save the file again from the review page"
_ROWS_START = re.compile(r'"decisions"\s*:\s*\[\s*')
_BETWEEN_ROWS = re.compile(r"\s*,?\s*")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def _text(value: object) -> object:
    if isinstance(value, str) and _HALF_A_CHARACTER.search(value):
        raise ValueError("it holds half of a character")
    return "" if value is None else value


_Text = Annotated[str, BeforeValidator(_text)]


class _Row(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, str_strip_whitespace=True)

    key: _Text
    stamp: _Text
    decision: _Text
    voiced: _Text
    base: _Text = ""
    note: _Text = ""
    override: _Text = ""
    # When the reviewer last changed the row, as JavaScript writes it. Times in this one form sort as text.
    at: Annotated[str, Field(pattern=r"^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z)?$")] = ""
    # Only to name the row in messages.
    npc: _Text = ""
    id: _Text = ""


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    voicebake_decisions: int
    reviewer: _Text = ""
    decisions: list[Any]


class DecisionsFile(NamedTuple):
    reviewer: str
    rows: list[Submission]


def exact(text: str) -> tuple[str]:
    """The forms in which text comes back. Unlike a spreadsheet, JSON alters none."""
    return (text,)


def is_decisions_file(path: Path) -> bool:
    """Mail and downloads rename files, so the content counts too."""
    if path.suffix.lower() == ".json":
        return True
    return f'"{MARKER}"'.encode() in read_bytes(path, str(path), limits.SHEET_BYTES)[:200].replace(b"\0", b"")


def read_decisions(path: Path) -> DecisionsFile:
    return parse_decisions(read_bytes(path, str(path), limits.SHEET_BYTES), str(path))


def parse_decisions(data: bytes, name: str) -> DecisionsFile:
    text = decode_own(data, name)
    file, rows, problems = _file(text, name), [], []
    for position, fields in zip(_row_positions(text, name), file.decisions, strict=False):
        try:
            row = _Row.model_validate(fields)
            rows.append(Submission(position, **row.model_dump(exclude={"stamp"}), stamp=row.stamp.lower()))
        except ValidationError as error:
            problems.append(_problem(position, error, _Row))
    if problems:
        raise SourceError(problems[:20])
    return DecisionsFile(file.reviewer, rows)


def _file(text: str, name: str) -> _File:
    start = Position(name)
    try:
        fields = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        message = f"this is damaged or cut short ({error.msg}); {_SAVE_AGAIN}"
        raise SourceError.at(Position(name, error.lineno, error.colno), "decisions", message) from error
    except (ValueError, RecursionError) as error:
        raise SourceError.at(start, "decisions", f"this cannot be read ({error}); {_SAVE_AGAIN}") from error
    if not isinstance(fields, dict) or MARKER not in fields:
        raise SourceError.at(start, "decisions", "this is not a decisions file; Save on the review page writes one")
    if isinstance(version := fields[MARKER], int) and version > VERSION:
        raise SourceError.at(start, "decisions", f"this is a version {version} file from a newer voicebake; upgrade")
    try:
        return _File.model_validate(fields)
    except ValidationError as error:
        raise SourceError([_problem(start, error, _File)]) from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"'{name[:40]}' is given twice" + (f" for {fields['key']}" if "key" in fields else ""))
    return fields


def _row_positions(text: str, name: str) -> Iterator[Position]:
    """The json module reports no positions, so each row is stepped over once more. It never ends first."""
    decoder, line, counted = json.JSONDecoder(), 1, 0
    gap = _ROWS_START.search(text)
    while gap:
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        yield Position(name, line, counted - text.rfind("\n", 0, counted))
        try:
            gap = _BETWEEN_ROWS.match(text, decoder.raw_decode(text, counted)[1])
        except json.JSONDecodeError:
            break
    while True:
        yield Position(name, line)


def _problem(position: Position, error: ValidationError, model: type[BaseModel]) -> Problem:
    detail = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
    field = str(detail["loc"][0])[:40] if detail["loc"] else ""
    if detail["type"] == "extra_forbidden":
        return Problem(position, "decisions", f"unknown field '{field}'; {suggest(field, model.model_fields)}")
    fault = f"'{field}': {detail['msg']}" if field else "a decision is an object in braces"
    return Problem(position, "decisions", f"{fault}; {_SAVE_AGAIN}")
