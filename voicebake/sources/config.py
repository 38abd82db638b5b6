"""voicebake.toml."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from voicebake.domain import Kind, Position
from voicebake.errors import Problem, SourceError
from voicebake.sources.fields import AnyKind, Identifier, Many, Schema, Text
from voicebake.sources.validation import describe
from voicebake.system.files import read_text

CONFIG_NAME = "voicebake.toml"

Seed = Annotated[int, Field(ge=0, lt=2**64, strict=True)]
Share = Annotated[float, Field(ge=0, le=1)]


def _pattern(source: str) -> str:
    try:
        matches_nothing = re.compile(source).match("") is not None
    except re.error as error:
        raise ValueError(f"'{source}' is not a regular expression ({error}); escape brackets with \\") from None
    if matches_nothing:
        raise ValueError(f"'{source}' matches empty text; make it need at least one character")
    return source


def _singular(value: object) -> object:
    return value.removesuffix("s") if isinstance(value, str) else value


def _dotted(value: object) -> object:
    """TOML reads an unquoted `epistemic.swap` as a table within a table."""
    if not isinstance(value, dict):
        return value
    flat: dict[str, object] = {}
    for name, inner in value.items():
        flat |= (
            {f"{name}.{check}": level for check, level in inner.items()} if isinstance(inner, dict) else {name: inner}
        )
    return flat


class SourceOptions(Schema):
    ignore_fields: Many[Text] = ()


class Generation(Schema):
    candidates: int = Field(default=4, ge=1, le=8)
    attempts: int = Field(default=2, ge=1, le=10)
    temperature: float = Field(default=0.7, ge=0, le=2)


class CheckOptions(Schema):
    entailment: bool = True
    placeholders: Many[Annotated[str, AfterValidator(_pattern)]] = ()
    severity: Annotated[dict[str, Literal["error", "warning", "note", "off"]], BeforeValidator(_dotted)] = {}


class Budget(Schema):
    behavior: int = Field(default=500, gt=0)
    dialogue: int = Field(default=750, gt=0)

    def of(self, kind: Kind) -> int:
        return self.dialogue if kind is Kind.DIALOGUE else self.behavior


class EvalOptions(Schema):
    min_pass_rate: Share = 0.0


class Config(Schema):
    seed: Seed
    model: Text = "smollm2-1.7b"
    profile: Identifier = "recast"
    kinds: Many[Annotated[AnyKind, BeforeValidator(_singular)]] = (Kind.DIALOGUE, Kind.BEHAVIOR)
    sources: SourceOptions = SourceOptions.model_construct()
    generation: Generation = Generation.model_construct()
    checks: CheckOptions = CheckOptions.model_construct()
    budgets: dict[str, Budget] = {}
    eval: EvalOptions = EvalOptions.model_construct()


def read_config(root: Path) -> Config:
    text = read_text(root / CONFIG_NAME, CONFIG_NAME)
    try:
        return Config.model_validate(tomllib.loads(text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r" \(at line (\d+), column (\d+)\)", str(error))
        position = Position(CONFIG_NAME, *map(int, place.groups() if place else ()))
        cause = str(error).replace(place[0], "") if place else str(error)
        raise SourceError.at(
            position, "syntax", f'{cause}; write name = value, with text in straight "quotes"'
        ) from None
    except ValidationError as error:
        raise SourceError(
            Problem(locate(text, detail["loc"]), "schema", describe(detail, Config)) for detail in error.errors()
        ) from None


def locate(text: str, path: Sequence[str | int]) -> Position:
    """tomllib keeps no positions, so this looks for each name in turn."""
    offset = 0
    for name in path:
        if match := re.compile(rf"^[^#\n]*?(?<![\w-]){re.escape(str(name))}[\"']?\s*[=.\]]", re.M).search(text, offset):
            offset = match.start()
    return Position(CONFIG_NAME, text.count("\n", 0, offset) + 1)
