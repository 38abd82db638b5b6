"""What a round of labelled takes teaches the adapter: which take of a line to write, and which not to."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from training import corpus
from voicebake.domain import Entry, Turn
from voicebake.prompts.renderer import Renderer
from voicebake.tuning.lessons import Conversation, Lesson

_FAULTY, _GOOD = -1, 2
_MOST_CONTRASTS_A_LINE = 3
_STAND_IN_EXAMPLES = 4

Row = dict[str, str]


class Contrast(NamedTuple):
    better: Conversation
    worse: Conversation


def _worth(take: Row) -> int:
    """Voice counts for nothing in a take that a bake would not choose."""
    if not take["faithful"] == take["natural"] == "1":
        return _FAULTY
    return int(take["voice"]) if take.get("accounted") == "1" else 0


def takes_by_line(number: int) -> list[list[Row]]:
    """Best first."""
    by_line = defaultdict(list)
    for take in corpus.rows(corpus.FOLDER / "judge" / f"round-{number}.tsv"):
        by_line[tuple(corpus.row_of(corpus.entry_of(take)).values())].append(take)
    return [sorted(takes, key=lambda take: (-_worth(take), float(take["surprise"]))) for takes in by_line.values()]


def good_takes(lines: Sequence[list[Row]]) -> list[Lesson]:
    return [Lesson(corpus.entry_of(best), best["take"]) for best, *_ in lines if _worth(best) >= _GOOD]


def contrasts(lines: Sequence[list[Row]], written: Sequence[Lesson], renderer: Renderer) -> Iterator[Contrast]:
    """A faulty take loses even to a plain one, since fidelity wins any conflict."""
    for best, *others in lines:
        prompt = prompt_of(corpus.entry_of(best), written, renderer)
        worse = [take for take in reversed(others) if _worth(take) < min(_worth(best), _GOOD)]
        for take in worse[:_MOST_CONTRASTS_A_LINE]:
            if _worth(best) >= _GOOD or _worth(take) == _FAULTY:
                yield Contrast(*((*prompt, Turn("assistant", side["take"])) for side in (best, take)))


def prompt_of(entry: Entry, written: Sequence[Lesson], renderer: Renderer) -> Conversation:
    """As in a bake. A culture that exists only for training has no examples, so written pairs stand in."""
    turns = renderer.render(entry).turns
    if any(turn.role == "assistant" for turn in turns):
        return turns
    own = [
        lesson
        for lesson in written
        if (lesson.entry.npc.culture, lesson.entry.line.kind) == (entry.npc.culture, entry.line.kind)
        and lesson.entry.line.text != entry.line.text
    ]
    examples = random.Random(entry.npc.culture).sample(own, min(len(own), _STAND_IN_EXAMPLES))
    shown = [turn for e in examples for turn in (renderer.render(e.entry).turns[-1], Turn("assistant", e.voiced))]
    return (*turns[:-1], *shown, turns[-1])
