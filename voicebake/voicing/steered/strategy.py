"""Takes that a guide holds close to the base, with the culture's openers and beats."""

from voicebake.domain import Rule
from voicebake.engine.interface import Completion, Sampling
from voicebake.guards.rulebook import ORDINARY
from voicebake.keys import draw
from voicebake.language.text import canonical
from voicebake.prompts.renderer import Renderer
from voicebake.sources.config import Generation
from voicebake.voicing import weights
from voicebake.voicing.policy import Policy, twice_the_base
from voicebake.voicing.steered.openers_and_beats import opener_for, with_beat, with_opener
from voicebake.voicing.steered.steering import Steering
from voicebake.voicing.strategy import Attempt

POLICY = Policy("steered", twice_the_base, ORDINARY, blocking=frozenset([Rule.MEANING]))


class Steered:
    name = "steered"

    def __init__(self, renderer: Renderer, generation: Generation) -> None:
        self.renderer, self.policy, self.attempts = renderer, POLICY, generation.attempts
        self._generation = generation

    def samplings(self, attempt: Attempt) -> tuple[Sampling, ...]:
        """Takes alternate between staying close to the base and taking liberties."""
        task, entry, generation = attempt.task, attempt.task.entry, self._generation
        pair = attempt.rulebook.compare(entry.subject, "")
        is_retry = attempt.index > 0 or bool(task.refused)
        opening = opener_for(entry, pair, task.reroll)
        takes = []
        for index in range(generation.candidates):
            is_free = (index + (attempt.index if generation.candidates == 1 else 0)) % 2 == 1
            guide = Steering(pair, weights.FREE if is_free else weights.FAITHFUL, opening, must_change=is_retry)
            warmth = 1 if is_free or is_retry or task.reroll else weights.FIRST_TAKE_TEMPERATURE_SHARE
            seed = draw(entry.key, task.reroll, attempt.index, index)
            takes.append(Sampling(seed, generation.temperature * warmth, opening, guide))
        return tuple(takes)

    def score_to_beat(self, attempt: Attempt) -> float:
        return 0.0

    def finish(self, attempt: Attempt, completion: Completion) -> str:
        entry, text = attempt.task.entry, canonical(completion.text)
        if not completion.is_guided:
            pair = attempt.rulebook.compare(entry.subject, text)
            text = with_opener(pair, opener_for(entry, pair, attempt.task.reroll))
        if not entry.tell or completion.cut_off:
            return text
        pair = attempt.rulebook.compare(entry.subject, text)
        return with_beat(pair, draw(entry.key, attempt.task.reroll) + attempt.index + 1)
