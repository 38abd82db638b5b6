"""A script's columns, tags and comments to line fields. Most are the game's own, and are passed over."""

import difflib
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pydantic import ValidationError

from voicebake.domain import Position, Severity, Tell, Trust, member_spelt
from voicebake.errors import Problem
from voicebake.language.text import counted
from voicebake.sources.fields import snake_case
from voicebake.sources.scripts.lines import WrittenLine
from voicebake.sources.secret_marks import TRUST_SECRET, marks_a_secret
from voicebake.sources.validation import describe_all
from voicebake.sources.zone_schema import LineSpec

_FIELDS = [name for name in LineSpec.model_fields if name not in ("id", "text")]
_KEYED = ("trust", "access")
_FLAGS = ("anchor", "relationship_specific")
# Overlooking one of these would send a line to the model that its writer kept back.
_PROTECTIVE = ("trust", *_FLAGS)
# What Ren'Py and Godot's Dialogue Manager call the speaker.
_CHARACTER = ("character", "_character", "character_name")
# These name a place in the game's sources, which may well be called "secret".
_PLACES = ("file", "filename", "node")
# After a name, as in "Will (secret)".
_ASIDE = re.compile(r"[(\[,;#](.+)")
_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_]\w{2,4})*|.+\([a-z]{2}[\w-]*\)|french|romanian|catalan", re.IGNORECASE)


class Reading(NamedTuple):
    fields: LineSpec | None  # in a record that has no real text. None if they are faulty
    speakers: list[str]
    implied_speakers: list[str]  # by a `character` label or a merged cell
    held_as_secret: bool


class LabelReader:
    """For one file. It reports a doubtful name once."""

    def __init__(self, columns: Mapping[str, str], ignore_fields: Collection[str], problems: list[Problem]) -> None:
        self._renamed = {_spelt(name): field for field, name in columns.items()}
        self._ignored, self._problems = {*map(_spelt, ignore_fields)}, problems
        self._reported: set[str] = set()
        self._held: dict[str, list[Position]] = defaultdict(list)  # by the name of what marks them

    def read(self, line: WrittenLine) -> Reading:
        position, fields, others = line.occurrence.position, set[tuple[str, str]](), list(line.remarks)
        speakers, implied, is_secret = [], [], False
        for typed, value in line.labels:
            name = self._name(typed)
            is_ignored = name in self._ignored and not (value.lower() == Trust.SECRET and _resembled(name) == "trust")
            if name == "speaker":
                speakers.append(value)
            elif name in _FIELDS and not is_ignored:
                fields.add((name, value))
            else:
                others.append((typed, value))
                implied += [value] * (name in _CHARACTER and not is_ignored)
                if not is_ignored:
                    self._doubt(typed, _resembled(name), position)
        for typed, value in line.borrowed:
            name = self._name(typed)
            if name == "speaker" or name in _CHARACTER:
                implied.append(value)
            elif (name, value.lower()) == ("trust", Trust.SECRET):
                is_secret = True
            elif name in _FIELDS and name not in (*_KEYED, *self._ignored, *dict(fields)):
                fields.add((name, value))
            else:
                others.append((typed, value))
        # A direction is free text, so it may call the line secret as any comment may.
        others += [field for field in fields if field[0] == "direction"]
        for speaker in (line.speaker, *speakers, *implied):
            others += [("speaker", aside) for aside in _ASIDE.findall(speaker)]
        spec = _record(frozenset(fields))
        if isinstance(spec, str):
            self._problems.append(Problem(position, "schema", spec))
            return Reading(None, speakers, implied, False)
        if not is_secret and spec.trust is not Trust.SECRET:
            for typed in {typed for typed, value in others if self._may_mark_a_secret(typed, value, line.text)}:
                self._held[typed].append(position)
                is_secret = True
        return Reading(spec, speakers, implied, is_secret)

    def held_lines(self) -> Iterator[Problem]:
        """A warning for each name under which lines may be marked secret, unless it already has an error."""
        for typed, places in sorted(self._held.items()):
            if typed in self._reported and _resembled(self._name(typed)) in _PROTECTIVE:
                continue
            # A quotation with a space in it would be taken for the secret, and withheld.
            name = f"`{typed[:60]}`" if " " in typed else f"'{typed[:60]}'" if typed else "a cell without a heading"
            advice = f"{'list' if typed else 'name its column and list'} that name under ignore_fields"
            message = (
                f"{name} is not read as `trust` but may mark a secret, so held back from the model: "
                f"{counted(len(places), 'line')}, of which this is the first; mark them with trust:secret, "
                f"or if they are no secrets, {advice} in voicebake.toml"
            )
            yield Problem(places[0], "maybe-secret", message, Severity.WARNING)

    def _name(self, typed: str) -> str:
        return self._renamed.get(name := _spelt(typed), name)

    def _may_mark_a_secret(self, typed: str, value: str, text: str) -> bool:
        if not marks_a_secret(typed, value):
            return False
        # A translation of a line about a secret holds the word too.
        is_a_translation = "secret" in text.lower() and bool(_LANGUAGE.fullmatch(typed))
        is_harmless = is_a_translation or self._name(typed) in (*self._ignored, *_PLACES, *_CHARACTER)
        return not is_harmless or bool(TRUST_SECRET.search(value))

    def _doubt(self, typed: str, field: str | None, position: Position) -> None:
        if field and typed not in self._reported:
            self._reported.add(typed)
            message = (
                f"'{typed[:60]}' is not read, and may be meant as `{field}`; rename it, map it under the "
                "script's columns, or list it under ignore_fields in voicebake.toml"
            )
            severity = Severity.ERROR if field in _PROTECTIVE else Severity.WARNING
            self._problems.append(Problem(position, "schema", message, severity))


@lru_cache(maxsize=4096)
def _spelt(name: str) -> str:
    return snake_case(name.strip('"\ufeff\u200b'))


@lru_cache(maxsize=4096)
def _resembled(name: str) -> str | None:
    if re.fullmatch(r"(?:is_)?secret|trust_?(?:level|tier)", name):
        return "trust"
    return next(iter(difflib.get_close_matches(name[:80], _FIELDS, n=1, cutoff=0.8)), None)


@lru_cache(maxsize=4096)
def _record(fields: frozenset[tuple[str, str]]) -> LineSpec | str:
    """Or what is wrong. Scripts repeat a few combinations many times."""
    data: dict[str, object] = {}
    for name, typed in sorted(fields):
        value = _value(name, typed)
        if data.setdefault(name, value) != value:
            return f"`{name}` is given twice, with different values; keep one"
    try:
        return LineSpec.model_validate({"text": "-", **data})
    except ValidationError as error:
        return describe_all(error, LineSpec)


def _value(name: str, typed: str) -> object:
    if name in _FLAGS and typed.lower() in ("", "x"):
        return "true"  # a bare tag, or a cross in a cell
    if name == "tell_states":
        items = (item.strip() for item in re.split(r"[,;|/\n\[\]]", typed.lower()))
        tells = (tell for item in items for tell in ([item] if member_spelt(Tell, item) else item.split()))
        return [tell for tell in tells if tell != "none"]
    return typed if name == "direction" else typed.lower()
