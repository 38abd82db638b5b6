"""What the files in cultures/ hold. A pack carries these records as they are."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import Field, ValidationInfo, field_validator, model_validator

from voicebake.domain import Access, Affect, Kind
from voicebake.errors import suggest
from voicebake.language.spelling import letters_of
from voicebake.sources.fields import AnyAccess, AnyAffect, AnyKind, AnyTell, Identifier, Many, Schema, Text


class Blocklist(Schema):
    topic: Text
    """Completes the finding "adds 'X', which is ..."."""
    terms: Many[Text] = ()
    titles: Many[Text] = ()
    """Blocked only when used as someone's title."""


class Example(Schema):
    base: Text
    voiced: Text
    kind: AnyKind = Kind.DIALOGUE
    access: AnyAccess = Access.PUBLIC
    tell: AnyTell | None = None
    affect: AnyAffect = Affect.NEUTRAL


class Culture(Schema):
    id: Identifier
    name: Text
    voice: Text
    """How dialogue sounds, in a sentence or two."""
    behavior_style: Text = "Plain, visible action with no comment."
    principles: Many[Text] = ()
    contractions: bool = True
    articles: bool = True
    """False for speakers who leave out a, an and the."""
    closing_tags: Many[Text] = ()
    """What a speaker often ends a line on, after a comma."""
    negations: dict[Text, Text] = {}
    """The culture's own words of denial, each with what it means, as in nowt: nothing."""
    registers: Many[Text] = ("plain",)
    """The pool that an NPC's speech_register is drawn from."""
    fillers: Many[Text] = ()
    greetings: Many[Text] = ()
    farewells: Many[Text] = ()
    friendly_farewells: Many[Text] = ()
    oaths: Many[Text] = ()
    """Allowed at high affect only, exactly as written."""
    oath_words: Many[Text] = ()
    """Exclaiming with one of these outside a listed oath is an invented oath."""
    address: Many[Text] = ()
    """What a speaker may call the listener."""
    forbidden_address: Many[Text] = ()
    allowed_tones: Many[Text] = ()
    """Tones that these people may use although an access tier bars them, such as servile for "Might I"."""
    blocked: tuple[Blocklist, ...] = ()
    diction: dict[Text, Many[Text]] = {}
    """Base wording, and what a speaker may say for it."""
    behavior_diction: dict[Text, Many[Text]] = {}
    """The same, for the verbs of behaviors."""
    examples: tuple[Example, ...] = ()
    beats: dict[AnyTell, Many[Text]] = {}
    """Closing sentences that make a tell audible without adding a fact."""


class Tier(Schema):
    feel: Text
    never: Text
    bars: Many[Text] = ()
    """Tones that a voicing must not add."""
    keeps: Many[Text] = ()
    """Tones whose words a voicing must not lose."""


@cache
def _defaults() -> dict[str, Any]:
    text = Path(__file__).with_name("default_setting.yaml").read_text("utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _by_default(name: str) -> Any:
    return Field(default_factory=lambda: _defaults()[name], validate_default=True)


class Setting(Schema):
    prohibitions: Many[Text] = ()
    technology: Many[Text] = ()
    glossary: Many[Text] = ()
    traits: dict[Text, Text] = _by_default("traits")
    access: dict[AnyAccess, Tier] = _by_default("access")
    tells: dict[AnyTell, Text] = _by_default("tells")
    blocked: tuple[Blocklist, ...] = ()
    innocent: Many[Text] = ()
    swearing: Many[Text] = ()
    tones: dict[Text, Many[Text]] = _by_default("tones")
    feelings: Many[Text] = _by_default("feelings")
    invitations: Many[Text] = _by_default("invitations")
    synonyms: tuple[Many[Text], ...] = ()
    opposites: tuple[Many[Text], ...] = _by_default("opposites")

    @field_validator("traits", "access", "tells", "tones", mode="before")
    @classmethod
    def _with_the_other_defaults(cls, given: object, info: ValidationInfo) -> object:
        """A table that names some rows keeps the default for the rest."""
        if not isinstance(given, dict):
            return given
        # Tones are named exactly, and the rest in any spelling.
        spelt = str if info.field_name == "tones" else letters_of
        named, rows = {spelt(str(name)) for name in given}, _defaults()[str(info.field_name)]
        return given | {name: row for name, row in rows.items() if spelt(name) not in named}

    @model_validator(mode="after")
    def _names_known_tones(self) -> Self:
        for name, tier in self.access.items():
            for tone in (*tier.bars, *tier.keeps):
                if tone not in self.tones:
                    raise ValueError(f"access.{name} names the unknown tone '{tone}'; {suggest(tone, self.tones)}")
        return self

    def allowing(self, tones: Collection[str]) -> Self:
        """The same setting, but with no tier that bars these tones."""
        access = {
            name: tier.model_copy(update={"bars": tuple(tone for tone in tier.bars if tone not in tones)})
            for name, tier in self.access.items()
        }
        return self.model_copy(update={"access": access})
