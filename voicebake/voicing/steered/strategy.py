"""Takes that a guide holds close to the base, with the culture's openers and beats."""

from voicebake.checks.comparison import Comparison
from voicebake.engine.interface import Completion, Take
from voicebake.keys import draw
from voicebake.language.text import canonical
from voicebake.sources.config import Generation
from voicebake.voicing import weights
from voicebake.voicing.steered.openers_and_beats import Openers, with_beat
from voicebake.voicing.steered.steering import Steering
from voicebake.voicing.steered.word_rules import optional_indexes
from voicebake.voicing.strategy import Attempt


class Steered:
    name = "steered"

    def __init__(self, generation: Generation) -> None:
        self.attempts = generation.attempts
        self._generation, self._openers = generation, Openers()

    def takes(self, attempt: Attempt) -> tuple[Take, ...]:
        """Takes alternate between staying close to the base and taking liberties."""
        task, entry, generation = attempt.task, attempt.task.entry, self._generation
        pair = attempt.rulebook.compare(entry.subject, "")
        is_retry = attempt.index > 0 or bool(task.refused)
        needs_opener = is_retry or not _invites_change(pair)
        opening = self._openers.choose(entry, pair, task.take, needed=needs_opener and not entry.tell)
        takes = []
        for index in range(generation.candidates):
            is_free = (index + (attempt.index if generation.candidates == 1 else 0)) % 2 == 1
            guide = Steering(pair, weights.FREE if is_free else weights.FAITHFUL, opening, must_change=needs_opener)
            warmth = 1 if is_free or is_retry or task.take else weights.FIRST_TAKE_TEMPERATURE_SHARE
            seed = draw(entry.key, task.take, attempt.index, index)
            takes.append(Take(seed, generation.temperature * warmth, opening, guide))
        return tuple(takes)

    def finish(self, attempt: Attempt, completion: Completion) -> str:
        entry, text = attempt.task.entry, canonical(completion.text)
        if not entry.tell or completion.cut_off:
            return text
        pair = attempt.rulebook.compare(entry.subject, text)
        return with_beat(pair, draw(entry.key, attempt.task.take) + attempt.index + 1)


def _invites_change(pair: Comparison) -> bool:
    """Whether the base has anything that the culture would say differently in any case."""
    base, culture = pair.base, pair.vocabulary.culture
    if pair.vocabulary.diction_in(base.words, pair.subject.kind):
        return True
    if pair.subject.kind != "dialogue":
        return False
    if not culture.contractions:
        return any(not word.raw and word.text != "'s" for word in base.words)
    return any(True for _ in optional_indexes(pair)) or any(
        (word.raw and word.text in ("not", "is", "has", "will", "am") and not word.opens_sentence)
        or (word.raw and word.text in ("have", "are", "would") and base.near(word, -1) in ("i", "you", "we", "they"))
        or word.raw.lower() == "cannot"
        for word in base.words
    )
