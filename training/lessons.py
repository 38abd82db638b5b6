"""What the adapter learns from: written pairs, and the best takes of a labelled round."""

from training import corpus
from voicebake.keys import draw
from voicebake.tuning.lessons import Lesson

_GOOD_VOICE = 2


def written_pairs(share: range) -> list[Lesson]:
    """A share is in hundredths, by the base text, so that a line's speakers and tells stay together."""
    rows = [row for file in sorted((corpus.FOLDER / "voice").glob("*.tsv")) for row in corpus.rows(file)]
    return [Lesson(corpus.entry_of(row), row["voiced"]) for row in rows if draw(row["base"]) % 100 in share]


def good_takes(number: int) -> list[Lesson]:
    """For each line, the take with the most voice among those that a reader and the account both accept."""
    path, best = corpus.FOLDER / "judge" / f"round-{number}.tsv", dict[tuple[str, ...], Lesson]()
    takes = corpus.rows(path) if path.exists() else []
    for take in sorted(takes, key=lambda take: (-int(take["voice"]), float(take["surprise"]))):
        if take["faithful"] == take["natural"] == take["accounted"] == "1" and int(take["voice"]) >= _GOOD_VOICE:
            entry = corpus.entry_of(take)
            best.setdefault(tuple(corpus.row_of(entry).values()), Lesson(entry, take["take"]))
    return list(best.values())
