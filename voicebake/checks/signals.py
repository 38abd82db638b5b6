"""Findings from what models said about a take: the generator that wrote it, and the judge."""

from collections.abc import Iterator
from typing import NamedTuple

from voicebake.checks import thresholds
from voicebake.checks.check import Check
from voicebake.checks.form import CUT_OFF
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Finding, Signals

FLUENCY = Check("form.fluency", "The model that wrote the take found its wording unlikely.")
ENTAILMENT = Check("meaning.entailment", "The judge finds that a fact has changed.")


class Cuts(NamedTuple):
    """The judge's chances that a take is faithful, under which it is refused or gets a warning."""

    refused: float
    refused_if_unaccounted: float
    doubted: float


def generator_findings(pair: Comparison, signals: Signals) -> Iterator[Finding]:
    candidate, surprise = pair.candidate, signals.surprise or 0
    if signals.cut_off and candidate.plain:
        yield CUT_OFF.at(candidate, "stops before the end of the line", candidate.words[-1:])
    if surprise > thresholds.SURPRISING:
        message = "the model itself found this wording unlikely; read it aloud"
        yield FLUENCY.at(candidate, message, unsure=surprise <= thresholds.BABBLING)


def judge_findings(pair: Comparison, signals: Signals, cuts: Cuts) -> Iterator[Finding]:
    if signals.faithfulness < (cuts.refused if pair.is_accounted else cuts.refused_if_unaccounted):
        yield ENTAILMENT.at(pair.candidate, "the judge finds that this tells something else than the base")
    elif signals.faithfulness < cuts.doubted:
        yield ENTAILMENT.at(pair.candidate, "the judge doubts that this tells the same as the base", unsure=True)
