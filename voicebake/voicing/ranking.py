"""Which candidate is best. Whether one may be served at all is for `policy.may_serve` to say."""

from collections.abc import Iterable

from voicebake.domain import Candidate, faults_in
from voicebake.guards.drift import drift
from voicebake.guards.guards import Ruling
from voicebake.voicing import critic
from voicebake.voicing.policy import Policy, may_serve


def candidate_of(ruling: Ruling, attempt: int, strategy: str, policy: Policy) -> Candidate:
    pair, signals, findings = ruling
    chance, reason = drift(ruling)
    taste = critic.taste(ruling)
    return Candidate(
        pair.text,
        attempt,
        signals,
        findings,
        score=0.0 if pair.is_a_copy else round((1 - chance) * taste.natural * taste.better, 3),
        unchanged=pair.is_a_copy,
        strategy=strategy,
        policy=policy.name,
        is_servable=may_serve(policy, ruling, chance, taste.natural),
        drift=chance,
        drift_reason=reason,
    )


def best_first(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """The candidates in order: those that may be served, copies of the base, other passing ones, failed ones.

    Within each group, those from an earlier bake come last, after those with an overused stamp or with warnings.
    """

    def rank(candidate: Candidate) -> tuple[float, ...]:
        faults = 0 if candidate.passed else len(faults_in(candidate.findings))
        return (
            not candidate.passed,
            faults,
            not candidate.is_servable,
            not candidate.unchanged,
            bool(candidate.earlier),
            candidate.is_worn,
            len(faults_in(candidate.findings)),
            -candidate.score,
        )

    return tuple(sorted(candidates, key=rank))
