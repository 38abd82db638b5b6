"""The chance that a candidate's meaning drifted, and one sign that raised it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from voicebake.checks import thresholds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Kind, Rule, faults_in
from voicebake.guards.guards import Ruling
from voicebake.language import english, forms

_FACT_RULES = (Rule.EPISTEMIC, Rule.ENTITY, Rule.MEANING)
_SUREST = 0.999
_JUDGE = "the judge is not sure of it"


class Drift(NamedTuple):
    chance: float
    reason: str


def _tenses(side: Side) -> tuple[bool, bool]:
    """Whether it speaks of the past, and of the future."""
    is_past = any(word.text in ("been", "did") or forms.can_be_past(word.text) for word in side.plain)
    return is_past, not side.texts.isdisjoint(("will", "shall"))


def _people(side: Side) -> set[str]:
    return {english.PERSONS[text] for text in side.texts if text in english.PERSONS}


def _lost(pair: Comparison, words: frozenset[str]) -> bool:
    return not pair.base.texts.isdisjoint(words) and pair.candidate.texts.isdisjoint(words)


def _is_reordered(pair: Comparison) -> bool:
    shared = pair.base.texts & pair.candidate.texts - english.ARTICLES - english.BE
    one, other = (list(dict.fromkeys(w.text for w in side.plain if w.text in shared)) for side in pair.sides)
    return one != other


def _scope_may_move(pair: Comparison) -> bool:
    has_scope = bool(pair.base.stances) or not pair.base.texts.isdisjoint(english.NEGATIONS)
    return has_scope and (_is_reordered(pair) or len(pair.candidate.sentences) > len(pair.base.sentences))


# The most telling first, since the first that holds is the reason given.
_SIGNS: dict[str, Callable[[Comparison], bool]] = {
    "tense may have changed": lambda p: p.subject.kind is Kind.DIALOGUE and _tenses(p.base) != _tenses(p.candidate),
    "who it is about may have changed": lambda p: _people(p.base) != _people(p.candidate),
    "a condition is only implied": lambda p: _lost(p, english.CONDITIONS),
    "a cause is only implied": lambda p: _lost(p, english.CAUSES | {"so"}),
    "a hedge or a denial may have moved": _scope_may_move,
    "a word changed its form": lambda p: bool(p.reinflected),
    "the words were reordered": _is_reordered,
    "a word was swapped": lambda p: bool(p.balance.swapped),
}


def evidence(ruling: Ruling) -> dict[str, float]:
    """Each sign's strength, by the names that `thresholds.DRIFT_WEIGHTS` uses."""
    pair, signals, findings = ruling
    faithfulness = min(max(signals.faithfulness, 1 - _SUREST), _SUREST)
    doubt = math.log((1 - faithfulness) / faithfulness) if signals.entailment else thresholds.DOUBT_UNJUDGED
    about_facts = [f for f in faults_in(findings) if f.rule in _FACT_RULES and f.code != "meaning.entailment"]
    found = {_JUDGE: doubt - math.log(1 / _SUREST - 1), "finding": float(bool(about_facts))}
    return found | {reason: float(sign(pair)) for reason, sign in _SIGNS.items()}


def drift(ruling: Ruling) -> Drift:
    pair, _, findings = ruling
    if pair.is_a_copy:
        return Drift(0.0, "it is the base text")
    found = evidence(ruling)
    odds = thresholds.DRIFT_BASELINE + sum(thresholds.DRIFT_WEIGHTS[name] * value for name, value in found.items())
    chance = round(1 / (1 + math.exp(-odds)), 3)
    if finding := next((f for f in faults_in(findings) if f.rule in _FACT_RULES), None):
        return Drift(chance, finding.message)
    if chance < thresholds.LOW_DRIFT:
        return Drift(chance, "every word is accounted for")
    return Drift(
        chance, next((reason for reason in _SIGNS if found[reason] * thresholds.DRIFT_WEIGHTS[reason]), _JUDGE)
    )
