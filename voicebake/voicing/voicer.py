"""Asks for candidates, judges them, and spends more attempts only on the lines that need them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from voicebake.checks.comparison import Comparison
from voicebake.checks.judge import Judge
from voicebake.domain import UNGENERATED, Candidate, Entry, Finding, Severity, Signals, Span
from voicebake.engine.interface import Completion, Engine, Request, Result, Take
from voicebake.keys import draw
from voicebake.prompts.renderer import Prompt, Renderer
from voicebake.sources.config import Generation
from voicebake.text import canonical, wording
from voicebake.voicing.flourishes import Openers, with_beat
from voicebake.voicing.latitude import optional_indexes
from voicebake.voicing.lattice import FAITHFUL, FREE
from voicebake.voicing.ranking import best_first, is_good_enough, scored
from voicebake.voicing.steering import Steering


@dataclass(frozen=True, slots=True)
class Task:
    entry: Entry
    take: int = 0  # varies the seeds, so that asking again gives other text
    refused: frozenset[str] = frozenset()  # wordings that a reviewer has turned down


@dataclass(slots=True)
class Outcome:
    task: Task
    prompt: Prompt
    candidates: tuple[Candidate, ...] = ()  # best first
    raw: list[str] = field(default_factory=list)  # everything that the model wrote, before any beat or check
    attempts: int = 0
    prompt_tokens: int = 0
    finished: bool = False

    @property
    def best(self) -> Candidate | None:
        return self.candidates[0] if self.candidates and self.candidates[0].passed else None


class Voicer:
    def __init__(self, engine: Engine, renderer: Renderer, judge: Judge, generation: Generation) -> None:
        self._engine, self._renderer, self._judge, self._generation = engine, renderer, judge, generation
        self._open: dict[int, Outcome] = {}
        self._ids = count()
        self._openers = Openers()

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
        self._submit(Outcome(task, self._renderer.render(task.entry)))

    def step(self) -> Iterator[Outcome]:
        for result in self._engine.step():
            outcome = self._open.pop(result.id)
            self._absorb(outcome, result)
            if outcome.finished:
                yield outcome
            else:
                self._submit(outcome)

    def _submit(self, outcome: Outcome) -> None:
        request = self.request(outcome)
        self._open[request.id] = outcome
        outcome.attempts += 1
        self._engine.submit(request, urgent=outcome.attempts > 1)

    def request(self, outcome: Outcome) -> Request:
        """Takes alternate between staying close to the base and taking liberties."""
        task, entry, generation = outcome.task, outcome.task.entry, self._generation
        pair = self._judge.rulebook.compare(entry.subject, "")
        is_retry = outcome.attempts > 0 or bool(task.refused)
        needs_opener = is_retry or not _invites_change(pair)
        opening = self._openers.choose(entry, pair, task.take, needed=needs_opener and not entry.tell)
        takes = []
        for index in range(generation.candidates):
            is_free = (index + (outcome.attempts if generation.candidates == 1 else 0)) % 2 == 1
            guide = Steering(pair, FREE if is_free else FAITHFUL, opening, must_change=needs_opener)
            temperature = generation.temperature * (1 if is_free or is_retry or task.take else 0.4)
            takes.append(Take(draw(entry.key, task.take, outcome.attempts, index), temperature, opening, guide))
        max_tokens = token_cap(entry.line.text)
        return Request(next(self._ids), outcome.prompt.turns, tuple(takes), max_tokens, outcome.prompt.shared_turns)

    def _absorb(self, outcome: Outcome, result: Result) -> None:
        outcome.prompt_tokens = result.prompt_tokens
        candidates = {candidate.text: candidate for candidate in outcome.candidates}
        for completion in result.completions:
            outcome.raw.append(completion.text)
            text = self._finished_text(outcome, completion)
            if text not in candidates and wording(text) not in outcome.task.refused:
                candidates[text] = self._judged(outcome, text, completion)
        if result.error:
            finding = Finding(
                UNGENERATED, Severity.ERROR, result.error, Span("base", 0, len(outcome.task.entry.line.text))
            )
            candidates[""] = Candidate("", outcome.attempts, Signals(), (finding,))
        outcome.candidates = best_first(candidates.values())
        is_done = outcome.best is not None and is_good_enough(outcome.best)
        outcome.finished = is_done or result.error is not None or outcome.attempts >= self._generation.attempts

    def _finished_text(self, outcome: Outcome, completion: Completion) -> str:
        entry = outcome.task.entry
        text = canonical(completion.text)
        if not entry.tell or completion.cut_off:
            return text
        pair = self._judge.rulebook.compare(entry.subject, text)
        return with_beat(pair, draw(entry.key, outcome.task.take) + outcome.attempts)

    def _judged(self, outcome: Outcome, text: str, completion: Completion) -> Candidate:
        subject = outcome.task.entry.subject
        signals, findings = self._judge.judge(subject, text, Signals(completion.cut_off, completion.surprise))
        return scored(self._judge.rulebook, subject, text, outcome.attempts, signals, findings)


def token_cap(base: str) -> int:
    """Room for about twice the base text, and for an opener."""
    return len(base.encode()) // 3 + len(base.split()) // 2 + 16


def _invites_change(pair: Comparison) -> bool:
    """Whether the base has anything that the culture would say differently in any case."""
    base, culture = pair.base, pair.vocabulary.culture
    if pair.vocabulary.diction_in(base.words, pair.subject.kind):
        return True
    if pair.subject.kind != "dialogue":
        return False
    if not culture.contractions:
        return any(not word.raw and word.text != "'s" for word in base.words)
    return any(True for _ in optional_indexes(pair)) or any(
        (word.raw and word.text in ("not", "is", "has", "will", "am") and not word.opens_sentence)
        or (word.raw and word.text in ("have", "are", "would") and base.near(word, -1) in ("i", "you", "we", "they"))
        or word.raw.lower() == "cannot"
        for word in base.words
    )
