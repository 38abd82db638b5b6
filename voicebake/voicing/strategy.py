"""A way of voicing a line. The voicer tries each of its strategies in turn until one gives a good candidate."""

from dataclasses import dataclass
from typing import Protocol

from voicebake.domain import Entry
from voicebake.engine.interface import Completion, Sampling
from voicebake.guards.rulebook import Rulebook
from voicebake.prompts.renderer import Renderer
from voicebake.voicing.policy import Policy


@dataclass(frozen=True, slots=True)
class Task:
    entry: Entry
    reroll: int = 0  # varies the seeds, so that asking again gives other text
    refused: frozenset[str] = frozenset()  # wordings that a reviewer has turned down


@dataclass(frozen=True, slots=True)
class Attempt:
    task: Task
    index: int  # from 0, counting this strategy's attempts alone
    rulebook: Rulebook


class Strategy(Protocol):
    name: str
    renderer: Renderer
    policy: Policy
    attempts: int  # the most that it gets for one line

    def samplings(self, attempt: Attempt) -> tuple[Sampling, ...]:
        """What to ask the engine for. With none, the line goes on to the next strategy."""

    def score_to_beat(self, attempt: Attempt) -> float:
        """A line whose best candidate scores more than this needs no further attempt."""

    def finish(self, attempt: Attempt, completion: Completion) -> str:
        """The text to check, from what the engine wrote for one of those takes."""
