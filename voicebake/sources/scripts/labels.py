"""A script's columns, tags and comments to line fields. Most are the game's own, and are passed over."""

import difflib
import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from pydantic import ValidationError

from voicebake.domain import Position, Severity, Tell, Trust, member_spelt
from voicebake.errors import Problem
from voicebake.sources.fields import snake_case
from voicebake.sources.scripts.lines import Labels
from voicebake.sources.validation import describe_all
from voicebake.sources.zone_schema import LineSpec

_FIELDS = [name for name in LineSpec.model_fields if name not in ("id", "text")]
_FLAGS = ("anchor", "relationship_specific")
# Overlooking one of these would send a line to the model that its writer kept back.
_PROTECTIVE = ("trust", *_FLAGS)


class LabelReader:
    """For one file. It reports a doubtful name once."""

    def __init__(self, columns: Mapping[str, str], ignore_fields: Collection[str], problems: list[Problem]) -> None:
        self._renamed = {_spelt(name): field for field, name in columns.items()}
        self._ignored, self._problems = {*map(_spelt, ignore_fields)}, problems
        self._reported: set[str] = set()

    def read(self, labels: Labels, position: Position) -> tuple[list[str], LineSpec | None]:
        """The speakers named, and the fields in a record that has no real text. None if they are faulty."""
        speakers, fields = [], set[tuple[str, str]]()
        for typed, value in labels:
            name = self._renamed.get(_spelt(typed), _spelt(typed))
            says_secret = value.lower() == Trust.SECRET
            if name == "speaker":
                speakers.append(value)
            elif name in self._ignored and not (says_secret and _resembled(name) == "trust"):
                continue
            elif name in _FIELDS:
                fields.add((name, value))
            else:
                self._doubt(typed, _resembled(name), says_secret, position)
        spec = _record(frozenset(fields))
        if isinstance(spec, str):
            self._problems.append(Problem(position, "schema", spec))
            return speakers, None
        return speakers, spec

    def _doubt(self, typed: str, field: str | None, says_secret: bool, position: Position) -> None:
        if (field or says_secret) and typed not in self._reported:
            self._reported.add(typed)
            message = (
                f"'{typed[:60]}' is not read, and may be meant as `{field or 'trust'}`; rename it, map it under the "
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
    return typed.lower()
