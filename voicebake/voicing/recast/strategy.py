"""The adapter's takes, and the habits that a culture declares."""

from voicebake.checks.comparison import Comparison
from voicebake.domain import Kind, Tell
from voicebake.engine.interface import Completion, Take
from voicebake.keys import draw
from voicebake.language import english
from voicebake.language.text import canonical
from voicebake.sources.config import Generation
from voicebake.voicing import weights
from voicebake.voicing.fillers import fillers_for
from voicebake.voicing.manner import Manner, manner_of
from voicebake.voicing.recast import mending
from voicebake.voicing.recast.guide import AccountGuide
from voicebake.voicing.strategy import Attempt

_OFTEN_DROPPED = english.ARTICLES | english.SUBJECTS | english.AUXILIARIES | {"my", "please"}


class Recast:
    name = "recast"

    def __init__(self, generation: Generation) -> None:
        self.attempts = generation.attempts
        self._generation = generation

    def takes(self, attempt: Attempt) -> tuple[Take, ...]:
        task, entry = attempt.task, attempt.task.entry
        manner, first, takes = manner_of(entry), entry.line.text.split()[0], []
        guide = AccountGuide(attempt.rulebook.compare(entry.subject, ""), fillers_for(entry), manner)
        # A sentence that opens whole goes on whole. If that leaves no voice, a retry is free, unless it is the tell.
        opens_whole = manner is Manner.FULL and (entry.tell or not attempt.index)
        opening = first if opens_whole and first.lower() in _OFTEN_DROPPED else ""
        for index in range(1 if self._is_a_trial(attempt) else self._generation.candidates):
            warmth = 1 if index or attempt.index or task.take else weights.FIRST_TAKE_TEMPERATURE_SHARE
            seed = draw(entry.key, self.name, task.take, attempt.index, index)
            takes.append(Take(seed, self._generation.temperature * warmth, opening, guide))
        return tuple(takes)

    def score_to_beat(self, attempt: Attempt) -> float:
        return weights.CONVINCING_SCORE if self._is_a_trial(attempt) else 0.0

    def _is_a_trial(self, attempt: Attempt) -> bool:
        """Most lines need only the model's first thought, so that is tried alone."""
        return attempt.index == 0 and self.attempts > 1 and not attempt.task.take

    def finish(self, attempt: Attempt, completion: Completion) -> str:
        entry, text = attempt.task.entry, canonical(completion.text)
        if entry.tell is not Tell.ANGRY:
            text = mending.with_loose_ends_joined(entry.line.text, text)
        if entry.tell is not Tell.GUARDED:
            text = mending.with_its_exclamation(entry.line.text, text)
        text = mending.with_one_oath(attempt.rulebook.compare(entry.subject, text))
        return _with_closing_tag(attempt.rulebook.compare(entry.subject, text), draw(entry.key, attempt.task.take))


def _with_closing_tag(pair: Comparison, seed: int) -> str:
    subject, text = pair.subject, pair.candidate.text
    tags = [tag for tag in pair.vocabulary.culture.closing_tags if not pair.bars_tone(tag)]
    is_open = subject.kind is Kind.DIALOGUE and subject.tell in (None, Tell.FRIENDLY) and not pair.candidate.social
    if not (tags and is_open and text.endswith(".") and text[-2:-1].isalnum()) or seed / 2**32 > weights.TAG_SHARE:
        return text
    tag = tags[seed % len(tags)]
    return f"{text[:-1]}, {tag}" + "." * tag[-1].isalnum()
