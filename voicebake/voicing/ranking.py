"""Which candidate is best. Whether one may be served at all is for `policy.may_serve` to say."""

from collections.abc import Iterable

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Candidate, faults_in
from voicebake.guards.drift import drift
from voicebake.guards.guards import Ruling
from voicebake.language import english
from voicebake.voicing import weights
from voicebake.voicing.policy import Policy, may_serve


def candidate_of(ruling: Ruling, attempt: int, strategy: str, policy: Policy) -> Candidate:
    pair, signals, findings = ruling
    chance, reason = drift(ruling)
    awkwardness = policy.awkwardness(ruling) if policy.awkwardness else 0.0
    flaws = weights.DRIFT_PENALTY * chance + weights.FINDING_PENALTY * len(faults_in(findings))
    flaws += weights.NO_VOICE_PENALTY * (not _has_voice(pair))
    flaws += weights.AWKWARD_PENALTY * awkwardness if policy.awkwardness else signals.surprise or 0
    return Candidate(
        pair.text,
        attempt,
        signals,
        findings,
        score=0.0 if pair.is_a_copy else round(1 / (1 + flaws), 3),
        unchanged=pair.is_a_copy,
        strategy=strategy,
        policy=policy.name,
        is_servable=may_serve(policy, ruling, chance, awkwardness),
        drift=chance,
        drift_reason=reason,
    )


def best_first(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """The candidates in order: those that may be served, copies of the base, other passing ones, failed ones.

    Within each group, those from an earlier bake come last, and those with an overused stamp before them.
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
            -candidate.score,
        )

    return tuple(sorted(candidates, key=rank))


def _has_voice(pair: Comparison) -> bool:
    """Whether a take has more to it than contractions, articles and fillers."""
    base, candidate = pair.sides
    if pair.subject.tell:
        return pair.is_tell_heard
    return _skeleton(base) != _skeleton(candidate) or len(base.sentences) != len(candidate.sentences)


def _skeleton(side: Side) -> list[str]:
    return [word.text for word in side.plain if word.text not in english.ARTICLES | english.BE | {"has"}]
