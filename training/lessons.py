"""What the adapter learns from: written pairs, and its own takes once they are labelled."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from training import corpus
from voicebake.evaluation.blind import GOOD_VOICE
from voicebake.keys import draw
from voicebake.tuning.lessons import Lesson

_MOST_WORSE_TAKES = 2


def written_pairs(share: range) -> list[Lesson]:
    """A share is in hundredths, by the base text, so that a line's speakers and tells stay together."""
    rows = [row for file in sorted((corpus.FOLDER / "pairs").glob("*.tsv")) for row in corpus.rows(file)]
    cultures = corpus.project().sources.cultures
    return [
        Lesson(corpus.entry_of(row | {"fillers": _fillers(row, cultures[row["culture"]].fillers)}), row["voiced"])
        for row in rows
        if draw(row["base"]) % 100 in share
    ]


def _fillers(row: dict[str, str], pool: Sequence[str]) -> str:
    """Two fillers for the row's speaker. They hold any that it uses, so the model learns to keep to an NPC's own."""
    said, given = (set(re.split(r"[,.!?] ?", row[column].lower())) for column in ("voiced", "base"))
    drawn = sorted(pool, key=lambda filler: (filler not in said - given, draw(row["base"], filler)))[:2]
    return "/".join(sorted(drawn, key=lambda filler: draw(filler, row["base"]))) if row["kind"] == "dialogue" else ""


def with_worse_takes(lessons: list[Lesson], number: int) -> Iterator[Lesson]:
    """The lessons, with the takes of a round that did harm. A good take stands in for the written line.

    Beside a take of its own the model sees just what went wrong, where a written line differs in every way.
    """
    takes = defaultdict(list)
    for take in sorted(
        corpus.rows(corpus.FOLDER / "rounds" / f"practice-{number}.tsv"), key=lambda t: float(t["surprise"])
    ):
        takes[tuple(corpus.row_of(corpus.entry_of(take)).values())].append(take)
    for entry, voiced, _ in lessons:
        own = takes[tuple(corpus.row_of(entry).values())]
        worse = [take["take"] for take in own if "0" in (take["faithful"], take["natural"])]
        good = [take["take"] for take in own if take["take"] not in worse and int(take["voice"]) >= GOOD_VOICE]
        yield Lesson(entry, good[0] if good and worse else voiced, tuple(worse[:_MOST_WORSE_TAKES]))
