"""The rulebook and the judge together: every finding about a take."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.premises import premises
from voicebake.domain import Finding, Signals, Subject, errors_in
from voicebake.guards.rulebook import ORDINARY, Rulebook, Standard
from voicebake.language.text import straighten


class Reader(Protocol):
    """What the guards need of a judge."""

    @property
    def identity(self) -> str: ...

    def read(self, pairs: Sequence[tuple[str, str]]) -> list[Signals]: ...


class Case(NamedTuple):
    subject: Subject
    text: str
    signals: Signals = Signals()
    standard: Standard = ORDINARY


class Ruling(NamedTuple):
    pair: Comparison
    signals: Signals
    findings: tuple[Finding, ...]


class Guards:
    def __init__(self, rulebook: Rulebook, judge: Reader | None = None) -> None:
        """Takes the judge that the rulebook names. Without one, only stored scores are read."""
        if judge and judge.identity != rulebook.judge:
            raise ValueError(f"the rulebook reads the scores of {rulebook.judge}, not of {judge.identity}")
        self.rulebook, self._judge, self.has_judge = rulebook, judge, judge is not None

    def under(self, rulebook: Rulebook) -> "Guards":
        """Guards with another rulebook, and the judge that is already loaded."""
        return Guards(rulebook, self._judge)

    def examine(self, subject: Subject, text: str, signals: Signals | None = None, *, thorough: bool = False) -> Ruling:
        return self.examine_all([Case(subject, text, signals or Signals())], thorough=thorough)[0]

    def examine_all(self, cases: Sequence[Case], *, thorough: bool = False) -> list[Ruling]:
        """A ruling for each case. The judge reads them in one batch: those that the rules pass, or all if thorough."""
        rulebook = self.rulebook
        pairs = [rulebook.compare(case.subject, case.text) for case in cases]
        found = [rulebook.search(pair, case.signals) for pair, case in zip(pairs, cases, strict=True)]

        def ruling(index: int, signals: Signals) -> Ruling:
            pair = pairs[index]
            return Ruling(pair, signals, rulebook.graded(pair, found[index], signals, cases[index].standard))

        rulings = [ruling(index, self._without_foreign_scores(case.signals)) for index, case in enumerate(cases)]
        if not self._judge:
            return rulings
        unread = {
            index: premises(pair)
            for index, (pair, signals, findings) in enumerate(rulings)
            if not rulebook.trusts(signals) and (thorough or not errors_in(findings))
        }
        differing = [pair for pair in dict.fromkeys(unread.values()) if straighten(pair[0]) != straighten(pair[1])]
        scores = dict(zip(differing, self._judge.read(differing) if differing else (), strict=True))
        for index, texts in unread.items():
            own, read = cases[index].signals, scores.get(texts, Signals(entailment=(1.0, 1.0)))
            rulings[index] = ruling(
                index, replace(read, cut_off=own.cut_off, surprise=own.surprise, judge=rulebook.judge)
            )
        return rulings

    def _without_foreign_scores(self, signals: Signals) -> Signals:
        return signals if self.rulebook.trusts(signals) else Signals(signals.cut_off, signals.surprise)
