"""Continuous batching on this machine: the scheduler plans a step, the backend decodes it, the sampler chooses."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from voicebake.engine.chat import ChatFormat, ChatVocabulary
from voicebake.engine.interface import Request, Result, Usage
from voicebake.engine.sampler import Distribution, Logits, PartialTake, TokenTable
from voicebake.engine.scheduler import Branch, Evaluation, Job, Prefixes, Scheduler
from voicebake.engine.slots import Memory, Slots

# Enough waiting prompts to fill a step.
_LOOKAHEAD = 8


class Decoder(Memory, TokenTable, ChatVocabulary, Protocol):
    slots: int
    cells: int
    step_tokens: int
    longest_sequence: int

    def decode(self, rows: Sequence[Evaluation]) -> list[Logits]: ...

    def close(self) -> None: ...


class LocalEngine:
    def __init__(self, backend: Decoder, prefixes: Prefixes | None = None) -> None:
        self.usage = Usage()
        self.slots = Slots(backend, backend.slots, backend.cells)
        self._backend = backend
        self._chat = ChatFormat(backend)
        self._scheduler = Scheduler(self.slots, backend.step_tokens, prefixes)
        self._takes: dict[int, list[PartialTake]] = {}
        self._refused: list[Result] = []

    @property
    def wants_work(self) -> bool:
        return len(self._scheduler.waiting) < _LOOKAHEAD

    def submit(self, request: Request, *, urgent: bool = False) -> None:
        prompt, shared_length = self._chat.encode(request.turns, request.shared_turns)
        job = Job(request.id, prompt, len(request.samplings), request.max_tokens, shared_length)
        if len(prompt) + request.max_tokens > self._backend.longest_sequence or not self._scheduler.fits(job):
            error = (
                f"the prompt ({len(prompt)} tokens) and its replies do not fit the model's context "
                f"({self._backend.longest_sequence}); shorten the line, or use fewer examples or candidates"
            )
            self._refused.append(Result(request.id, prompt_tokens=len(prompt), error=error))
            return
        samplings = request.samplings
        if self._scheduler.fits(with_more := replace(job, takes=job.takes + len(request.ahead))):
            job, samplings = with_more, samplings + request.ahead
        self._takes[request.id] = [PartialTake(sampling) for sampling in samplings]
        (self._scheduler.waiting.appendleft if urgent else self._scheduler.waiting.append)(job)

    def step(self) -> list[Result]:
        results, self._refused = self._refused, []
        try:
            rows, ready = self._scheduler.plan()
            if rows:
                self.usage.evaluated += len(rows)
                for branch, logits in zip(ready, self._backend.decode(rows), strict=True):
                    if not branch.has_advanced and self._scheduler.advance(branch, self._choose(branch, logits)):
                        results.append(self._finish(branch.job))
        except BaseException:
            self._scheduler.clear()
            self._takes.clear()
            raise
        return results

    def close(self) -> None:
        self._backend.close()

    def _choose(self, branch: Branch, logits: Logits) -> dict[int, list[int]]:
        distribution, takes = Distribution(logits), self._takes[branch.job.id]
        takes_by_token: dict[int, list[int]] = {}
        for index in branch.takes:
            if (token := takes[index].write(distribution, self._backend, branch.job.max_tokens)) is not None:
                takes_by_token.setdefault(token, []).append(index)
        return takes_by_token

    def _finish(self, job: Job) -> Result:
        takes = self._takes.pop(job.id)
        self.usage.reused += job.reused
        self.usage.generated += sum(take.tokens for take in takes)
        return Result(job.id, tuple(take.completion() for take in takes), len(job.prompt))
