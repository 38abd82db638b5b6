"""What a strategy's takes are held to, and the one test of whether a take may be served."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from voicebake.checks.thresholds import LOW_DRIFT
from voicebake.domain import Rule, Subject, errors_in, faults_in
from voicebake.guards.guards import Ruling
from voicebake.guards.rulebook import Standard


@dataclass(frozen=True)
class Policy:
    name: str
    token_cap: Callable[[Subject], int]
    standard: Standard
    blocking: frozenset[Rule]  # a warning of one of these rules blocks a take, as any error does
    most_drift: float = 1.0
    needs_its_tell: bool = False
    # The chance that a take reads badly, where that can be estimated.
    awkwardness: Callable[[Ruling], float] | None = None
    most_awkwardness: float = 1.0

    def unreviewed(self) -> Self:
        """The stricter form for run-time mode, where no person reads a line before a player does."""
        return replace(self, name=f"{self.name}, unreviewed", blocking=frozenset(Rule), most_drift=LOW_DRIFT)


def may_serve(policy: Policy, ruling: Ruling, drift: float, awkwardness: float) -> bool:
    """Whether a take may stand in place of its base. A copy of the base is no voicing, and so may not."""
    pair, _, findings = ruling
    is_blocked = errors_in(findings) or any(finding.rule in policy.blocking for finding in faults_in(findings))
    # Anger is only a matter of brevity, which a short line has no room to show.
    hides_its_tell = policy.needs_its_tell and not pair.delivery.is_chopped and not pair.is_tell_heard
    is_poor = drift > policy.most_drift or awkwardness > policy.most_awkwardness or hides_its_tell
    return not (pair.is_a_copy or is_blocked or is_poor)


def twice_the_base(subject: Subject) -> int:
    """A token cap with room for about twice the base text, and for an opener."""
    return len(subject.base.encode()) // 3 + len(subject.base.split()) // 2 + 16
