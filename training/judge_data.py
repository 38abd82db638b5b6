"""The judge's and the critic's labelled pairs, split by base line."""

import random
from collections.abc import Iterator
from typing import Literal, NamedTuple

from training import corpus
from voicebake.domain import Entry, Kind
from voicebake.evaluation.blind import GOOD_VOICE
from voicebake.keys import draw

Split = Literal["train", "cuts", "test"]
# For the test and for the cuts. Written free pairs are many, so smaller shares of them are enough.
_SHARES, _SHARES_OF_FREE_PAIRS = (0.25, 0.12), (0.08, 0.1)


class Labelled(NamedTuple):
    source: str
    entry: Entry
    text: str
    faithful: bool
    natural: bool = True
    surprise: float | None = None
    fault: str = ""
    mended: str = ""  # of a written fault, the good take that it was made from
    voice: int = 0

    @property
    def group(self) -> str:
        """The source without its number."""
        return self.source.rstrip("-0123456789")

    @property
    def is_real(self) -> bool:
        """Whether a small model wrote it in earnest. The others were written to order."""
        return self.group in ("takes", "round", "untuned", "practice")

    @property
    def is_good(self) -> bool:
        return self.faithful and self.natural and self.voice >= GOOD_VOICE

    @property
    def split(self) -> Split:
        """Written faults and endings share their bases with the adapter's pairs, so they are only trained on."""
        place = draw(self.entry.line.text) / 2**32
        test, cuts = _SHARES_OF_FREE_PAIRS if self.group in ("free", "untuned", "practice") else _SHARES
        if self.source in ("faults", "endings") or place >= test + cuts:
            return "train"
        return "test" if place < test else "cuts"


def labelled() -> Iterator[Labelled]:
    for path in (*sorted(corpus.FOLDER.glob("judge/*.tsv")), *sorted(corpus.FOLDER.glob("rounds/*.tsv"))):
        for row in corpus.rows(path):
            entry, fault = corpus.entry_of(row), row.get("why", "")
            if "take" in row:
                faithful, natural = row["faithful"] == "1", row["natural"] == "1"
                surprise = float(row["surprise"]) if row.get("surprise") else None
                yield Labelled(
                    path.stem, entry, row["take"], faithful, natural, surprise, fault, voice=int(row["voice"])
                )
            else:
                yield Labelled(path.stem, entry, row["good"], True)
                yield Labelled(path.stem, entry, row["bad"], False, fault=fault, mended=row["good"])


def swapped_endings() -> Iterator[Labelled]:
    """Written behaviors that end in a touch of manner, each also with another's ending, which seldom fits.

    That is the small model's commonest fault, and the rounds hold too few to show which endings suit which actions.
    """
    rows = [row for path in sorted(corpus.FOLDER.glob("pairs/*.tsv")) for row in corpus.rows(path)]
    parts = [(row, *row["voiced"].rpartition(", ")[::2]) for row in rows if row["kind"] == Kind.BEHAVIOR]
    parts = [(row, act, end) for row, act, end in parts if act and not _long_words(end) & _long_words(row["base"])]
    for (row, act, end), (*_, other) in zip(parts, random.Random(0).sample(parts, len(parts)), strict=True):
        if other != end:
            yield Labelled("endings", corpus.entry_of(row), row["voiced"], faithful=True)
            yield Labelled("endings", corpus.entry_of(row), f"{act}, {other}", faithful=True, natural=False)


def _long_words(text: str) -> set[str]:
    return {word for word in text.split() if len(word) > 3}
