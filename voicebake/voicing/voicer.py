"""Asks for candidates, checks them, and spends more attempts only on the lines that need them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from voicebake.domain import UNGENERATED, Candidate, Finding, Severity, Signals, Span
from voicebake.engine.interface import Engine, Request, Result, Sampling
from voicebake.guards.guards import Case, Guards, Ruling
from voicebake.language.text import wording
from voicebake.prompts.renderer import Prompt
from voicebake.voicing.policy import Policy
from voicebake.voicing.ranking import best_first, candidate_of
from voicebake.voicing.strategy import Attempt, Strategy, Task

BASE = "base"  # the strategy of a candidate that no model wrote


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

    @property
    def voicing(self) -> Candidate | None:
        """The best candidate that may be served, if there is one."""
        return self.best if self.best and self.best.is_servable else None


@dataclass(slots=True)
class _Work:
    """A line that is with the engine."""

    outcome: Outcome
    strategy: Strategy
    attempt: Attempt
    later: "_Turns"


_Turns = Iterator[tuple[Strategy, Attempt, tuple[Sampling, ...]]]


class Voicer:
    def __init__(self, engine: Engine, guards: Guards, strategies: Sequence[Strategy]) -> None:
        """The last strategy has to accept every line."""
        self._engine, self._guards, self._strategies = engine, guards, strategies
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
        if not self._submit_next(Outcome(task, self._strategies[0].renderer.render(task.entry)), self._turns(task)):
            raise ValueError(f"no strategy has a take for {task.entry.label}")

    def step(self) -> Iterator[Outcome]:
        finished = [(self._open.pop(result.id), result) for result in self._engine.step()]
        cases = [self._new_cases(work, result) for work, result in finished]
        # The judge reads a step's lines in one batch, which is faster than one for each.
        rulings = iter(self._guards.examine_all([case for of_a_line in cases for case in of_a_line]))
        for (work, result), of_a_line in zip(finished, cases, strict=True):
            outcome = work.outcome
            self._absorb(work, result, {case.text: next(rulings) for case in of_a_line})
            bar = work.strategy.score_to_beat(work.attempt)
            is_done = result.error is not None or (outcome.voicing is not None and outcome.voicing.score > bar)
            if is_done or not self._submit_next(outcome, work.later):
                self._fall_back(outcome, work.strategy.policy)
                yield outcome

    def _turns(self, task: Task) -> _Turns:
        for strategy in self._strategies:
            for index in range(strategy.attempts):
                attempt = Attempt(task, index, self._guards.rulebook)
                if not (samplings := strategy.samplings(attempt)):
                    break
                yield strategy, attempt, samplings

    def _submit_next(self, outcome: Outcome, turns: _Turns) -> bool:
        """False if every strategy has had its attempts."""
        if (turn := next(turns, None)) is None:
            return False
        (strategy, attempt, samplings), prompt = turn, outcome.prompt
        max_tokens = strategy.policy.token_cap(outcome.task.entry.subject)
        request = Request(next(self._ids), prompt.turns, samplings, max_tokens, prompt.shared_turns)
        self._open[request.id] = _Work(outcome, strategy, attempt, turns)
        outcome.attempts += 1
        self._engine.submit(request, urgent=outcome.attempts > 1)
        return True

    def _new_cases(self, work: _Work, result: Result) -> list[Case]:
        task, known = work.outcome.task, {candidate.text for candidate in work.outcome.candidates}
        cases: dict[str, Case] = {}
        for completion in result.completions:
            text = work.strategy.finish(work.attempt, completion)
            if text not in known and wording(text) not in task.refused:
                signals = Signals(completion.cut_off, completion.surprise)
                cases.setdefault(text, Case(task.entry.subject, text, signals, work.strategy.policy.standard))
        return list(cases.values())

    def _absorb(self, work: _Work, result: Result, rulings: dict[str, Ruling]) -> None:
        outcome, strategy = work.outcome, work.strategy
        outcome.prompt_tokens = result.prompt_tokens
        outcome.raw += [completion.text for completion in result.completions]
        candidates = {candidate.text: candidate for candidate in outcome.candidates}
        for text, ruling in rulings.items():
            candidates[text] = candidate_of(ruling, outcome.attempts, strategy.name, strategy.policy)
        if result.error:
            finding = Finding(
                UNGENERATED, Severity.ERROR, result.error, Span("base", 0, len(outcome.task.entry.line.text))
            )
            candidates[""] = Candidate("", outcome.attempts, Signals(), (finding,))
        outcome.candidates = best_first(candidates.values())

    def _fall_back(self, outcome: Outcome, policy: Policy) -> None:
        """Offers the base text where takes passed but none may be served. They stay as runners-up."""
        subject, best = outcome.task.entry.subject, outcome.best
        if best and not (best.is_servable or best.unchanged) and wording(subject.base) not in outcome.task.refused:
            ruling = self._guards.examine(subject, subject.base)
            copy = candidate_of(ruling, outcome.attempts, BASE, policy)
            outcome.candidates = best_first([copy, *outcome.candidates])
