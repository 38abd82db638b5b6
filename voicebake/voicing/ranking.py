"""Scores a judged candidate. The guards come first, then naturalness, then voice. Distance earns nothing."""

from collections.abc import Iterable
from dataclasses import replace

from voicebake.checks.comparison import Comparison
from voicebake.checks.drift import drift
from voicebake.checks.rulebook import Rulebook
from voicebake.checks.side import Side
from voicebake.domain import Candidate, Rule, Subject, Tell
from voicebake.language import english
from voicebake.language.text import wording
from voicebake.voicing import tells, weights
from voicebake.voicing.awkwardness import awkwardness


def scored(rulebook: Rulebook, subject: Subject, candidate: Candidate) -> Candidate:
    """A copy scores zero. A candidate that the guards doubt, or a clumsy recast, scores less, and any other more."""
    pair, signals = rulebook.compare(subject, candidate.text, candidate.signals), candidate.signals
    chance, reason = drift(pair, candidate.findings)
    candidate = replace(candidate, drift=chance, drift_reason=reason)
    if wording(subject.base) == wording(candidate.text):
        return replace(candidate, score=0.0, unchanged=True)
    flaws = weights.DRIFT_PENALTY * chance + weights.FINDING_PENALTY * len(candidate.findings)
    flaws += weights.NO_VOICE_PENALTY * (not _has_voice(pair))
    clumsiness = awkwardness(pair) if candidate.strategy == "recast" else None
    flaws += (
        weights.SURPRISE_PENALTY * (signals.surprise or 0)
        if clumsiness is None
        else weights.AWKWARD_PENALTY * clumsiness
    )
    is_poor_recast = clumsiness is not None and (
        clumsiness > weights.TOO_AWKWARD or chance > weights.TOO_RISKY or _hides_its_tell(pair)
    )
    is_worse_than_a_copy = is_doubted(candidate) or is_poor_recast
    score = -flaws if is_worse_than_a_copy else 1 / (1 + flaws)
    return replace(candidate, score=round(score, 3), unchanged=False)


def is_sound(candidate: Candidate) -> bool:
    return candidate.passed and candidate.score > 0


def is_doubted(candidate: Candidate) -> bool:
    return any(finding.rule is Rule.MEANING for finding in candidate.findings)


def best_first(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """Of two sound voicings, a recast goes before a steered one, whose surprise is on another scale."""

    def rank(candidate: Candidate) -> tuple[float, ...]:
        is_sound_recast = candidate.strategy == "recast" and is_sound(candidate)
        return (
            not candidate.passed,
            0 if candidate.passed else len(candidate.findings),
            not is_sound_recast,
            -candidate.score,
        )

    return tuple(sorted(candidates, key=rank))


def _has_voice(pair: Comparison) -> bool:
    """Whether there is more to it than contractions, articles and fillers."""
    base, candidate = pair.base, pair.candidate
    if pair.subject.tell:
        return tells.is_heard(pair)
    return _skeleton(base) != _skeleton(candidate) or len(base.sentences) != len(candidate.sentences)


def _hides_its_tell(pair: Comparison) -> bool:
    """A steered take can close with a beat for the tell, except for anger, which has none."""
    return pair.subject.tell not in (None, Tell.ANGRY) and not tells.is_heard(pair)


def _skeleton(side: Side) -> list[str]:
    return [word.text for word in side.plain if word.text not in english.ARTICLES | english.BE | {"has"}]
