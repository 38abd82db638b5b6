"""What the game may send. No field holds a prompt, and an unknown one is refused."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from voicebake import limits
from voicebake.domain import Kind
from voicebake.sources.config import Seed
from voicebake.sources.fields import AnyKind, AnyTell, Identifier, Many, Schema, Text
from voicebake.sources.zone_schema import LineSpec, NpcSpec

Priority = Annotated[int, Field(strict=True, ge=-(2**63), lt=2**63)]
MISS_PRIORITY = 100
_MOST_EXAMPLES = 3


class RequestLine(LineSpec):
    kind: AnyKind = Kind.DIALOGUE
    tell: AnyTell | None = None
    semantic_core: Text | None = None
    trigger_type: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _tell_behaviors_as_in_sources(cls, data: Any) -> Any:
        if isinstance(data, dict) and "behavior" in data and "text" not in data:
            return {"text" if name == "behavior" else name: value for name, value in data.items()} | {"kind": Kind.TELL}
        return data


class Utterance(Schema):
    npc: NpcSpec
    line: RequestLine

    @model_validator(mode="after")
    def _holds_no_instructions(self) -> Self:
        """These few words are the only free text, besides the line, that reaches a prompt."""
        npc, markers = self.npc, self.npc.cultural_markers
        phrases = [npc.mood, npc.voice, ", ".join(npc.traits), self.line.direction]
        phrases += [markers.speech_register, markers.greeting, ", ".join(markers.filler_words or ())]
        phrases += [text for example in npc.examples for text in (example.base, example.voiced)]
        if any(len(phrase) > limits.NAME_CHARACTERS or "\n" in phrase for phrase in phrases if phrase):
            raise ValueError(
                "voice, traits, direction, each text of examples, "
                f"mood and each of cultural_markers take one line of up to {limits.NAME_CHARACTERS} characters"
            )
        if len(npc.examples) > _MOST_EXAMPLES:
            raise ValueError(f"an NPC takes up to {_MOST_EXAMPLES} examples")
        return self


def _name_of(value: object) -> object:
    return value.get("name") if isinstance(value, dict) else value


class InZone(Schema):
    seed: Seed
    culture: Identifier
    zone: Identifier
    glossary: Many[Text] = ()
    other_npcs: Many[Annotated[Text, BeforeValidator(_name_of)]] = ()

    def utterances(self) -> Iterator[Utterance]:
        yield from ()


class Get(InZone, Utterance):
    priority: Priority = MISS_PRIORITY

    def utterances(self) -> Iterator[Utterance]:
        yield self


class Enqueue(InZone):
    lines: tuple[Utterance, ...]
    priority: Priority = 0

    def utterances(self) -> Iterator[Utterance]:
        yield from self.lines


class Cancel(Schema):
    zone: Identifier


class Prioritize(Cancel):
    priority: Priority


class Bare(Schema):
    pass
