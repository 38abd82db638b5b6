"""HTTP to one server: its URL and key, a deadline for each reply, and trying again."""

import asyncio
import random
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential

from voicebake.errors import InputError, MachineError
from voicebake.language.text import printable

API_KEY_VARIABLE = "VOICEBAKE_API_KEY"
TRY_LATER = "finished lines are kept, so run the command again later"

_TRIES = 6
_LONGEST_WAIT = 300.0
_LONGEST_CONNECT = 10.0
_BUSY_STATUSES = (429, 503)
_TRANSIENT_STATUSES = (408, 409, 425)
_REFUSING_STATUSES = (400, 413, 422, 451)


class Refused(Exception):
    """The server will not take this request as it is."""

    def __init__(self, cause: str, body: str) -> None:
        super().__init__(cause)
        self.body = body.lower()


class Unanswered(Exception):
    """No usable reply came. The fault may be this request's, or the server's."""

    def __init__(self, cause: str, asked_wait: float | None = None) -> None:
        super().__init__(cause)
        self.asked_wait = asked_wait


class _Unavailable(Unanswered):
    """The server is not serving anyone."""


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
    """Asynchronous, since httpx times each read alone and only a task can be stopped in the middle of a reply."""

    def __init__(self, url: str, api_key: str | None, timeout: float, first_wait: float) -> None:
        self._url, self._timeout, self._first_wait = chat_url(url), timeout, first_wait
        self.host = self._url.host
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
            stop=lambda state: state.attempt_number >= _TRIES or state.upcoming_sleep > _LONGEST_WAIT,
            reraise=True,
        )
        try:
            return await retrying(self._post_once, body)
        except _Unavailable as error:
            raise MachineError(f"{self.host} keeps failing ({error}); {TRY_LATER}") from None

    def excerpt(self, response: httpx.Response) -> str:
        text = response.text.replace(self._api_key, "***") if self._api_key else response.text
        return printable(" ".join(text[:200].split()))

    async def _post_once(self, body: Mapping[str, object]) -> httpx.Response:
        try:
            async with asyncio.timeout(self._timeout):
                response = await self._client.post(self._url, json=body)
        except TimeoutError:
            raise Unanswered(f"no whole reply within --timeout, {self._timeout:g} s") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise _Unavailable(type(error).__name__) from error
        except httpx.RequestError as error:
            raise Unanswered(f"the reply broke off: {type(error).__name__}") from error
        if not response.is_success:
            raise self._failure(response)
        try:
            response.json()
        except (ValueError, RecursionError):
            raise Unanswered(f"the reply is cut short or is not JSON: {self.excerpt(response)}") from None
        return response

    def _failure(self, response: httpx.Response) -> Exception:
        status, excerpt = response.status_code, self.excerpt(response)
        cause = f"status {status}: {excerpt}".removesuffix(": ")
        # llama-server passes on a chat template's refusal as a 500.
        if status in _REFUSING_STATUSES or "system role" in response.text.lower():
            return Refused(cause, response.text)
        if response.is_server_error or status in (*_BUSY_STATUSES, *_TRANSIENT_STATUSES):
            kind = _Unavailable if status in _BUSY_STATUSES else Unanswered
            return kind(cause, retry_after(response.headers.get("Retry-After")))
        advice = f"set {API_KEY_VARIABLE}" if status in (401, 403) else "check --endpoint and --model"
        return MachineError(f"{self.host} answered {status} ({excerpt}); {advice}")

    def _pause(self, state: RetryCallState) -> float:
        failure = state.outcome and state.outcome.exception()
        if isinstance(failure, Unanswered) and failure.asked_wait is not None:
            return failure.asked_wait
        return wait_exponential(self._first_wait)(state) * random.uniform(0.5, 1)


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
