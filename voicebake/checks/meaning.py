"""No fact is added, dropped or reversed: the findings of the word account and of the judge."""

from collections.abc import Iterator, Sequence
from itertools import product

from voicebake.checks import thresholds
from voicebake.checks.comparison import Comparison
from voicebake.checks.side import Side
from voicebake.domain import Finding
from voicebake.language import dictionary, english, forms
from voicebake.language.words import Match, Phrases, Word

_REVERSING_PREFIXES = ("un", "dis", "de", "non")
_RELATIONS, _QUANTITIES, _OBLIGATIONS = (
    Phrases(table.items()) for table in (english.RELATIONS, english.QUANTITIES, english.OBLIGATIONS)
)
# One class of a scale cannot stand for another.
_SCALES = (
    ("meaning.relation", _RELATIONS, {"before", "after", "during"}),
    ("meaning.amount", _QUANTITIES, {"all", "most", "many", "some", "half"}),
    ("meaning.amount", _QUANTITIES, {"always", "usually", "sometimes", "rarely"}),
    ("meaning.amount", _QUANTITIES, {"at_least", "at_most", "almost"}),
    ("meaning.obligation", _OBLIGATIONS, {"required", "advised", "allowed"}),
)


def check_account(pair: Comparison) -> Iterator[Finding]:
    lost, added = pair.balance.lost, pair.balance.added
    if lost and added:
        message = f"{_listed(lost)} became {_listed(added)}; check that it means the same"
        yield pair.candidate.warning("meaning.reworded", message, added[:1])
    elif lost:
        yield pair.base.warning("meaning.dropped", f"nothing stands for {_listed(lost)}", lost[:1])
    elif added:
        yield pair.candidate.warning("meaning.added", f"nothing in the base stands for {_listed(added)}", added[:1])


def _listed(words: Sequence[Word]) -> str:
    return ", ".join(f"'{text}'" for text in dict.fromkeys(word.text for word in words))


def check_entailment(pair: Comparison) -> Iterator[Finding]:
    """Words that nothing vouches for leave the judge less room."""
    faithfulness, is_accounted = pair.signals.faithfulness, not (pair.balance.lost or pair.balance.added)
    if faithfulness < (thresholds.REFUSED if is_accounted else thresholds.REFUSED_IF_UNACCOUNTED):
        yield pair.candidate.error("meaning.entailment", "the judge finds that this tells something else than the base")
    elif faithfulness < thresholds.DOUBTED:
        yield pair.candidate.warning("meaning.entailment", "the judge doubts that this tells the same as the base")


def check_contradictions(pair: Comparison) -> Iterator[Finding]:
    """A word that was lost, and its opposite or another step of its scale among the new ones."""
    base, candidate = pair.base, pair.candidate
    lost, added = ({word.text: word for word in words}.values() for words in pair.balance[:2])
    # "Not closed" may well become "open".
    if (
        not lost
        or not added
        or english.NEGATIONS.isdisjoint(base.texts) != english.NEGATIONS.isdisjoint(candidate.texts)
    ):
        return
    for old, new in product(list(lost)[: thresholds.MOST_COMPARED], list(added)[: thresholds.MOST_COMPARED]):
        if _are_opposite(pair, old, new):
            yield candidate.error("meaning.reversed", f"{base.quote([old])} became {candidate.quote([new])}", [new])
        elif _differ_in_degree(old.text, new.text):
            yield candidate.error("meaning.amount", f"{base.quote([old])} became {candidate.quote([new])}", [new])
    for code, phrases, scale in _SCALES:
        before, after = (_steps(side, phrases, scale) for side in (base, candidate))
        gone = [m for label, m in before.items() if label not in after and not set(m.words).isdisjoint(lost)]
        come = [m for label, m in after.items() if label not in before and not set(m.words).isdisjoint(added)]
        if gone and come:
            message = f"{base.quote(gone[0].words)} became {candidate.quote(come[0].words)}"
            yield candidate.error(code, message, come[0].words)


def _steps(side: Side, phrases: Phrases[str], scale: set[str]) -> dict[str, Match[str]]:
    return {match.label: match for match in phrases.find(side.words) if match.label in scale}


def _differ_in_degree(old: str, new: str) -> bool:
    """As "near" and "nearest" do."""
    is_superlative = [word.endswith("est") for word in (old, new)]
    return is_superlative[0] != is_superlative[1] and bool(forms.headwords(old, "adj") & forms.headwords(new, "adj"))


def _are_opposite(pair: Comparison, old: Word, new: Word) -> bool:
    if (old.text in english.PREPOSITIONS) != (new.text in english.PREPOSITIONS):
        return False
    sides = product(pair.vocabulary.sides(old.text), pair.vocabulary.sides(new.text))
    return any(one[0] == other[0] and one != other for one, other in sides) or any(
        prefix + one == other or prefix + other == one
        for one, other in product(dictionary.lemmas(old.text), dictionary.lemmas(new.text))
        for prefix in _REVERSING_PREFIXES
    )
