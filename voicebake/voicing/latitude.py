"""Which words of a base text a take must keep, and which speech can do without."""

from collections.abc import Iterator

from voicebake.checks import english, logic
from voicebake.checks.comparison import Comparison, Side
from voicebake.checks.words import Word
from voicebake.domain import Access, Kind, Tell


def vital_indexes(pair: Comparison) -> Iterator[int]:
    base = pair.base
    yield from (word.index for run in pair.vocabulary.protected(pair.subject) for word in run)
    yield from (word.index for number in base.numbers for word in number.words)
    yield from (word.index for match in base.stances for word in match.words if word.text not in ("i", "am"))
    yield from (index for match in logic.pivots(base) for index in match.indexes)
    yield from (
        word.index for word in base.plain if word.text in english.NEGATIONS | english.MODALS | {"or", "but", "again"}
    )
    yield from (word.index for word in base.words if word.text == "?")


def optional_indexes(pair: Comparison) -> Iterator[int]:
    """Words that speech can drop without loss."""
    base, subject = pair.base, pair.subject
    if subject.kind is not Kind.DIALOGUE or not (pair.vocabulary.culture.contractions or subject.tell is Tell.ANGRY):
        return
    for word in base.words:
        is_link = (
            word.text == "that"
            and base.near(word, 1) in english.SUBJECTS | english.ARTICLES
            and not word.opens_sentence
        )
        is_pause = (
            word.text == "and"
            and base.near(word, -1) == ","
            and base.near(word, 1) in english.SUBJECTS | english.ARTICLES
        )
        is_courtesy = word.text == "please" or (word.text == "," and base.near(word, 1) == "please")
        is_spare = word.text in ("very", "really", "also") and base.near(word, -1) != "not"
        opens_clause = word.text == "the" and base.near(word, -1) in ("and", "but", "so", ",")
        if is_link or is_courtesy or (subject.tell is Tell.ANGRY and (is_pause or is_spare or opens_clause)):
            yield word.index
        elif word.opens_sentence and (subject.access is not Access.AUTHORITY or word.text == "the"):
            yield from _droppable_opening(base, word)


def _droppable_opening(base: Side, first: Word) -> Iterator[int]:
    second, third = base.near(first, 1), base.near(first, 2)
    asks_the_listener = first.text in ("do", "are", "have") and second == "you"
    denies = third == "not" and second in ("have", "did", "can")
    reports = second.endswith("ed") and second not in ("need", "used", "feed")
    if first.text == "the" or asks_the_listener or (first.text == "i" and (denies or reports)):
        yield first.index
    elif first.text == "i" and second == "have" and third == "been":
        yield from (first.index, first.index + 1)
