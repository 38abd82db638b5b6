"""Runs every check on a candidate and applies the project's severities."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from voicebake import limits
from voicebake.checks import (
    attachment,
    delivery,
    entity,
    epistemic,
    form,
    grammar,
    lore,
    markup,
    meaning,
    speech_acts,
    terms,
    thresholds,
)
from voicebake.checks.comparison import Comparison
from voicebake.checks.vocabulary import Vocabulary
from voicebake.domain import Finding, Rule, Severity, Signals, Span, Subject
from voicebake.errors import InputError, suggest
from voicebake.keys import digest
from voicebake.language.lexicon import lexicon_identity
from voicebake.language.markup import placeholder_pattern
from voicebake.language.numbers import numbers_in
from voicebake.language.text import canonical
from voicebake.models.entailment import judge_identity
from voicebake.sources.config import CheckOptions
from voicebake.sources.culture_schema import Culture, Setting

# Raise this when a check changes, so that stored text is judged again.
CHECKS_VERSION = 3

Check = Callable[[Comparison], Iterator[Finding]]

CHECKS: tuple[Check, ...] = (
    epistemic.check_stances,
    epistemic.check_negations,
    markup.check_markup,
    entity.check_names,
    entity.check_glossary,
    entity.check_numbers,
    entity.check_signs,
    meaning.check_account,
    meaning.check_contradictions,
    meaning.check_entailment,
    attachment.check_subjects,
    attachment.check_owners,
    attachment.check_tenses,
    attachment.check_attachments,
    attachment.check_directions,
    speech_acts.check_questions,
    speech_acts.check_orders,
    lore.check_lore,
    lore.check_oaths,
    delivery.check_register,
    delivery.check_tell,
    form.check_intrusions,
    form.check_completeness,
    form.check_kind,
    grammar.check_grammar,
)
CODES = {
    Rule.EPISTEMIC: "lost added force swap source negation",
    Rule.ENTITY: "placeholder name term number invented",
    Rule.MEANING: "dropped added reworded reversed relation amount obligation entailment question order person "
    "tense attachment",
    Rule.LORE: "term banter",
    Rule.OATH: "misplaced invented",
    Rule.REGISTER: "address tone lost contraction",
    Rule.TELL: "named longer padding question invitation volunteered explained dramatic sentimental",
    Rule.FORM: "empty lines markup direction options label quoted commentary length cut-off repetition kind grammar "
    "fluency",
}
# No check gives these any more, but a project may still name them.
RETIRED_CODES = ("epistemic.scope", "meaning.roles", "form.telegraph")


class Rulebook:
    def __init__(self, setting: Setting, cultures: Mapping[str, Culture], options: CheckOptions) -> None:
        self.setting, self.cultures, self.options = setting, cultures, options
        placeholders = placeholder_pattern(options.placeholders)
        self._vocabularies = {
            name: Vocabulary(setting, culture, cultures, placeholders) for name, culture in cultures.items()
        }

    @cached_property
    def digest(self) -> str:
        """Changes whenever the same candidate could be judged differently."""
        records = (self.setting, self.options, *(self.cultures[name] for name in sorted(self.cultures)))
        return digest(
            CHECKS_VERSION, judge_identity(), lexicon_identity(), [record.model_dump(mode="json") for record in records]
        )

    def vocabulary(self, culture: str) -> Vocabulary:
        if culture not in self._vocabularies:
            raise InputError(f"unknown culture '{culture}'; {suggest(culture, self._vocabularies)}")
        return self._vocabularies[culture]

    def protected_terms(self, subject: Subject) -> tuple[str, ...]:
        """What the prompt lists. It needs no dictionary, so planning stays quick."""
        vocabulary, listed, end = self.vocabulary(subject.culture), dict[str, None](), -1
        numbers = [n.words for n in numbers_in(vocabulary.split(subject.base)) if n.words[0].text != "one"]
        for run in sorted([*vocabulary.protected(subject), *numbers], key=lambda run: run[0].index):
            if run[-1].index > end:
                listed[terms.spelling(subject.base, run)], end = None, run[-1].index
        return tuple(listed)

    def trusts(self, signals: Signals) -> bool:
        """Whether today's judge gave these scores. Another's would be read against the wrong cuts."""
        return self.options.entailment and signals.entailment is not None and signals.judge == judge_identity()

    def compare(self, subject: Subject, candidate: str, signals: Signals | None = None) -> Comparison:
        return Comparison(subject, canonical(candidate), self.vocabulary(subject.culture), signals or Signals())

    def judge(self, subject: Subject, candidate: str, signals: Signals | None = None) -> tuple[Finding, ...]:
        if len(candidate) > 2 * limits.LINE_CHARACTERS:
            return (Finding("form.length", Severity.ERROR, "is far too long", Span("candidate", 0, len(candidate))),)
        if signals and not self.trusts(signals):
            signals = replace(signals, entailment=None)
        pair = self.compare(subject, candidate, signals)
        findings = {(finding.code, finding.message): finding for check in CHECKS for finding in check(pair)}
        kept = []
        for finding in findings.values():
            level = self.options.severity.get(finding.code) or self.options.severity.get(finding.rule)
            if level != "off":
                kept.append(replace(finding, severity=Severity(level)) if level else finding)
        return tuple(sorted(kept, key=lambda finding: finding.severity is not Severity.ERROR))


def known_codes() -> list[str]:
    return [*CODES, *(f"{rule}.{name}" for rule, names in CODES.items() for name in names.split())]


def risk(findings: tuple[Finding, ...], signals: Signals) -> float:
    """Orders the review. Zero means that no check had anything to say."""
    total = sum(
        thresholds.RISK_BY_RULE.get(finding.rule, thresholds.RISK_OF_ANOTHER_RULE)
        + thresholds.RISK_OF_AN_ERROR * (finding.severity is Severity.ERROR)
        for finding in findings
    )
    return round(total + (1 - signals.faithfulness), 2)
