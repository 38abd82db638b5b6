"""Scores a judged candidate: faithfulness first, then fluency, then how much voice it has."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from voicebake.checks.rulebook import Rulebook
from voicebake.domain import Candidate, Finding, Kind, Signals, Subject, Tell
from voicebake.text import wording
from voicebake.voicing.flourishes import has_beat

# A word outside the culture's diction has only the entailment model to vouch for it.
_TRUSTED_ENTAILMENT = 0.95


def scored(
    rulebook: Rulebook, subject: Subject, text: str, attempt: int, signals: Signals, findings: tuple[Finding, ...]
) -> Candidate:
    before, after = wording(subject.base), wording(text)
    if before == after:
        return Candidate(text, attempt, signals, findings, unchanged=True)
    pair = rulebook.compare(subject, text)
    entailment = min(signals.entailment or (0.9,))
    liberties = max(len(pair.novel), len(pair.dropped))
    score = 1 + 2 * min(1 - SequenceMatcher(None, before.split()[:80], after.split()[:80]).ratio(), 0.4)
    score -= sum(0.3 if finding.code == "meaning.reworded" else 1.2 for finding in findings)
    score -= liberties * (0.25 if entailment >= _TRUSTED_ENTAILMENT else 1.5) + (1 - entailment) / 2
    score -= 0.4 * len(pair.unexplained_novel)
    score -= 0.2 * (signals.surprise or 0)
    if liberties and subject.kind is Kind.BEHAVIOR and pair.vocabulary.culture.behavior_diction:
        # A behavior's verb is its fact, and the entailment model cannot tell "grinds" from "rubs".
        score = min(score, 0) - 0.1
    if subject.tell is Tell.ANGRY:
        score += 1 - len(text) / len(subject.base)
    elif subject.tell and has_beat(pair):
        score += 0.5
    return Candidate(text, attempt, signals, findings, round(score, 3))


def best_first(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
    """A copy scores zero, so a voicing with too many doubts loses to the base text."""
    return tuple(sorted(candidates, key=lambda c: (not c.passed, 0 if c.passed else len(c.findings), -c.score)))


def is_good_enough(candidate: Candidate) -> bool:
    return candidate.passed and not candidate.unchanged and candidate.score > 0.3
