"""The field types and the base class of everything that pydantic reads from users."""

import difflib
import re
from enum import StrEnum
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from voicebake import limits
from voicebake.domain import Access, Affect, Kind, SecretSeverity, Tell, Trust, member_spelt
from voicebake.errors import suggest
from voicebake.language.text import canonical

Item = TypeVar("Item")


class Blank(str):
    """An unquoted `null`, `~` or nothing: absent where a field is optional, and as typed where it is not."""


def snake_case(spelling: str) -> str:
    return re.sub(r"[-\s]+", "_", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", spelling.strip())).lower()


def any_spelling(choices: type[StrEnum]) -> BeforeValidator:
    def read(value: object) -> StrEnum:
        if isinstance(value, str) and (member := member_spelt(choices, value)):
            return member
        raise ValueError(f"unknown value '{str(value)[:60]}'; {suggest(str(value), choices)}")

    return BeforeValidator(read)


def _text(value: str) -> str:
    if len(value) > limits.LINE_CHARACTERS:
        raise ValueError(f"is over {limits.LINE_CHARACTERS:,} characters; split it into shorter lines")
    if not (text := canonical(value)):
        raise ValueError("is empty; write the text or remove the entry")
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("holds a NUL or half of a character; retype it")
    return text


def edges_of(typed: str) -> tuple[str, str]:
    """The white space that `Text` drops at either end."""
    return typed[: len(typed) - len(typed.lstrip())], typed[len(typed.rstrip()) :]


def _identifier(value: str) -> str:
    if len(value) > limits.NAME_CHARACTERS or not re.fullmatch(r"\w[\w .'-]*", value) or ".." in value:
        raise ValueError(
            f"'{value[:60]}' cannot be an id; use up to {limits.NAME_CHARACTERS} letters, digits, '-' and '_'"
        )
    return value


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str) else value


Text = Annotated[str, AfterValidator(_text)]
Identifier = Annotated[Text, AfterValidator(_identifier)]
Many = Annotated[tuple[Item, ...], BeforeValidator(_one_or_many)]
Length = Annotated[int, Field(gt=0)]
AnyKind = Annotated[Kind, any_spelling(Kind)]
AnyAccess = Annotated[Access, any_spelling(Access)]
AnyTrust = Annotated[Trust, any_spelling(Trust)]
AnyAffect = Annotated[Affect, any_spelling(Affect)]
AnyTell = Annotated[Tell, any_spelling(Tell)]
AnySeverity = Annotated[SecretSeverity, any_spelling(SecretSeverity)]


class Schema(BaseModel):
    """Unknown fields are errors, since a misspelt `trust` would send a secret to the model."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True)
    # Fields that protect nothing, under names that a game may use for its own data. `ignore_fields` wins over them.
    ignorable: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _drop_absent_and_ignored(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        fields = cls.model_fields
        ignored = (info.context or {}).get("ignore_fields", ())
        kept = {}
        for name, value in data.items():
            if name in fields and (value is None or isinstance(value, Blank)) and not fields[name].is_required():
                continue
            if name in ignored and not difflib.get_close_matches(
                snake_case(name), fields.keys() - cls.ignorable, n=1, cutoff=0.8
            ):
                continue
            kept[name] = value
        return kept
