"""The chance that a writer would correct a take's grammar or sense."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.comparison.tells import FOLLOW_UP
from voicebake.guards.guards import Ruling
from voicebake.language import dictionary, english
from voicebake.language.words import Word
from voicebake.voicing import weights

_BEFORE_A_SUBJECT = english.FUNCTION_WORDS - {"much", "it", "that"}
_OPENS_A_PHRASE = english.PREPOSITIONS | {"before", "after"}
_STRANDED = english.AUXILIARIES | english.QUESTION_WORDS | {"that", "one"}


def _count(side: Side, word: Word) -> int:
    return sum(not dictionary.roots(other.text).isdisjoint(dictionary.roots(word.text)) for other in side.plain)


def _repeats(pair: Comparison) -> bool:
    repeated = (w for w in pair.candidate.content if _count(pair.candidate, w) > max(_count(pair.base, w), 1))
    return not pair.delivery.may_repeat and any(repeated)


def _asks_what_it_said(pair: Comparison) -> bool:
    asked = [word for match in pair.candidate.social if match.label == FOLLOW_UP for word in match.words]
    return any(pair.base.has(word) for word in asked if word.is_content)


def _strands_a_word(pair: Comparison) -> bool:
    """Whether a sentence newly ends on a small word, as "Fixed it, I have" and "You bought it where?" do."""
    before, after = ({words[-1].text for words in side.sentences.values()} for side in pair.sides)
    return bool(after & _STRANDED - before)


def _fronts_an_object(pair: Comparison) -> bool:
    """Whether something newly stands before the subject, as in "Too much I've eaten"."""
    authored = pair.base.neighbours
    return any(
        first.kind != "mark" and first.text not in _BEFORE_A_SUBJECT and (first.text, second.text) not in authored
        for first, second in pairwise(pair.candidate.words)
        if second.text in ("i", "he", "she", "we", "they")
    )


def _adds_small_words(pair: Comparison) -> float:
    before, after = (Counter(word.text for word in side.plain if not word.is_content) for side in pair.sides)
    swapped = {spelling for way in pair.balance.swapped for spellings in way.words for spelling in spellings}
    return min(sum(count for text, count in (after - before).items() if text not in english.BE | swapped), 3)


def _jumps(pair: Comparison) -> float:
    places = {word.text: word.index for word in reversed(pair.base.content)}
    order = dict.fromkeys(places[word.text] for word in pair.candidate.content if word.text in places)
    return min(sum(later < earlier for earlier, later in pairwise(order)), 2)


def _shuffles(pair: Comparison, sentence: Sequence[Word]) -> bool:
    """Whether two neighbours in this sentence of the base have changed places. A closing phrase may go first."""
    places = {w.text: w.index for w in pair.candidate.plain if _count(pair.candidate, w) == _count(pair.base, w) == 1}
    kept = [word for word in sentence if word.text in places]
    joined = ((a, b) for a, b in pairwise(kept) if a is sentence[0] or b.text not in _OPENS_A_PHRASE)
    return any(a.clause == b.clause and places[a.text] > places[b.text] for a, b in joined)


def _shuffles_an_order(pair: Comparison) -> bool:
    """Whether the words of a command have changed places, as in "Off my cart get"."""
    orders = (words for words in pair.base.sentences.values() if words[0].is_content)
    return any(dictionary.is_bare_verb(words[0].text) and _shuffles(pair, words) for words in orders)


_SIGNS: dict[str, Callable[[Comparison], float]] = {
    "repeats": _repeats,
    "asks what it said": _asks_what_it_said,
    "strands a word": _strands_a_word,
    "fronts an object": _fronts_an_object,
    "changes a word's form": lambda pair: bool(pair.reinflected),
    "adds small words": _adds_small_words,
    "jumps back": _jumps,
    "shuffles an order": _shuffles_an_order,
}


def evidence(ruling: Ruling) -> dict[str, float]:
    """Each sign's strength, by the names that `weights.AWKWARD_WEIGHTS` uses."""
    signs = {name: float(sign(ruling.pair)) for name, sign in _SIGNS.items()}
    return {"surprise": min(ruling.signals.surprise or 0, 1), **signs}


def awkwardness(ruling: Ruling) -> float:
    signs = sum(weights.AWKWARD_WEIGHTS[name] * value for name, value in evidence(ruling).items())
    return 1 / (1 + math.exp(-weights.AWKWARD_BASELINE - signs))
