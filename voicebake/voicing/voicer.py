"""Asks for candidates, judges them, and spends more attempts only on the lines that need them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from voicebake.checks.judge import Judge
from voicebake.domain import UNGENERATED, Candidate, Finding, Severity, Signals, Span
from voicebake.engine.interface import Completion, Engine, Request, Result, Take
from voicebake.language.text import wording
from voicebake.prompts.renderer import Prompt, Renderer
from voicebake.sources.config import Generation
from voicebake.voicing.ranking import best_first, is_good_enough, scored
from voicebake.voicing.steered.strategy import Steered
from voicebake.voicing.strategy import Attempt, Strategy, Task


@dataclass(slots=True)
class Outcome:
    task: Task
    prompt: Prompt
    candidates: tuple[Candidate, ...] = ()  # best first
    raw: list[str] = field(default_factory=list)  # everything that the model wrote, before any beat or check
    attempts: int = 0  # of all strategies together
    prompt_tokens: int = 0

    @property
    def best(self) -> Candidate | None:
        return self.candidates[0] if self.candidates and self.candidates[0].passed else None


@dataclass(slots=True)
class _Work:
    """A line that is with the engine."""

    outcome: Outcome
    strategy: Strategy
    attempt: Attempt
    later: "_Turns"


_Turns = Iterator[tuple[Strategy, Attempt, tuple[Take, ...]]]


def strategies_for(generation: Generation) -> list[Strategy]:
    """In the order in which they are tried."""
    return [Steered(generation)]


class Voicer:
    def __init__(self, engine: Engine, renderer: Renderer, judge: Judge, strategies: Sequence[Strategy]) -> None:
        """The last strategy has to accept every line."""
        self._engine, self._renderer, self._judge, self._strategies = engine, renderer, judge, strategies
        self._open: dict[int, _Work] = {}
        self._ids = count()

    @property
    def in_flight(self) -> int:
        return len(self._open)

    def run(self, tasks: Iterable[Task]) -> Iterator[Outcome]:
        waiting = iter(tasks)
        while True:
            while self._engine.wants_work and (task := next(waiting, None)):
                self.add(task)
            if not self._open:
                return
            yield from self.step()

    def add(self, task: Task) -> None:
        if not self._submit_next(Outcome(task, self._renderer.render(task.entry)), self._turns(task)):
            raise ValueError(f"no strategy has a take for {task.entry.label}")

    def step(self) -> Iterator[Outcome]:
        for result in self._engine.step():
            work = self._open.pop(result.id)
            self._absorb(work, result)
            best = work.outcome.best
            is_done = result.error is not None or (best is not None and is_good_enough(best))
            if is_done or not self._submit_next(work.outcome, work.later):
                yield work.outcome

    def _turns(self, task: Task) -> _Turns:
        for strategy in self._strategies:
            for index in range(strategy.attempts):
                attempt = Attempt(task, index, self._judge.rulebook)
                if not (takes := strategy.takes(attempt)):
                    break
                yield strategy, attempt, takes

    def _submit_next(self, outcome: Outcome, turns: _Turns) -> bool:
        """False if every strategy has had its attempts."""
        if (turn := next(turns, None)) is None:
            return False
        (strategy, attempt, takes), prompt = turn, outcome.prompt
        max_tokens = token_cap(outcome.task.entry.line.text)
        request = Request(next(self._ids), prompt.turns, takes, max_tokens, prompt.shared_turns)
        self._open[request.id] = _Work(outcome, strategy, attempt, turns)
        outcome.attempts += 1
        self._engine.submit(request, urgent=outcome.attempts > 1)
        return True

    def _absorb(self, work: _Work, result: Result) -> None:
        outcome = work.outcome
        outcome.prompt_tokens = result.prompt_tokens
        candidates = {candidate.text: candidate for candidate in outcome.candidates}
        for completion in result.completions:
            outcome.raw.append(completion.text)
            text = work.strategy.finish(work.attempt, completion)
            if text not in candidates and wording(text) not in outcome.task.refused:
                candidates[text] = self._judged(outcome, text, completion)
        if result.error:
            finding = Finding(
                UNGENERATED, Severity.ERROR, result.error, Span("base", 0, len(outcome.task.entry.line.text))
            )
            candidates[""] = Candidate("", outcome.attempts, Signals(), (finding,))
        outcome.candidates = best_first(candidates.values())

    def _judged(self, outcome: Outcome, text: str, completion: Completion) -> Candidate:
        subject = outcome.task.entry.subject
        signals, findings = self._judge.judge(subject, text, Signals(completion.cut_off, completion.surprise))
        return scored(self._judge.rulebook, subject, text, outcome.attempts, signals=signals, findings=findings)


def token_cap(base: str) -> int:
    """Room for about twice the base text, and for an opener."""
    return len(base.encode()) // 3 + len(base.split()) // 2 + 16
