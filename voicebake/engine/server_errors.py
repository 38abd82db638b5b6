"""What a server's error means: refuse this request, try it again, slow down, or stop the run."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

from voicebake.errors import MachineError

API_KEY_VARIABLE = "VOICEBAKE_API_KEY"
TRY_LATER = "finished lines are kept, so run the command again later"
RATE_LIMITED = 429

_BUSY_STATUSES = (RATE_LIMITED, 503)
_TRANSIENT_STATUSES = (408, 409, 425)
_REFUSING_STATUSES = (400, 413, 422, 451)
# Servers disagree on the statuses of these. Gemini answers a bad key with 400, and OpenAI spent credit with 429.
_SAYS_MODERATED = re.compile("moderation|flagged|guardrail|prompt injection|content.(filter|policy)")
_SAYS_NO_CREDIT = re.compile("insufficient.(quota|credit|balance)|credit balance|credits are depleted|key limit exceed")
_SAYS_BAD_KEY = re.compile("(valid|incorrect).api.key|api.key.(not valid|invalid|expired)|authorization header")
_SAYS_NO_MODEL = re.compile("model_not_found|not a valid model|invalid model")

# "Please try again in 1m2.5s", "Please retry after 20 seconds", "retryDelay": "23s" and "retry_after_seconds": 5.
_WAIT = re.compile(r"(?:try again in|retry[ _-]?(?:in|after|delay)(?:_seconds)?)\W{0,4}(\d[\d.hms]*(?: [a-z]+)?)")
_WAIT_PART = re.compile(r"(\d+(?:\.\d+)?) ?(ms|milli|m|h|)")
_SECONDS_IN = {"ms": 0.001, "milli": 0.001, "m": 60, "h": 3600, "": 1}
_RESET = re.compile(r"x-ratelimit-reset\W+(\d{13})\b")  # OpenRouter's, in milliseconds since 1970


class Refused(Exception):
    """The server will not take this request as it is."""

    def __init__(self, cause: str, body: str) -> None:
        super().__init__(cause)
        self.body = body


class Unanswered(Exception):
    """No usable reply came. The fault may be this request's, or the server's."""

    def __init__(self, cause: str, asked_wait: float | None = None) -> None:
        super().__init__(cause)
        self.asked_wait = asked_wait


class Busy(Exception):
    """The server wants fewer requests for now."""

    def __init__(self, cause: str, status: int, asked_wait: float | None) -> None:
        super().__init__(cause)
        self.status, self.asked_wait = status, asked_wait


def error_for(status: int, body: str, retry_after: str | None, *, cause: str, host: str, has_key: bool) -> Exception:
    """The exception for an error reply. A MachineError means that no other request would fare better."""
    body = body.lower()
    wait = asked_wait(retry_after, body)
    if status == 403 and _SAYS_MODERATED.search(body):
        return Refused(cause, body)
    # OpenRouter asks for a wait where only the requests in flight have taken up the credit.
    if status == 402 and retry_after:
        return Busy(cause, status, wait)
    if status == 402 or (status < 500 and _SAYS_NO_CREDIT.search(body)):
        advice = f"the account's credit or spending limit is used up, so add to it; {TRY_LATER}"
    elif status in _BUSY_STATUSES:
        return Busy(cause, status, wait)
    elif status == 401 or (status in (400, 403) and _SAYS_BAD_KEY.search(body)):
        advice = f"it refuses the key; set {API_KEY_VARIABLE} to a valid one" if has_key else f"set {API_KEY_VARIABLE}"
    elif status == 403:
        advice = "check that this account may use this model from here" if has_key else f"set {API_KEY_VARIABLE}"
    # llama-server passes on a chat template's refusal as a 500.
    elif (status in _REFUSING_STATUSES and not _SAYS_NO_MODEL.search(body)) or "system role" in body:
        return Refused(cause, body)
    elif status >= 500 or status in _TRANSIENT_STATUSES:
        return Unanswered(cause, wait)
    else:
        advice = "check --endpoint and --model"
    return MachineError(f"{host} answered with {cause}; {advice}")


def status_within(reply: object) -> int | None:
    """The status of an error that came in the body of a 200, as OpenRouter sends one once a model has begun."""
    match reply:
        case {"error": error} | {"choices": [{"error": error}, *_]} | [{"error": error}, *_] if error:
            code = str(error.get("code")) if isinstance(error, dict) else ""
            if re.fullmatch("[45][0-9][0-9]", code):
                return int(code)
            return RATE_LIMITED if code in ("rate_limit_exceeded", "insufficient_quota") else 502
        case {"choices": [{"finish_reason": "error"}, *_]}:
            return 502
    return None


def asked_wait(retry_after: str | None, body: str) -> float | None:
    """The longest wait in seconds that a reply asks for, in its Retry-After header or its lower-cased body."""
    waits = [sum(float(n) * _SECONDS_IN[unit] for n, unit in _WAIT_PART.findall(w)) for w in _WAIT.findall(body)]
    waits += [int(reset) / 1000 - time.time() for reset in _RESET.findall(body)]
    if retry_after:
        try:
            waits.append(float(retry_after))
        except ValueError:
            with suppress(ValueError):
                waits.append(parsedate_to_datetime(retry_after).timestamp() - time.time())
    return max(0.0, *waits) if waits else None
