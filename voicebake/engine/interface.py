"""What every engine offers, whether it runs on this CPU or on a server."""

from dataclasses import dataclass
from typing import Protocol

from voicebake.domain import Turn


@dataclass(frozen=True, slots=True)
class Sampling:
    """How to write one take."""

    seed: int
    temperature: float


@dataclass(frozen=True, slots=True)
class Request:
    id: int
    turns: tuple[Turn, ...]
    samplings: tuple[Sampling, ...]
    max_tokens: int
    shared_turns: int = 0  # leading turns that many requests have, and so are worth keeping on disk
    # Takes that may be wanted next. An engine that has room adds all of their completions after the others.
    ahead: tuple[Sampling, ...] = ()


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
    """Tokens, and the requests that a server was sent."""

    evaluated: int = 0  # of prompts and of takes
    reused: int = 0
    generated: int = 0
    requests: int = 0


class Engine(Protocol):
    usage: Usage

    @property
    def wants_work(self) -> bool:
        """False while enough is queued to keep it busy, so that callers need not render every prompt ahead."""

    def submit(self, request: Request, *, urgent: bool = False) -> None: ...

    def step(self) -> list[Result]:
        """Does a short piece of work and returns the requests that it finished."""

    def close(self) -> None: ...
