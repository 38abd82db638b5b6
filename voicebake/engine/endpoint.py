"""HTTP to one server: its URL and key, a deadline for each reply, and trying again."""

import asyncio
import random
from collections.abc import Callable, Mapping

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from voicebake.engine.interface import Usage
from voicebake.engine.pace import LONGEST_WAIT, Pace
from voicebake.engine.server_errors import API_KEY_VARIABLE, TRY_LATER, Busy, Unanswered, error_for, status_within
from voicebake.errors import InputError, MachineError
from voicebake.language.text import printable

_TRIES = 6
_LONGEST_CONNECT = 10.0


class _Unreachable(Unanswered):
    """No connection could be made."""


def chat_url(endpoint: str) -> httpx.URL:
    try:
        url = httpx.URL(endpoint)
    except httpx.InvalidURL:
        url = httpx.URL("")
    if url.scheme not in ("http", "https") or not url.host or not 0 <= (url.port or 0) < 2**16:
        raise InputError("--endpoint needs a URL such as http://localhost:8080/v1")
    if url.userinfo:
        raise InputError(f"--endpoint cannot hold credentials; put the key in {API_KEY_VARIABLE}")
    path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return url.copy_with(path=f"{path}/chat/completions")


class Endpoint:
    """One server's chat URL. Asynchronous, since only a task can be stopped in the middle of a reply that trickles."""

    def __init__(
        self, url: str, api_key: str | None, timeout: float, first_wait: float, notify: Callable[[str], None]
    ) -> None:
        self._url, self._timeout, self._first_wait = chat_url(url), timeout, first_wait
        self.host, self.usage = self._url.host, Usage()
        self._pace = Pace(first_wait, notify)
        self._api_key = (api_key or "").strip()
        if not (self._api_key.isascii() and self._api_key.isprintable()):
            raise InputError(f"{API_KEY_VARIABLE} holds characters that no key has; set it again")
        self._client = httpx.AsyncClient(
            headers={"Authorization": f"Bearer {self._api_key}"} if self._api_key else {},
            timeout=httpx.Timeout(None, connect=_LONGEST_CONNECT),
            # The engine bounds the requests in flight, and a wait for a connection would count against the deadline.
            limits=httpx.Limits(max_connections=None),
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def post(self, body: Mapping[str, object]) -> httpx.Response:
        """A successful response that holds JSON. MachineError means that no other request would fare better."""
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(Unanswered),
            wait=self._pause,
            stop=lambda state: state.attempt_number >= _TRIES or state.upcoming_sleep > LONGEST_WAIT,
            reraise=True,
        )
        try:
            return await retrying(self._post_in_turn, body)
        except _Unreachable as error:
            advice = "check --endpoint, and that the server is running. Finished lines are kept"
            raise MachineError(f"{self.host} keeps failing ({error}); {advice}") from None
        except Busy as busy:
            wait = f", and asks for a wait of {busy.asked_wait:.0f} s" if busy.asked_wait else ""
            raise MachineError(f"{self.host} keeps failing ({busy}){wait}; {TRY_LATER}") from None

    def excerpt(self, response: httpx.Response) -> str:
        text = response.text.replace(self._api_key, "***") if self._api_key else response.text
        return printable(" ".join(text.split())[:300])

    async def _post_in_turn(self, body: Mapping[str, object]) -> httpx.Response:
        is_a_retry = False
        while True:
            sent = await self._pace.take_turn()
            try:
                response = await self._post_once(body)
            except Busy as busy:
                if not self._pace.back_off(busy, sent, is_a_retry=is_a_retry):
                    raise
                is_a_retry = True
            else:
                self._pace.succeeded()
                return response

    async def _post_once(self, body: Mapping[str, object]) -> httpx.Response:
        self.usage.requests += 1
        try:
            async with asyncio.timeout(self._timeout):
                response = await self._client.post(self._url, json=body)
        except TimeoutError:
            raise Unanswered(f"no whole reply within --timeout, {self._timeout:g} s") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            self.usage.requests -= 1
            raise _Unreachable(type(error).__name__) from error
        except httpx.RequestError as error:
            raise Unanswered(f"the reply broke off: {type(error).__name__}") from error
        try:
            status = status_within(response.json()) if response.is_success else response.status_code
        except (ValueError, RecursionError):
            raise Unanswered(f"the reply is cut short or is not JSON: {self.excerpt(response)}") from None
        if status is None:
            return response
        cause = f"status {status}: {self.excerpt(response)}".removesuffix(": ")
        retry_after = response.headers.get("Retry-After")
        raise error_for(status, response.text, retry_after, cause=cause, host=self.host, has_key=bool(self._api_key))

    def _pause(self, state: RetryCallState) -> float:
        failure = state.outcome and state.outcome.exception()
        if isinstance(failure, Unanswered) and failure.asked_wait is not None:
            return failure.asked_wait
        return wait_exponential(self._first_wait)(state) * random.uniform(0.5, 1)
