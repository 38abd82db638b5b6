"""Runs the checks on a take, and gives each finding its severity."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from voicebake import limits
from voicebake.checks import form, thresholds
from voicebake.checks.listed import CHECKS, FINDERS
from voicebake.checks.signals import Cuts, generator_findings, judge_findings
from voicebake.comparison import terms
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.vocabulary import Vocabulary
from voicebake.domain import Finding, Rule, Severity, Signals, Span, Subject, faults_in
from voicebake.errors import InputError, suggest
from voicebake.keys import digest
from voicebake.language.lexicon import lexicon_identity
from voicebake.language.markup import placeholder_pattern
from voicebake.language.numbers import numbers_in
from voicebake.language.text import canonical
from voicebake.sources.config import CheckOptions
from voicebake.sources.culture_schema import Culture, Setting

# Raise this when a check changes, so that stored text is checked again.
CHECKS_VERSION = 5

_WORST_FIRST = list(Severity)


class Standard(NamedTuple):
    """How strictly findings are graded. A project's own severities come before these."""

    cuts: Cuts
    severities: Mapping[str, Severity] = {}  # by code, in place of the checks' defaults


# For `check` and approved takes. Every policy's standard is at least as strict. `make calibrate` shows what cuts do.
ORDINARY = Standard(Cuts(refused=0.4, doubted=0.7, tell=0.5))


class Rulebook:
    def __init__(
        self,
        setting: Setting,
        cultures: Mapping[str, Culture],
        options: CheckOptions,
        judge: str | None,
        tell_behaviors: Iterable[str] = (),
    ) -> None:
        """`judge` is the identity of the judge in use, if there is one."""
        self.setting, self.cultures, self.options, self.judge = setting, cultures, options, judge
        placeholders, self._tells = placeholder_pattern(options.placeholders), sorted(set(tell_behaviors))
        self._vocabularies = {
            name: Vocabulary(setting, culture, cultures, placeholders, self._tells)
            for name, culture in cultures.items()
        }

    @cached_property
    def digest(self) -> str:
        """A hash that changes whenever the same take could get other findings."""
        records = (self.setting, self.options, *(self.cultures[name] for name in sorted(self.cultures)))
        return digest(
            CHECKS_VERSION,
            self.judge,
            lexicon_identity(),
            self._tells,
            [record.model_dump(mode="json") for record in records],
        )

    def vocabulary(self, culture: str) -> Vocabulary:
        if culture not in self._vocabularies:
            raise InputError(f"unknown culture '{culture}'; {suggest(culture, self._vocabularies)}")
        return self._vocabularies[culture]

    def protected_terms(self, subject: Subject) -> tuple[str, ...]:
        """The names, terms and numbers that a prompt lists. It needs no dictionary, so planning is quick."""
        vocabulary, listed, end = self.vocabulary(subject.culture), dict[str, None](), -1
        numbers = [n.words for n in numbers_in(vocabulary.split(subject.base)) if n.words[0].text != "one"]
        for run in sorted([*vocabulary.protected(subject), *numbers], key=lambda run: run[0].index):
            if run[-1].index > end:
                listed[terms.spelling(subject.base, run)], end = None, run[-1].index
        return tuple(listed)

    def procedural_words(self, subject: Subject) -> tuple[str, ...]:
        """The base's words of a tone that its access tier keeps, such as "logged"."""
        vocabulary, tones = self.vocabulary(subject.culture), self.setting.access[subject.access].keeps
        matches = (match for tone in tones for match in vocabulary.tone_in(tone, vocabulary.split(subject.base)))
        return tuple(dict.fromkeys(terms.spelling(subject.base, match.words) for match in matches))

    def trusts(self, signals: Signals) -> bool:
        """Whether the judge in use gave these scores. Another's would be read against the wrong cuts."""
        return self.judge is not None and signals.entailment is not None and signals.judge == self.judge

    def compare(self, subject: Subject, take: str) -> Comparison:
        return Comparison(subject, canonical(take), self.vocabulary(subject.culture))

    def findings(self, subject: Subject, take: str, signals: Signals | None = None) -> tuple[Finding, ...]:
        """A take's findings by the ordinary standard, without asking the judge."""
        pair, signals = self.compare(subject, take), signals or Signals()
        return self.graded(pair, self.search(pair, signals), signals, ORDINARY)

    def search(self, pair: Comparison, signals: Signals) -> list[Finding]:
        """The findings of everything but the judge, at their default severities."""
        if (length := len(pair.text)) > 2 * limits.LINE_CHARACTERS:
            return [form.LENGTH.over(Span("candidate", 0, length), "is far too long")]
        return [*(finding for finder in FINDERS for finding in finder(pair)), *generator_findings(pair, signals)]

    def graded(
        self, pair: Comparison, found: Iterable[Finding], signals: Signals, standard: Standard
    ) -> tuple[Finding, ...]:
        """What `search` found and what the judge's scores show, each at its final severity, worst first."""
        found = [*found, *(judge_findings(pair, signals, standard.cuts) if self.trusts(signals) else ())]
        kept, own = [], self.options.severity
        for finding in {(finding.code, finding.message): finding for finding in found}.values():
            level = own.get(finding.code) or own.get(finding.rule) or standard.severities.get(finding.code)
            if level != "off":
                kept.append(replace(finding, severity=Severity(level)) if level else finding)
        return tuple(sorted(kept, key=lambda finding: _WORST_FIRST.index(finding.severity)))


def known_codes() -> list[str]:
    return [*Rule, *CHECKS]


def risk(findings: tuple[Finding, ...], signals: Signals) -> float:
    """A number that is higher the more the checks object, and zero where none does."""
    total = sum(
        thresholds.RISK_BY_RULE.get(finding.rule, thresholds.RISK_OF_ANOTHER_RULE)
        + thresholds.RISK_OF_AN_ERROR * (finding.severity is Severity.ERROR)
        for finding in faults_in(findings)
    )
    return round(total + (1 - signals.faithfulness), 2)
