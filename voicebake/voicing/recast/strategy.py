"""The recast strategy and its policy: guides the adapter's takes, mends them, and adds a culture's closing tags."""

from dataclasses import replace

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.contract import CONTRACTS
from voicebake.comparison.tells import DELIVERIES
from voicebake.domain import Entry, Rule
from voicebake.engine.interface import Sampling
from voicebake.guards.rulebook import ORDINARY
from voicebake.keys import draw
from voicebake.language import english
from voicebake.language.manner import Manner, manner_in
from voicebake.language.text import wording
from voicebake.voicing import weights
from voicebake.voicing.policy import Policy, twice_the_base, with_the_account
from voicebake.voicing.recast import mending
from voicebake.voicing.recast.awkwardness import awkwardness
from voicebake.voicing.recast.fillers import fillers_for
from voicebake.voicing.recast.guide import AccountGuide
from voicebake.voicing.strategy import Attempt, Strategy

_OFTEN_DROPPED = english.ARTICLES | english.SUBJECTS | english.AUXILIARIES | {"my", "please"}

POLICY = Policy(
    "recast",
    twice_the_base,
    with_the_account(ORDINARY),
    blocking=frozenset([Rule.MEANING]),
    first_warmth=0.4,
    most_drift=0.1,
    needs_its_tell=True,
    awkwardness=awkwardness,
    most_awkwardness=0.25,
)


class Recast(Strategy):
    def samplings(self, attempt: Attempt) -> tuple[Sampling, ...]:
        entry = attempt.task.entry
        manner, first = _manner_of(entry), entry.line.text.split()[0]
        guide = AccountGuide(self.rulebook.compare(entry.subject, ""), fillers_for(entry), manner, attempt.worn)
        # A take that keeps the base's first small word tends to keep the others, so a full speaker is made to.
        # A later attempt may drop it, in case that left no voice, unless full sentences are the tell.
        opens_whole = manner is Manner.FULL and (entry.tell or not attempt.index)
        opening = first if opens_whole and first.lower() in _OFTEN_DROPPED else ""
        return tuple(replace(sampling, opening=opening, guide=guide) for sampling in super().samplings(attempt))

    def finish(self, attempt: Attempt, written: str) -> str:
        entry, text = attempt.task.entry, super().finish(attempt, written)
        if not DELIVERIES[entry.tell].is_chopped:
            text = mending.with_loose_ends_joined(entry.line.text, text)
        if not DELIVERIES[entry.tell].is_spelt_out:
            text = mending.with_its_exclamation(entry.line.text, text)
        pair = self.rulebook.compare(entry.subject, text)
        pair = pair.with_candidate(mending.with_one_oath(pair))
        return _with_closing_tag(pair, draw(entry.key, attempt.task.reroll), attempt.worn)


def _manner_of(entry: Entry) -> Manner:
    """The manner that the guide enforces. The adapter hears register, traits and mood too faintly by itself."""
    if not CONTRACTS[entry.line.kind].is_spoken:
        return Manner.PLAIN
    npc = entry.npc
    return DELIVERIES[entry.tell].manner or manner_in(
        " ".join((npc.markers.speech_register, *npc.traits, npc.mood or ""))
    )


def _with_closing_tag(pair: Comparison, seed: int, worn: frozenset[str]) -> str:
    text = pair.candidate.text
    tags = [tag for tag in pair.vocabulary.culture.closing_tags if not pair.bars_tone(tag) and wording(tag) not in worn]
    is_open = pair.contract.is_spoken and pair.delivery.has_closing_tags and not pair.candidate.social
    if not (tags and is_open and text.endswith(".") and text[-2:-1].isalnum()) or seed / 2**32 > weights.TAG_SHARE:
        return text
    tag = tags[seed % len(tags)]
    return f"{text[:-1]}, {tag}" + "." * tag[-1].isalnum()
