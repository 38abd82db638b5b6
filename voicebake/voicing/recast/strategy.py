"""The adapter's takes, and the habits that a culture declares."""

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.tells import DELIVERIES
from voicebake.domain import Entry, Kind, Rule
from voicebake.engine.interface import Completion, Sampling
from voicebake.guards.rulebook import ORDINARY
from voicebake.keys import draw
from voicebake.language import english
from voicebake.language.manner import Manner, manner_in
from voicebake.language.text import canonical
from voicebake.prompts.renderer import Renderer
from voicebake.sources.config import Generation
from voicebake.voicing import weights
from voicebake.voicing.fillers import fillers_for
from voicebake.voicing.policy import Policy, twice_the_base
from voicebake.voicing.recast import mending
from voicebake.voicing.recast.awkwardness import awkwardness
from voicebake.voicing.recast.guide import AccountGuide
from voicebake.voicing.strategy import Attempt

_OFTEN_DROPPED = english.ARTICLES | english.SUBJECTS | english.AUXILIARIES | {"my", "please"}

POLICY = Policy(
    "recast",
    twice_the_base,
    ORDINARY,
    blocking=frozenset([Rule.MEANING]),
    most_drift=0.1,
    needs_its_tell=True,
    awkwardness=awkwardness,
    most_awkwardness=0.25,
)


class Recast:
    name = "recast"

    def __init__(self, renderer: Renderer, generation: Generation) -> None:
        self.renderer, self.policy, self.attempts = renderer, POLICY, generation.attempts
        self._generation = generation

    def samplings(self, attempt: Attempt) -> tuple[Sampling, ...]:
        task, entry = attempt.task, attempt.task.entry
        manner, first, samplings = _manner_of(entry), entry.line.text.split()[0], []
        guide = AccountGuide(attempt.rulebook.compare(entry.subject, ""), fillers_for(entry), manner)
        # A take that keeps the base's first small word tends to keep the others, so a full speaker is made to.
        # A later attempt may drop it, in case that left no voice, unless full sentences are the tell.
        opens_whole = manner is Manner.FULL and (entry.tell or not attempt.index)
        opening = first if opens_whole and first.lower() in _OFTEN_DROPPED else ""
        for index in range(1 if self._is_a_trial(attempt) else self._generation.candidates):
            warmth = 1 if index or attempt.index or task.reroll else weights.FIRST_TAKE_TEMPERATURE_SHARE
            seed = draw(entry.key, self.name, task.reroll, attempt.index, index)
            samplings.append(Sampling(seed, self._generation.temperature * warmth, opening, guide))
        return tuple(samplings)

    def score_to_beat(self, attempt: Attempt) -> float:
        return weights.CONVINCING_SCORE if self._is_a_trial(attempt) else 0.0

    def _is_a_trial(self, attempt: Attempt) -> bool:
        """Whether this attempt is a single take, which is enough for most lines."""
        return attempt.index == 0 and self.attempts > 1 and not attempt.task.reroll

    def finish(self, attempt: Attempt, completion: Completion) -> str:
        entry, text = attempt.task.entry, canonical(completion.text)
        if not DELIVERIES[entry.tell].is_chopped:
            text = mending.with_loose_ends_joined(entry.line.text, text)
        if not DELIVERIES[entry.tell].is_spelt_out:
            text = mending.with_its_exclamation(entry.line.text, text)
        text = mending.with_one_oath(attempt.rulebook.compare(entry.subject, text))
        return _with_closing_tag(attempt.rulebook.compare(entry.subject, text), draw(entry.key, attempt.task.reroll))


def _manner_of(entry: Entry) -> Manner:
    """The manner that the guide enforces. The adapter hears register, traits and mood too faintly by itself."""
    if entry.line.kind is not Kind.DIALOGUE:
        return Manner.PLAIN
    npc = entry.npc
    return DELIVERIES[entry.tell].manner or manner_in(
        " ".join((npc.markers.speech_register, *npc.traits, npc.mood or ""))
    )


def _with_closing_tag(pair: Comparison, seed: int) -> str:
    subject, text = pair.subject, pair.candidate.text
    tags = [tag for tag in pair.vocabulary.culture.closing_tags if not pair.bars_tone(tag)]
    is_open = subject.kind is Kind.DIALOGUE and pair.delivery.has_closing_tags and not pair.candidate.social
    if not (tags and is_open and text.endswith(".") and text[-2:-1].isalnum()) or seed / 2**32 > weights.TAG_SHARE:
        return text
    tag = tags[seed % len(tags)]
    return f"{text[:-1]}, {tag}" + "." * tag[-1].isalnum()
