"""The chance that a take's meaning drifted, and one sign that raised it."""

import math
from typing import NamedTuple

from voicebake.checks import thresholds
from voicebake.domain import Rule, faults_in
from voicebake.guards.guards import Ruling

_FACT_RULES = (Rule.EPISTEMIC, Rule.ENTITY, Rule.MEANING)
_SUREST = 0.999
_JUDGE, _FORM = "the judge is not sure of it", "a word changed its form"


class Drift(NamedTuple):
    chance: float
    reason: str


def evidence(ruling: Ruling) -> dict[str, float]:
    """Each sign's strength, by the names that `thresholds.DRIFT_WEIGHTS` uses."""
    pair, signals, _ = ruling
    faithfulness = min(max(signals.faithfulness, 1 - _SUREST), _SUREST)
    doubt = math.log((1 - faithfulness) / faithfulness) if signals.entailment else thresholds.DOUBT_UNJUDGED
    return {_JUDGE: doubt - math.log(1 / _SUREST - 1), _FORM: float(bool(pair.reinflected))}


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
    return Drift(chance, _FORM if found[_FORM] else _JUDGE)
