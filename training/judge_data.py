"""The judge's labelled pairs, split by base line."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from training import corpus
from voicebake.domain import Entry
from voicebake.keys import draw

Split = Literal["train", "cuts", "test"]
_FOLDER = corpus.FOLDER / "judge"
_TEST_SHARE, _CUTS_SHARE = 0.25, 0.12


class Labelled(NamedTuple):
    source: str
    entry: Entry
    text: str
    faithful: bool
    natural: bool = True
    surprise: float | None = None

    @property
    def is_of_a_round(self) -> bool:
        return self.source.startswith("round")

    @property
    def split(self) -> Split:
        """The written faults share their bases with the adapter's pairs, so they can only be trained on."""
        place = draw(self.entry.line.text) / 2**32
        if self.source == "faults" or place >= _TEST_SHARE + _CUTS_SHARE:
            return "train"
        return "test" if place < _TEST_SHARE else "cuts"


def labelled() -> Iterator[Labelled]:
    for path in sorted(_FOLDER.glob("*.tsv")):
        for row in corpus.rows(path):
            entry = corpus.entry_of(row)
            if "take" in row:
                faithful, natural = row["faithful"] == "1", row["natural"] == "1"
                surprise = float(row["surprise"]) if row.get("surprise") else None
                yield Labelled(path.stem, entry, row["take"], faithful, natural, surprise)
            else:
                yield from (Labelled(path.stem, entry, row[side], side == "good") for side in ("good", "bad"))
