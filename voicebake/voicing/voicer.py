"""Asks for candidates, judges them, and spends more attempts only on the lines that need them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from voicebake.checks.judge import Case, Judge, Ruling
from voicebake.domain import UNGENERATED, Candidate, Finding, Severity, Signals, Span
from voicebake.engine.interface import Engine, Request, Result, Take
from voicebake.language.text import wording
from voicebake.models import adapters
from voicebake.models.presets import Model
from voicebake.prompts.renderer import Prompt, Renderer
from voicebake.sources.config import Generation
from voicebake.voicing.ranking import best_first, scored
from voicebake.voicing.recast.strategy import Recast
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


def strategies_for(generation: Generation, model: Model, profile: str) -> list[Strategy]:
    """In the order in which they are tried. Only an adapter can recast, and a server may have one."""
    if model.adapter or (model.is_served and profile == adapters.PROFILE):
        return [Recast(generation), Steered(generation.model_copy(update={"attempts": 1}))]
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
        finished = [(self._open.pop(result.id), result) for result in self._engine.step()]
        cases = [self._new_cases(work, result) for work, result in finished]
        # The judge reads a step's lines in one batch, which is faster than one for each.
        rulings = iter(self._judge.judge_all([case for of_a_line in cases for case in of_a_line]))
        for (work, result), of_a_line in zip(finished, cases, strict=True):
            outcome = work.outcome
            self._absorb(work, result, {case.text: next(rulings) for case in of_a_line})
            bar = work.strategy.score_to_beat(work.attempt)
            is_done = result.error is not None or (outcome.best is not None and outcome.best.score > bar)
            if is_done or not self._submit_next(outcome, work.later):
                self._fall_back(outcome)
                yield outcome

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

    def _new_cases(self, work: _Work, result: Result) -> list[Case]:
        task, known = work.outcome.task, {candidate.text for candidate in work.outcome.candidates}
        cases: dict[str, Case] = {}
        for completion in result.completions:
            text = work.strategy.finish(work.attempt, completion)
            if text not in known and wording(text) not in task.refused:
                cases.setdefault(text, Case(task.entry.subject, text, Signals(completion.cut_off, completion.surprise)))
        return list(cases.values())

    def _absorb(self, work: _Work, result: Result, rulings: dict[str, Ruling]) -> None:
        outcome, subject = work.outcome, work.outcome.task.entry.subject
        outcome.prompt_tokens = result.prompt_tokens
        outcome.raw += [completion.text for completion in result.completions]
        candidates = {candidate.text: candidate for candidate in outcome.candidates}
        for text, ruling in rulings.items():
            candidate = Candidate(text, outcome.attempts, *ruling, strategy=work.strategy.name)
            candidates[text] = scored(self._judge.rulebook, subject, candidate)
        if result.error:
            finding = Finding(
                UNGENERATED, Severity.ERROR, result.error, Span("base", 0, len(outcome.task.entry.line.text))
            )
            candidates[""] = Candidate("", outcome.attempts, Signals(), (finding,))
        outcome.candidates = best_first(candidates.values())

    def _fall_back(self, outcome: Outcome) -> None:
        """Where every take that passed is doubted or clumsy, the base text is offered, with those as runners-up."""
        subject, best = outcome.task.entry.subject, outcome.best
        if best and best.score < 0 and wording(subject.base) not in outcome.task.refused:
            ruling = self._judge.judge(subject, subject.base)
            copy = Candidate(subject.base, outcome.attempts, *ruling, strategy="base")
            outcome.candidates = best_first([scored(self._judge.rulebook, subject, copy), *outcome.candidates])


def token_cap(base: str) -> int:
    """Room for about twice the base text, and for an opener."""
    return len(base.encode()) // 3 + len(base.split()) // 2 + 16
