"""All three guards together: the rulebook's exact rules and word account, and the judge's model."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from voicebake.checks.premises import premises
from voicebake.checks.rulebook import Rulebook
from voicebake.domain import Finding, Signals, Subject, errors_in
from voicebake.language.text import straighten
from voicebake.models.entailment import judge_identity


class Entailment(Protocol):
    def both_ways(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[float, float]]: ...


class Case(NamedTuple):
    subject: Subject
    text: str
    signals: Signals = Signals()


class Ruling(NamedTuple):
    signals: Signals
    findings: tuple[Finding, ...]


class Judge:
    def __init__(self, rulebook: Rulebook, entailment: Entailment | None) -> None:
        self.rulebook, self._entailment = rulebook, entailment
        self.has_entailment = entailment is not None

    def under(self, rulebook: Rulebook) -> "Judge":
        """Other rules, with the model that is already loaded."""
        return Judge(rulebook, self._entailment)

    def judge(self, subject: Subject, text: str, signals: Signals | None = None, *, thorough: bool = False) -> Ruling:
        return self.judge_all([Case(subject, text, signals or Signals())], thorough=thorough)[0]

    def judge_all(self, cases: Sequence[Case], *, thorough: bool = False) -> list[Ruling]:
        """In one batch. It spares the model what the rules have already refused, unless asked to be thorough."""
        rulebook = self.rulebook
        rulings = [self._ruling(case, case.signals) for case in cases]
        if not self._entailment:
            return rulings
        unread = {
            index: premises(rulebook.compare(case.subject, case.text))
            for index, (case, ruling) in enumerate(zip(cases, rulings, strict=True))
            if not rulebook.trusts(case.signals) and (thorough or not errors_in(ruling.findings))
        }
        differing = [pair for pair in dict.fromkeys(unread.values()) if straighten(pair[0]) != straighten(pair[1])]
        scores = dict(zip(differing, self._entailment.both_ways(differing) if differing else (), strict=True))
        for index, pair in unread.items():
            signals = replace(cases[index].signals, entailment=scores.get(pair, (1.0, 1.0)), judge=judge_identity())
            rulings[index] = self._ruling(cases[index], signals)
        return rulings

    def _ruling(self, case: Case, signals: Signals) -> Ruling:
        if signals.judge != judge_identity():
            signals = replace(signals, entailment=None, judge=None)
        return Ruling(signals, self.rulebook.judge(case.subject, case.text, signals))
