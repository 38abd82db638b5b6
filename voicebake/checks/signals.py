"""Findings from what models said about a take: the generator that wrote it, and the judge."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from voicebake.checks import thresholds
from voicebake.checks.ambient import FALSE_TELL
from voicebake.checks.check import Check
from voicebake.checks.form import CUT_OFF
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Signals
from voicebake.language.text import straighten
from voicebake.language.words import Word

FLUENCY = Check("form.fluency", "The model that wrote the take found its wording unlikely.")
ENTAILMENT = Check(
    "meaning.entailment", "The judge finds that a fact has changed, or that a behavior has gained more than it may."
)


class Cuts(NamedTuple):
    """The thresholds at which the judge's scores turn into findings."""

    refused: float  # under this chance of being faithful
    doubted: float  # likewise, for a warning
    tell: float  # over this chance that a behavior reads as a tell


def generator_findings(pair: Comparison, signals: Signals) -> Iterator[Finding]:
    candidate, surprise = pair.candidate, signals.surprise or 0
    if signals.cut_off and candidate.plain:
        yield CUT_OFF.at(candidate, "stops before the end of the line", candidate.words[-1:])
    if surprise > thresholds.SURPRISING:
        message = "the model itself found this wording unlikely; read it aloud"
        yield FLUENCY.at(candidate, message, unsure=surprise <= thresholds.BABBLING)


def judge_findings(pair: Comparison, signals: Signals, cuts: Cuts) -> Iterator[Finding]:
    is_a_tell = FALSE_TELL.applies_to(pair.subject) and not pair.subject.tell and (signals.tell or 0) > cuts.tell
    if not is_a_tell and signals.faithfulness >= cuts.doubted:
        return
    side, words, doubt = _doubted(pair, signals)
    if is_a_tell:
        yield FALSE_TELL.at(side, f"reads as a tell: the judge {doubt}", words)
    else:
        yield ENTAILMENT.at(side, f"the judge {doubt}", words, unsure=signals.faithfulness >= cuts.refused)


def _doubted(pair: Comparison, signals: Signals) -> tuple[Side, list[Word], str]:
    """The words that the judge doubts, and a message. A record stores none, so the word account's stand in."""
    base, take = pair.sides
    lost = _spelt(base, signals.missed) if signals.doubted or signals.missed else pair.balance.lost
    added = _spelt(take, signals.doubted) if signals.doubted or signals.missed else pair.balance.added
    was, now = _quoted(base, lost), _quoted(take, added)
    if added:
        return take, added, f"doubts that {now} says what {was} does" if lost else f"doubts {now}"
    return (base, lost, f"misses {was}") if lost else (take, [], f"doubts '{take.text}' as a whole")


def _spelt(side: Side, phrases: Sequence[str]) -> list[Word]:
    """The words of the first place where each phrase stands."""
    places = (re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", straighten(side.text), re.I) for phrase in phrases)
    spans = [place.span() for place in places if place]
    return [word for word in side.words if any(word.start < end and start < word.end for start, end in spans)]


def _quoted(side: Side, words: Sequence[Word]) -> str:
    runs = groupby(enumerate(words), lambda placed: placed[1].index - placed[0])
    return ", ".join(side.quote([word for _, word in run]) for _, run in runs)
