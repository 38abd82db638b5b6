"""The chance that a take's meaning drifted, and one sign that raised it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from voicebake.checks import thresholds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Rule, faults_in
from voicebake.guards.guards import Ruling
from voicebake.language import english

_FACT_RULES = (Rule.EPISTEMIC, Rule.ENTITY, Rule.MEANING)
_SUREST = 0.999
_JUDGE = "the judge is not sure of it"


class Drift(NamedTuple):
    chance: float
    reason: str


def _people(side: Side) -> set[str]:
    return {english.PERSONS[text] for text in side.texts if text in english.PERSONS}


def _implies_a_condition(pair: Comparison) -> bool:
    return not pair.base.texts.isdisjoint(english.CONDITIONS) and pair.candidate.texts.isdisjoint(english.CONDITIONS)


# The most telling first, since the first that holds is the reason given.
_SIGNS: dict[str, Callable[[Comparison], bool]] = {
    "who it is about may have changed": lambda pair: _people(pair.base) != _people(pair.candidate),
    "a word changed its form": lambda pair: bool(pair.reinflected),
    "a word was swapped": lambda pair: bool(pair.balance.swapped),
    "a condition is only implied": _implies_a_condition,
}


def evidence(ruling: Ruling) -> dict[str, float]:
    """Each sign's strength, by the names that `thresholds.DRIFT_WEIGHTS` uses."""
    pair, signals, _ = ruling
    faithfulness = min(max(signals.faithfulness, 1 - _SUREST), _SUREST)
    doubt = math.log((1 - faithfulness) / faithfulness) if signals.entailment else thresholds.DOUBT_UNJUDGED
    found = {_JUDGE: doubt - math.log(1 / _SUREST - 1)}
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
        return Drift(chance, "every word is accounted for" if pair.is_accounted else "the judge finds the same facts")
    return Drift(chance, next((reason for reason in _SIGNS if found[reason]), _JUDGE))
