"""Asks for takes, examines them, and spends more attempts only on the lines that need them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from voicebake.domain import UNGENERATED, Candidate, Finding, Severity, Signals, Span, errors_in
from voicebake.engine.interface import Completion, Engine, Request, Result
from voicebake.guards.guards import Case, Guards, Ruling
from voicebake.guards.rulebook import ORDINARY
from voicebake.language.text import wording
from voicebake.prompts.renderer import Prompt
from voicebake.voicing import weights
from voicebake.voicing.policy import Policy
from voicebake.voicing.ranking import best_first, candidate_of
from voicebake.voicing.stamps import Tally
from voicebake.voicing.strategy import Attempt, Strategy, Task

BASE = "base"  # the strategy of a candidate that no model wrote


@dataclass(slots=True)
class Outcome:
    task: Task
    prompt: Prompt
    candidates: tuple[Candidate, ...] = ()  # best first
    raw: list[str] = field(default_factory=list)  # everything that the model wrote, before it was tidied
    attempts: int = 0
    prompt_tokens: int = 0

    @property
    def best(self) -> Candidate | None:
        return self.candidates[0] if self.candidates and self.candidates[0].passed else None

    @property
    def voicing(self) -> Candidate | None:
        """The best candidate that may be served, if there is one."""
        return self.best if self.best and self.best.is_servable else None


class _Answer(NamedTuple):
    """What the engine wrote for one attempt."""

    result: Result
    cases: list[Case]  # its takes that are new


class Voicer:
    def __init__(self, engine: Engine, guards: Guards, strategy: Strategy, tally: Tally | None = None) -> None:
        self._engine, self._guards, self._strategy = engine, guards, strategy
        self._tally = tally or Tally(guards.rulebook)
        self._open: dict[int, Outcome] = {}
        self._ids = count()
        self._policy = strategy.policy
        self._first_takes, self._slips = weights.PRIOR_TAKES, weights.PRIOR_SLIPS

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
        self._submit(Outcome(task, self._strategy.renderer.render(task.entry, note=task.note), attempts=1))

    def step(self) -> Iterator[Outcome]:
        finished = [(self._open.pop(result.id), result) for result in self._engine.step()]
        answered = [(outcome, self._answers(outcome, result)) for outcome, result in finished]
        # The judge reads a step's takes in one batch, which is faster than several.
        rulings = iter(self._guards.examine_all([c for _, answers in answered for a in answers for c in a.cases]))
        for outcome, answers in answered:
            for result, own in [(result, [next(rulings) for _ in cases]) for result, cases in answers]:
                self._absorb(outcome, result, own)
                if result.error or self._is_settled(outcome):
                    yield self._closed(outcome)
                    break
                outcome.attempts += 1
            else:
                self._submit(outcome)
        self._policy = self._fitting_policy()

    def _answers(self, outcome: Outcome, result: Result) -> list[_Answer]:
        """Takes that were written ahead count only if the next attempt's prompt is the one that they had."""
        attempt = self._attempt(outcome)
        takes = len(self._strategy.samplings(attempt))
        written = [(attempt, result.completions[:takes])]
        following = replace(attempt, index=attempt.index + 1)
        if (ahead := result.completions[takes:]) and self._prompt(outcome, following) == outcome.prompt:
            written.append((following, ahead))
        answers, known = [], {candidate.text for candidate in outcome.candidates}
        for attempt, completions in written:
            cases = self._new_cases(attempt, completions, known)
            answers.append(_Answer(replace(result, completions=completions), cases))
            known |= {case.text for case in cases}
        return answers

    def _is_settled(self, outcome: Outcome) -> bool:
        voicing, bar = outcome.voicing, self._strategy.score_to_beat(self._attempt(outcome))
        is_convincing = voicing is not None and voicing.score > bar and not voicing.is_worn
        return is_convincing or outcome.attempts >= self._strategy.attempts

    def _closed(self, outcome: Outcome) -> Outcome:
        if voicing := outcome.voicing:
            self._tally.count(outcome.task.entry, voicing.text)
        else:
            self._fall_back(outcome)
        return outcome

    def _fitting_policy(self) -> Policy:
        policy = self._strategy.policy
        return policy.wary if policy.wary and self._slips > weights.MOST_SLIPS * self._first_takes else policy

    def _attempt(self, outcome: Outcome) -> Attempt:
        return Attempt(outcome.task, outcome.attempts - 1, self._tally.worn(outcome.task.entry))

    def _prompt(self, outcome: Outcome, attempt: Attempt) -> Prompt:
        """A first attempt has the line's own prompt, which no other line's text can change."""
        if not attempt.index:
            return outcome.prompt
        return self._strategy.renderer.render(outcome.task.entry, sorted(attempt.worn), outcome.task.note)

    def _submit(self, outcome: Outcome) -> None:
        strategy, attempt = self._strategy, self._attempt(outcome)
        prompt = self._prompt(outcome, attempt)
        token_cap = strategy.policy.token_cap(strategy.rulebook.compare(outcome.task.entry.subject, ""))
        request = Request(next(self._ids), prompt.turns, strategy.samplings(attempt), token_cap, prompt.shared_turns)
        self._open[request.id] = outcome
        if strategy.expects_a_retry(attempt):
            request = replace(request, ahead=strategy.samplings(replace(attempt, index=attempt.index + 1)))
        self._engine.submit(request, urgent=attempt.index > 0)

    def _new_cases(self, attempt: Attempt, completions: Sequence[Completion], known: set[str]) -> list[Case]:
        task, cases = attempt.task, dict[str, Case]()
        for completion in completions:
            text = self._strategy.finish(attempt, completion.text)
            if text not in known and wording(text) not in task.refused:
                signals = Signals(completion.cut_off, completion.surprise)
                cases.setdefault(text, Case(task.entry.subject, text, signals, self._policy.standard))
        return list(cases.values())

    def _absorb(self, outcome: Outcome, result: Result, rulings: Sequence[Ruling]) -> None:
        entry, strategy = outcome.task.entry, self._strategy
        outcome.prompt_tokens = result.prompt_tokens
        outcome.raw += [completion.text for completion in result.completions]
        new = [candidate_of(ruling, outcome.attempts, strategy.name, self._policy) for ruling in rulings]
        for ruling in rulings if outcome.attempts == 1 else ():
            if not ruling.pair.is_a_copy:
                self._first_takes += 1
                self._slips += bool(errors_in(ruling.findings)) or ruling.signals.faithfulness < ORDINARY.cuts.doubted
        if result.error:
            finding = Finding(UNGENERATED, Severity.ERROR, result.error, Span("base", 0, len(entry.line.text)))
            new.append(Candidate("", outcome.attempts, Signals(), (finding,), strategy=strategy.name))
        by_text = {candidate.text: candidate for candidate in (*outcome.candidates, *new)}
        outcome.candidates = best_first(
            replace(c, is_worn=c.is_servable and self._tally.is_worn(entry, c.text)) for c in by_text.values()
        )

    def _fall_back(self, outcome: Outcome) -> None:
        """Puts the base text first where takes passed but none may be served. They stay as runners-up."""
        subject, best = outcome.task.entry.subject, outcome.best
        if best and not best.unchanged and wording(subject.base) not in outcome.task.refused:
            ruling = self._guards.examine(subject, subject.base)
            copy = candidate_of(ruling, outcome.attempts, BASE, self._policy)
            outcome.candidates = best_first([copy, *outcome.candidates])
