"""What the files in cultures/ hold. A pack carries these records as they are."""

from typing import Self

from pydantic import model_validator

from voicebake.domain import Access, Affect, Kind, Tell
from voicebake.errors import suggest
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


class Setting(Schema):
    prohibitions: Many[Text]
    technology: Many[Text] = ()
    glossary: Many[Text] = ()
    traits: dict[Text, Text] = {}
    access: dict[AnyAccess, Tier]
    tells: dict[AnyTell, Text]
    blocked: tuple[Blocklist, ...] = ()
    innocent: Many[Text] = ()
    swearing: Many[Text] = ()
    tones: dict[Text, Many[Text]] = {}
    feelings: Many[Text] = ()
    invitations: Many[Text] = ()
    synonyms: tuple[Many[Text], ...] = ()
    opposites: tuple[Many[Text], ...] = ()

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if missing := [*(set(Access) - set(self.access)), *(set(Tell) - set(self.tells))]:
            raise ValueError(f"access and tells must describe every value; add {', '.join(sorted(missing))}")
        for name, tier in self.access.items():
            for tone in (*tier.bars, *tier.keeps):
                if tone not in self.tones:
                    raise ValueError(f"access.{name} names the unknown tone '{tone}'; {suggest(tone, self.tones)}")
        return self
