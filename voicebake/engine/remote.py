"""Generation on an OpenAI-compatible server, such as Ollama or a hosted model's."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace

from voicebake.engine.chat_reply import Reply, read_reply
from voicebake.engine.chat_request import Dialect
from voicebake.engine.endpoint import Endpoint
from voicebake.engine.interface import Request, Result, Sampling, Usage
from voicebake.engine.outage import Fault, OutageWatch, Served
from voicebake.engine.server_errors import Refused, Unanswered

_SAYS_FILTERED = ("filter", "policy", "moderation", "flagged", "guardrail", "prompt injection")
_SAYS_TOO_LONG = ("context", "too long", "too large")
_SAYS_OUT_OF_TOKENS = "output limit was reached"  # OpenAI's refusal, in place of a reply that was all reasoning
_ONLY_REASONING = (
    "the model spent its tokens on reasoning, though asked to think little and given room; switch thinking off on "
    "the server (llama-server: --reasoning off), or use a model that answers at once"
)


class RemoteEngine:
    """An engine on a server. The server does the sampling."""

    def __init__(
        self,
        endpoint: str,
        model: str,
        api_key: str | None,
        concurrency: int,
        timeout: float,
        notify: Callable[[str], None],
        first_wait: float = 1.0,
    ) -> None:
        self._endpoint = Endpoint(endpoint, api_key, timeout, first_wait, notify)
        self.usage = self._endpoint.usage
        self._model, self._concurrency, self._dialect = model, concurrency, Dialect()
        self._watch = OutageWatch(self._endpoint.host)
        self._waiting: deque[Request] = deque()
        self._running: set[Future[Served]] = set()
        self._has_heard = False
        # On a thread of its own, so that replies are read while the caller judges.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    @property
    def wants_work(self) -> bool:
        return len(self._waiting) + len(self._running) < self._concurrency

    def submit(self, request: Request, *, urgent: bool = False) -> None:
        (self._waiting.appendleft if urgent else self._waiting.append)(request)

    def step(self) -> list[Result]:
        self._watch.check()
        # The first request goes alone, so that only one has to find the server's dialect.
        while self._waiting and len(self._running) < (self._concurrency if self._has_heard else 1):
            request = self._waiting.popleft()
            self._watch.expect(request.id)
            self._running.add(asyncio.run_coroutine_threadsafe(self._serve(request), self._loop))
        if not self._running:
            return self._watch.settle()
        done = wait(self._running, timeout=0.5, return_when=FIRST_COMPLETED).done
        # Finished lines are handed over before a failure is raised, so that none is lost.
        taken = {future for future in done if not future.exception()} or done
        self._running -= taken
        self._has_heard |= bool(taken)
        if not (results := [result for future in taken for result in self._watch.report(future.result())]):
            self._watch.check()
        return results

    def close(self) -> None:
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._hang_up(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _hang_up(self) -> None:
        requests = asyncio.all_tasks() - {asyncio.current_task()}
        for task in requests:
            task.cancel()
        await asyncio.gather(*requests, return_exceptions=True)
        await self._endpoint.close()

    async def _serve(self, request: Request) -> Served:
        """Asks for a request's takes one after another, so that the server finds the prompt in its cache."""
        replies: list[Reply] = []
        fault, error = None, None
        try:
            for sampling in request.samplings:
                replies.append(await self._complete(request, sampling))
        except Refused as refusal:
            fault = _fault_in(refusal)
            advice = "; shorten it or raise the server's context" * (fault is Fault.TOO_LONG)
            error = f"the server refused this prompt ({refusal}){advice}"
        except Unanswered as cause:
            fault, error = Fault.UNANSWERED, f"the server gave no chat completion ({cause})"
        completions = tuple(reply.completion for reply in replies if reply.completion)
        if not completions and not fault:
            fault, error = Fault.ONLY_REASONING, _ONLY_REASONING
        return Served(Result(request.id, completions, replies[0].prompt_tokens if replies else 0, error), fault)

    async def _complete(self, request: Request, sampling: Sampling) -> Reply:
        """Asks for one take, changing the dialect until it brings one or nothing is left to change."""
        dialect = self._dialect
        while True:
            try:
                reply = await self._ask(dialect, request, sampling)
            except Refused as refusal:
                fault = _fault_in(refusal)
                other = dialect.with_less_room() if fault is Fault.TOO_LONG else None
                if not (other := other or dialect.after_refusal(refusal.body, is_explained=fault is not Fault.REFUSED)):
                    raise
            else:
                # A dialect is kept only once it has worked, so that one refused prompt cannot change the others.
                if reply.completion and (not self._dialect.is_proven or dialect.room > self._dialect.room):
                    self._dialect = replace(dialect, is_proven=True)
                if reply.completion or not (other := dialect.with_more_room()):
                    return reply
            dialect = other

    async def _ask(self, dialect: Dialect, request: Request, sampling: Sampling) -> Reply:
        try:
            response = await self._endpoint.post(dialect.body(self._model, request, sampling))
        except Refused as refusal:
            if _SAYS_OUT_OF_TOKENS in refusal.body:
                return Reply(None, 0, Usage())
            raise
        try:
            reply = read_reply(response.json(), request.turns[-1].content)
        except ValueError:
            raise Unanswered(f"it sent {self._endpoint.excerpt(response)}; check --endpoint") from None
        self.usage.evaluated += reply.usage.evaluated
        self.usage.reused += reply.usage.reused
        self.usage.generated += reply.usage.generated
        return reply


def _fault_in(refusal: Refused) -> Fault:
    if any(word in refusal.body for word in _SAYS_FILTERED):
        return Fault.FILTERED
    return Fault.TOO_LONG if any(word in refusal.body for word in _SAYS_TOO_LONG) else Fault.REFUSED
