"""Finds a secret's words inside other text, and keeps them out of prompts and messages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from voicebake.domain import Line, Npc, Position, Zone
from voicebake.errors import Problem
from voicebake.language.english import FUNCTION_WORDS
from voicebake.language.look_alikes import as_it_looks
from voicebake.language.markup import context_prefix
from voicebake.language.text import wording
from voicebake.plan.stray_fields import meant_as_secret, protection_in, stray_field

WITHHELD = "(withheld: it holds a secret)"

# A shorter secret counts only as a whole text: two words turn up by chance.
_OPENING_WORDS = 3
# One sentence of a longer secret counts from this size, which "I cannot talk about it" does not reach.
_SENTENCE_WORDS, _SENTENCE_CONTENT_WORDS = 5, 3
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")
_TAG = re.compile(r"</?\w[^<>]*>|\[/?\w+(?:=[^\]]*)?\]")
_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_QUOTATION = re.compile(r"(?<!\w)'.*'", re.DOTALL)

Words = tuple[str, ...]


class Secrets:
    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self._by_opening: dict[Words, dict[int, dict[Words, Line]]] = defaultdict(dict)
        self._first_words: set[str] = set()
        self._places: set[tuple[str, int]] = set()
        for line in lines:
            is_secret = line.is_secret or protection_in(line.direction) == "trust"
            if text := line.text if is_secret else meant_as_secret(line.text):
                self._places.update(occurrence.position[:2] for occurrence in line.occurrences)
                for words in filter(None, [*_readings(text), *_telling_sentences(text)]):
                    self._by_opening[words[:_OPENING_WORDS]].setdefault(len(words), {}).setdefault(words, line)
                    self._first_words.add(words[0])

    @classmethod
    def of(cls, zones: Iterable[Zone], unvoiced: Iterable[Line] = ()) -> "Secrets":
        """A script's secret is one whoever says it, so the lines that no NPC has count too."""
        return cls([*(line for zone in zones for npc in zone.npcs for line in npc.lines), *unvoiced])

    def found_in(self, text: str) -> Line | None:
        """In any case, spacing and punctuation, and through markup."""
        for words in _readings(text) if self._by_opening else ():
            for start, word in enumerate(words[: max(len(words) - _OPENING_WORDS + 1, 1)]):
                if word not in self._first_words:
                    continue
                for length, secrets in self._by_opening.get(words[start : start + _OPENING_WORDS], {}).items():
                    if secret := secrets.get(words[start : start + length]):
                        return secret
        return None

    def found_in_phrase(self, text: str) -> Line | None:
        """For a mood or an item of a word list, where a single word gives nothing away."""
        return self.found_in(text) if re.search(r"\w\W+\w", text) else None

    def is_at(self, position: Position) -> bool:
        return position[:2] in self._places

    def shown(self, text: str) -> str:
        return WITHHELD if self.found_in(text) else text

    def discreet(self, problem: Problem) -> Problem:
        """Messages reach CI logs, so one about a secret does not quote it."""
        quoted = _QUOTATION.search(problem.message)
        if quoted and (self.found_in_phrase(quoted[0]) or (self.is_at(problem.position) and " " in quoted[0])):
            return replace(problem, message=problem.message.replace(quoted[0], WITHHELD))
        return problem

    def as_prompted(self, npc: Npc) -> Npc:
        """The NPC without any description that holds a secret, or that may have swallowed one with a field."""
        held = {name for name, text in descriptions(npc) if self.found_in_phrase(text) or stray_field(text)}
        if not held:
            return npc
        markers = replace(
            npc.markers,
            speech_register="plain" if "speech_register" in held else npc.markers.speech_register,
            filler_words=() if "filler_words" in held else npc.markers.filler_words,
            greeting="" if "greeting" in held else npc.markers.greeting,
        )
        return replace(
            npc,
            markers=markers,
            mood=None if "mood" in held else npc.mood,
            role=None if "role" in held else npc.role,
            voice=None if "voice" in held else npc.voice,
            traits=() if "traits" in held else npc.traits,
            examples=() if "examples" in held else npc.examples,
        )

    def line_as_prompted(self, line: Line) -> Line:
        """The line without its direction, if that holds a secret."""
        return replace(line, direction=None) if line.direction and self.found_in_phrase(line.direction) else line

    def listed_id(self, line: Line) -> str | None:
        """The id to print beside a line. One from a PO file or a Godot table may be a text, and so a secret."""
        if not line.id or line.text in (line.id.strip(), line.id.partition("|")[2].strip()):
            return None
        may_be_its_words = line.is_secret and (" " in line.id or line.text in line.id)
        return None if may_be_its_words or self.found_in_phrase(line.id.replace("_", " ")) else line.id


def descriptions(npc: Npc) -> list[tuple[str, str]]:
    """The free text about an NPC that a template can put in a prompt, each with its field."""
    return [
        ("mood", npc.mood or ""),
        ("role", npc.role or ""),
        ("voice", npc.voice or ""),
        *(("traits", text) for text in (*npc.traits, " ".join(sorted(npc.traits)), " ".join(npc.traits))),
        *(("examples", text) for example in npc.examples for text in (example.base or "", example.voiced)),
        ("speech_register", npc.markers.speech_register),
        ("filler_words", ", ".join(npc.markers.filler_words)),
        ("greeting", npc.markers.greeting),
    ]


def _readings(text: str) -> Iterator[Words]:
    """With and without what looks like markup, since brackets may hold words too."""
    text = as_it_looks(text)
    spoken = _ESCAPED_SPACE.sub(" ", _TAG.sub("", text.removeprefix(context_prefix(text))))
    for form in dict.fromkeys((text, spoken)):
        yield tuple(wording(form.replace("_", " ")).replace("'", "").split())


def _telling_sentences(text: str) -> Iterator[Words]:
    for sentence in _SENTENCE_END.split(text):
        stems = [word.partition("'")[0] for word in wording(sentence).split() if not word.endswith("n't")]
        if sum(stem not in FUNCTION_WORDS for stem in stems) >= _SENTENCE_CONTENT_WORDS:
            yield from (words for words in _readings(sentence) if len(words) >= _SENTENCE_WORDS)
