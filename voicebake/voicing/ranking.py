"""Scores a judged candidate: faithfulness first, then fluency, then how much voice it has."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from voicebake.checks.rulebook import Rulebook
from voicebake.domain import Candidate, Finding, Kind, Signals, Subject, Tell
from voicebake.language.text import wording
from voicebake.voicing import weights
from voicebake.voicing.steered.openers_and_beats import has_beat


def scored(
    rulebook: Rulebook, subject: Subject, text: str, attempt: int, signals: Signals, findings: tuple[Finding, ...]
) -> Candidate:
    before, after = wording(subject.base), wording(text)
    if before == after:
        return Candidate(text, attempt, signals, findings, unchanged=True)
    pair = rulebook.compare(subject, text)
    entailment = min(signals.entailment or (weights.ASSUMED_ENTAILMENT,))
    liberties = max(len(pair.novel), len(pair.dropped))
    change = 1 - SequenceMatcher(None, before.split()[:80], after.split()[:80]).ratio()
    score = 1 + weights.CHANGE_BONUS * min(change, weights.MOST_REWARDED_CHANGE)
    score -= sum(
        weights.REWORDING_PENALTY if finding.code == "meaning.reworded" else weights.FINDING_PENALTY
        for finding in findings
    )
    each = weights.VOUCHED_LIBERTY_PENALTY if entailment >= weights.TRUSTED_ENTAILMENT else weights.LIBERTY_PENALTY
    score -= liberties * each + (1 - entailment) * weights.DOUBT_PENALTY
    score -= weights.NEW_WORD_PENALTY * len(pair.unexplained_novel)
    score -= weights.SURPRISE_PENALTY * (signals.surprise or 0)
    if liberties and subject.kind is Kind.BEHAVIOR and pair.vocabulary.culture.behavior_diction:
        # A behavior's verb is its fact, and the entailment model cannot tell "grinds" from "rubs".
        score = min(score, 0) - weights.CHANGED_VERB_PENALTY
    if subject.tell is Tell.ANGRY:
        score += 1 - len(text) / len(subject.base)
    elif subject.tell and has_beat(pair):
        score += weights.BEAT_BONUS
    return Candidate(text, attempt, signals, findings, round(score, 3))


def best_first(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """A copy scores zero, so a voicing with too many doubts loses to the base text."""
    return tuple(sorted(candidates, key=lambda c: (not c.passed, 0 if c.passed else len(c.findings), -c.score)))


def is_good_enough(candidate: Candidate) -> bool:
    return candidate.passed and not candidate.unchanged and candidate.score > weights.GOOD_ENOUGH
