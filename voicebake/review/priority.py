"""How soon a line needs a reviewer's eye, and why."""

from enum import IntEnum, auto
from typing import NamedTuple

from voicebake.checks import thresholds
from voicebake.domain import State, faults_in
from voicebake.review.line_state import LineState


class Urgency(IntEnum):
    """Least first. Drift orders the lines within each."""

    DECIDED = auto()
    UNBAKED = auto()
    LOW = auto()
    PASSED = auto()
    UNESTIMATED = auto()
    DECIDED_BEFORE = auto()
    FINDING = auto()
    FAILED = auto()
    CONFLICT = auto()


class Priority(NamedTuple):
    urgency: Urgency
    drift: float | None
    reason: str

    @property
    def rank(self) -> tuple[int, float]:
        return self.urgency, 1.0 if self.drift is None else self.drift


def priority(line_state: LineState) -> Priority:
    state, candidate = line_state.state, line_state.candidate
    drift = candidate.drift if candidate else None
    if line_state.in_conflict:
        return Priority(Urgency.CONFLICT, drift, "competing decisions")
    if not line_state.is_undecided:
        return Priority(Urgency.DECIDED, drift, "already decided")
    if not line_state.awaits_review:
        return Priority(Urgency.UNBAKED, None, "it waits for a bake")
    if state is State.FAILED:
        return Priority(Urgency.FAILED, drift, "no take passed the checks")
    if candidate and (faults := faults_in(candidate.findings)):
        messages = [finding.message for finding in faults]
        return Priority(
            Urgency.FINDING, drift, candidate.drift_reason if candidate.drift_reason in messages else messages[0]
        )
    if line_state.earlier:
        change = "a new id, seed or tier" if line_state.is_offered_again else "the base was reworded"
        return Priority(Urgency.DECIDED_BEFORE, drift, f"decided before {change}")
    if not candidate or drift is None:
        return Priority(Urgency.UNESTIMATED, None, "its risk has no estimate")
    return Priority(Urgency.LOW if drift < thresholds.LOW_DRIFT else Urgency.PASSED, drift, candidate.drift_reason)


def is_low_risk(line_state: LineState) -> bool:
    return priority(line_state).urgency is Urgency.LOW
