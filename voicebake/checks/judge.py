"""The rules and the entailment model together."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from voicebake.checks.meaning import premises
from voicebake.checks.rulebook import Rulebook
from voicebake.domain import Finding, Signals, Subject, errors_in
from voicebake.language.text import wording

_OPEN_TO_APPEAL = ("meaning.dropped", "meaning.added")


class Entailment(Protocol):
    def both_ways(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[float, float]]: ...


class Judge:
    def __init__(self, rulebook: Rulebook, entailment: Entailment | None) -> None:
        self.rulebook, self._entailment = rulebook, entailment
        self.has_entailment = entailment is not None

    def judge(
        self, subject: Subject, text: str, signals: Signals | None = None, *, thorough: bool = False
    ) -> tuple[Signals, tuple[Finding, ...]]:
        """Spares the model a candidate that the rules have already refused, unless asked to be thorough."""
        signals = signals or Signals()
        findings = self.rulebook.judge(subject, text, signals)
        is_settled = any(finding.code not in _OPEN_TO_APPEAL for finding in errors_in(findings))
        if not self._entailment or signals.entailment or (is_settled and not thorough):
            return signals, findings
        pair = premises(self.rulebook.compare(subject, text))
        same = wording(pair[0]) == wording(pair[1])
        signals = replace(signals, entailment=(1.0, 1.0) if same else self._entailment.both_ways([pair])[0])
        return signals, self.rulebook.judge(subject, text, signals)
