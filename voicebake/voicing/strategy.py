"""A way of voicing a line: its prompt, its policy, the takes that it asks for, and how it tidies them."""

from dataclasses import dataclass

from voicebake.domain import Entry
from voicebake.engine.interface import Sampling
from voicebake.guards.rulebook import Rulebook
from voicebake.keys import draw
from voicebake.language.text import canonical, unquoted
from voicebake.prompts.renderer import Renderer
from voicebake.sources.config import Generation
from voicebake.voicing.policy import Policy


@dataclass(frozen=True, slots=True)
class Task:
    entry: Entry
    reroll: int = 0  # varies the seeds, so that asking again gives other text
    refused: frozenset[str] = frozenset()  # wordings that a reviewer has turned down
    note: str | None = None  # what a reviewer asked of this take


@dataclass(frozen=True, slots=True)
class Attempt:
    task: Task
    index: int  # from 0
    worn: frozenset[str] = frozenset()  # openers, oaths and tags that the speaker has used enough


@dataclass(frozen=True)
class Strategy:
    name: str
    policy: Policy
    renderer: Renderer
    rulebook: Rulebook
    generation: Generation
    is_served: bool

    @property
    def attempts(self) -> int:
        """The most attempts that a line gets. A server gets more, of one take each, so that it can stop sooner."""
        attempts = self.generation.attempts
        return 1 + (attempts - 1) * self.generation.candidates if self.is_served else attempts

    def samplings(self, attempt: Attempt) -> tuple[Sampling, ...]:
        """The sampling of each take that this attempt asks the engine for."""
        task, is_single = attempt.task, self._is_a_trial(attempt) or (self.is_served and attempt.index)
        return tuple(
            Sampling(draw(task.entry.key, self.name, task.reroll, attempt.index, index), self.generation.temperature)
            for index in range(1 if is_single else self.generation.candidates)
        )

    def expects_a_retry(self, attempt: Attempt) -> bool:
        """Whether the next attempt is so likely to be needed that its takes are best written beside this one's."""
        return False

    def score_to_beat(self, attempt: Attempt) -> float:
        """The score above which a candidate that may be served ends the line's attempts."""
        return 0.0

    def finish(self, attempt: Attempt, written: str) -> str:
        """The take to check, from what the model wrote."""
        return unquoted(canonical(written), attempt.task.entry.line.text)

    def _is_a_trial(self, attempt: Attempt) -> bool:
        """Whether this attempt is a single take, which may be enough."""
        return attempt.index == 0 and self.generation.attempts > 1 and not attempt.task.reroll
