"""The findings on a person's own edit, where the judge and the word account only warn."""

from dataclasses import replace

from voicebake.checks.ambient import FALSE_TELL
from voicebake.checks.meaning import ACCOUNT
from voicebake.checks.signals import ENTAILMENT
from voicebake.domain import Finding, Severity, Signals, Subject
from voicebake.guards.rulebook import ORDINARY, Rulebook
from voicebake.plan.secrets import WITHHELD, Secrets
from voicebake.review.ledger.records import Record
from voicebake.voicing.policy import with_the_account

_STANDARD = with_the_account(ORDINARY)
_ADVISORY = {check.code for check in (*ACCOUNT, ENTAILMENT)}


def findings_on(
    rulebook: Rulebook, subject: Subject, text: str, signals: Signals, *, is_edit: bool
) -> tuple[Finding, ...]:
    """All that can be found in a wording without asking the judge again, worst first."""
    if not is_edit:
        return rulebook.findings(subject, text, signals)
    pair = rulebook.compare(subject, text)
    found = rulebook.search(pair, signals)
    # An exact rule finds false tells too, under the same code as the judge.
    by_rule = {finding.message for finding in found}

    def softened(finding: Finding) -> Finding:
        is_advice = finding.code in _ADVISORY or (finding.code == FALSE_TELL.code and finding.message not in by_rule)
        is_softened = is_advice and finding.severity is Severity.ERROR
        return replace(finding, severity=Severity.WARNING) if is_softened else finding

    findings = map(softened, rulebook.graded(pair, found, signals, _STANDARD))
    return tuple(sorted(findings, key=lambda finding: list(Severity).index(finding.severity)))


def is_doubted(record: Record) -> bool:
    """Whether the judge warned of an approved edit. The account's warnings do not count: any new word draws one."""
    return any(warning.code in (ENTAILMENT.code, FALSE_TELL.code) for warning in record.warned)


def warnings_of(record: Record, secrets: Secrets | None) -> list[str]:
    """The warnings on an approved edit. They quote its words, so they are withheld if it holds one of these secrets."""
    if secrets and record.warned and secrets.found_in(record.voiced or ""):
        return [WITHHELD]
    return [secrets.shown(warning.message) if secrets else warning.message for warning in record.warned]
