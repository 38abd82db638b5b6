"""What a strategy's takes are held to, and the one test of whether a take may be served."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from voicebake.checks.meaning import ACCOUNT
from voicebake.checks.thresholds import LOW_DRIFT
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Rule, Severity, errors_in, faults_in
from voicebake.guards.guards import Ruling
from voicebake.guards.rulebook import Standard


@dataclass(frozen=True)
class Policy:
    name: str
    token_cap: Callable[[Comparison], int]
    standard: Standard
    blocking: frozenset[str]  # the rules and codes whose warnings block a take, as any error does
    most_drift: float = 1.0
    least_natural: float = 0.0  # the critic's chance that a take reads well
    wary: "Policy | None" = None  # takes its place while a model's first takes often slip

    def unreviewed(self) -> Self:
        """The stricter form for run-time mode, where no person reads a line before a player does."""
        name, standard = f"{self.name}, unreviewed", with_the_account(self.standard)
        return replace(self, name=name, standard=standard, blocking=frozenset(Rule), most_drift=LOW_DRIFT, wary=None)


def may_serve(policy: Policy, ruling: Ruling, drift: float, natural: float) -> bool:
    """Whether a take may stand in place of its base. One that changes only punctuation needs a tell."""
    pair, _, findings = ruling
    is_blocked = errors_in(findings) or any(policy.blocking & {f.rule, f.code} for f in faults_in(findings))
    is_poor = drift > policy.most_drift or natural < policy.least_natural
    is_no_voicing = pair.is_a_copy or (pair.has_the_same_words and not pair.subject.tell)
    return not (is_no_voicing or is_blocked or is_poor)


def with_the_account(standard: Standard) -> Standard:
    """The same standard, but with warnings from the word account in place of notes."""
    return standard._replace(severities={**standard.severities, **{check.code: Severity.WARNING for check in ACCOUNT}})


def twice_the_base(pair: Comparison) -> int:
    """A token cap with room for about twice the base text, and for an opener."""
    return len(pair.base.text.encode()) // 3 + len(pair.base.text.split()) // 2 + 16
