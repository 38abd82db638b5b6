"""Generation on an OpenAI-compatible server, such as llama-server or vLLM."""

import random
import threading
import time
from collections import deque
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential

from voicebake.domain import Turn
from voicebake.engine.interface import Completion, Request, Result, Take, Usage
from voicebake.errors import InputError, MachineError

API_KEY_VARIABLE = "VOICEBAKE_API_KEY"

_TRIES = 6
_LONGEST_WAIT = 300.0
_RETRIED_STATUSES = (408, 409, 425, 429, 500, 502, 503, 504)


class _LineRefused(Exception):
    pass


class _Unavailable(Exception):
    def __init__(self, cause: str, asked_wait: float | None = None) -> None:
        super().__init__(cause)
        self.asked_wait = asked_wait


def chat_url(endpoint: str) -> httpx.URL:
    try:
        url = httpx.URL(endpoint)
    except httpx.InvalidURL:
        url = httpx.URL("")
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError("--endpoint needs a URL such as http://localhost:8080/v1")
    if url.userinfo:
        raise InputError(f"--endpoint cannot hold credentials; put the key in {API_KEY_VARIABLE}")
    path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return url.copy_with(path=f"{path}/chat/completions")


class RemoteEngine:
    """The server does the sampling, so guides and openers do not apply. The checks do."""

    def __init__(
        self, endpoint: str, model: str, api_key: str | None, concurrency: int, timeout: float, first_wait: float = 1.0
    ) -> None:
        self.usage = Usage()
        self._url, self._model, self._concurrency, self._first_wait = chat_url(endpoint), model, concurrency, first_wait
        self._api_key = (api_key or "").strip()
        if not (self._api_key.isascii() and self._api_key.isprintable()):
            raise InputError(f"{API_KEY_VARIABLE} holds characters that no key has; set it again")
        headers = {"Authorization": f"Bearer {self._api_key}"} if self._api_key else {}
        self._client = httpx.Client(headers=headers, timeout=httpx.Timeout(timeout, connect=min(timeout, 10)))
        self._pool = ThreadPoolExecutor(concurrency)
        self._waiting: deque[Request] = deque()
        self._running: set[Future[Result]] = set()
        self._closed = threading.Event()
        self._folds_system_turn = False

    @property
    def wants_work(self) -> bool:
        return len(self._waiting) + len(self._running) < self._concurrency

    def submit(self, request: Request, *, urgent: bool = False) -> None:
        (self._waiting.appendleft if urgent else self._waiting.append)(request)

    def step(self) -> list[Result]:
        while self._waiting and len(self._running) < self._concurrency:
            self._running.add(self._pool.submit(self._serve, self._waiting.popleft()))
        done = wait(self._running, timeout=0.5, return_when=FIRST_COMPLETED).done
        # Finished lines are handed over before a failure is raised, so that none is lost.
        taken = {future for future in done if not future.exception()} or done
        self._running -= taken
        return [future.result() for future in taken]

    def close(self) -> None:
        self._closed.set()
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._client.close()

    def _serve(self, request: Request) -> Result:
        """One take after another, so that the server finds the prompt in its cache."""
        try:
            replies = [self._complete(request, take) for take in request.takes]
        except _LineRefused as error:
            return Result(
                request.id, error=f"the server refused this prompt ({error}); shorten it or raise the server's context"
            )
        return Result(request.id, tuple(completion for completion, _ in replies), replies[0][1])

    def _complete(self, request: Request, take: Take) -> tuple[Completion, int]:
        turns, folds = list(request.turns), self._folds_system_turn
        if folds and turns[0].role == "system":
            turns[:2] = [Turn("user", f"{turns[0].content}\n\n{turns[1].content}")]
        # A server tokenizes text together with its template, so a zero-width space has to break up control tokens.
        messages = [{"role": turn.role, "content": _defused(turn.content)} for turn in turns]
        body = {
            "model": self._model,
            "messages": messages,
            "max_tokens": request.max_tokens,
            "temperature": take.temperature,
            "seed": take.seed >> 1,
        }
        response = self._post(body)
        if response.is_error and _refuses_system_role(response) and not folds:
            self._folds_system_turn = True
            return self._complete(request, take)
        if response.status_code in (400, 413) and any(
            word in response.text.lower() for word in ("context", "too long", "too large")
        ):
            raise _LineRefused(self._excerpt(response))
        if not response.is_success:
            advice = f"set {API_KEY_VARIABLE}" if response.status_code in (401, 403) else "check --endpoint and --model"
            raise MachineError(
                f"{self._url.host} answered {response.status_code} ({self._excerpt(response)}); {advice}"
            )
        return self._read(response)

    def _read(self, response: httpx.Response) -> tuple[Completion, int]:
        try:
            reply = response.json()
            choice = (reply["choices"] or [{"message": {}}])[0]
            text = (choice["message"].get("content") or "").replace("\u200b", "").encode(errors="replace").decode()
            counts = reply.get("usage") or {}
            prompt, generated = int(counts.get("prompt_tokens") or 0), int(counts.get("completion_tokens") or 0)
            reused = int((counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise MachineError(
                f"{self._url.host} did not answer with a chat completion ({self._excerpt(response)}); check --endpoint"
            ) from error
        self.usage.evaluated += prompt - reused + generated
        self.usage.reused += reused
        self.usage.generated += generated
        return Completion(text, choice.get("finish_reason") in ("length", "content_filter")), prompt

    def _post(self, body: dict[str, Any]) -> httpx.Response:
        retrying = Retrying(
            retry=retry_if_exception_type(_Unavailable),
            wait=self._pause,
            stop=lambda state: state.attempt_number >= _TRIES or state.upcoming_sleep > _LONGEST_WAIT,
            sleep=self._sleep,
            reraise=True,
        )
        try:
            return retrying(self._post_once, body)
        except _Unavailable as error:
            raise MachineError(
                f"{self._url.host} keeps failing ({error}); finished lines are kept, so run the command again later"
            ) from None

    def _post_once(self, body: dict[str, Any]) -> httpx.Response:
        try:
            response = self._client.post(self._url, json=body)
        except httpx.RequestError as error:
            raise _Unavailable(type(error).__name__) from error
        if response.status_code in _RETRIED_STATUSES and not _refuses_system_role(response):
            raise _Unavailable(f"status {response.status_code}", retry_after(response.headers.get("Retry-After")))
        return response

    def _pause(self, state: RetryCallState) -> float:
        failure = state.outcome and state.outcome.exception()
        if isinstance(failure, _Unavailable) and failure.asked_wait is not None:
            return failure.asked_wait
        return wait_exponential(self._first_wait)(state) * random.uniform(0.5, 1)

    def _sleep(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise CancelledError

    def _excerpt(self, response: httpx.Response) -> str:
        text = response.text.replace(self._api_key, "***") if self._api_key else response.text
        return " ".join(text[:200].split())


def _refuses_system_role(response: httpx.Response) -> bool:
    return "system role" in response.text.lower()


def _defused(text: str) -> str:
    for opener in ("<|", "<start_of_", "<end_of_", "<bos>", "<eos>", "<s>", "</s>", "[INST]", "[/INST]"):
        text = text.replace(opener, f"{opener[0]}\u200b{opener[1:]}")
    return text


def retry_after(header: str | None) -> float | None:
    """Seconds to wait, from either form of the header: a number or a date."""
    if not header:
        return None
    try:
        return max(0.0, float(header))
    except ValueError:
        try:
            return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
        except ValueError:
            return None
