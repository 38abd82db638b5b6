"""What every engine offers, whether it runs on this CPU or on a server."""

from dataclasses import dataclass
from typing import Protocol

from voicebake.domain import Turn

FORBIDDEN = float("-inf")
MOST_BIAS = 8.0  # no guide adds more, so a token further behind than this need not be asked about
PART_OF_A_CHARACTER = "\ufffd"  # stands for a token that is some of a character's bytes


class Guide(Protocol):
    """Steers sampling by text. An engine without access to logits ignores it."""

    def bias(self, text: str, piece: str) -> float:
        """What to add to the logit of `piece` after `text`. An empty piece means stopping."""

    def proposals(self, text: str) -> tuple[str, ...]:
        """Continuations to weigh even if the model ranks them low."""


@dataclass(frozen=True, slots=True)
class Sampling:
    """How to write one take."""

    seed: int
    temperature: float
    opening: str = ""
    guide: Guide | None = None


@dataclass(frozen=True, slots=True)
class Request:
    id: int
    turns: tuple[Turn, ...]
    samplings: tuple[Sampling, ...]
    max_tokens: int
    shared_turns: int = 0  # leading turns that many requests have, and so are worth keeping on disk


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    cut_off: bool = False
    surprise: float | None = None


@dataclass(frozen=True, slots=True)
class Result:
    id: int
    completions: tuple[Completion, ...] = ()
    prompt_tokens: int = 0
    error: str | None = None  # this request cannot be served; others can


@dataclass(slots=True)
class Usage:
    evaluated: int = 0
    reused: int = 0
    generated: int = 0


class Engine(Protocol):
    usage: Usage

    @property
    def wants_work(self) -> bool:
        """False while enough is queued to keep it busy, so that callers need not render every prompt ahead."""

    def submit(self, request: Request, *, urgent: bool = False) -> None: ...

    def step(self) -> list[Result]:
        """Does a short piece of work and returns the requests that it finished."""

    def close(self) -> None: ...
