"""Baking on loopback mocks of hosted servers. Their errors are worded as the servers' docs and public reports show."""

import re
import threading
import time

import pytest

from tests.support.chat_server import base_of, reply, serving, voiced, voiced_text
from tests.support.studio import LIFT, VOICEABLE
from voicebake.engine.server_errors import asked_wait

THOUGHT = {"minimal": 0, "low": 700, None: 20_000}


def error(status, message, **fields):
    return status, {"error": {"message": message, "code": status} | fields}, {}


def google_error(status, message, **fields):
    return status, [error(status, message, **fields)[1]], {}


def reasoned(body, tokens, usage=None, **message):
    """Reasoning counts against the cap."""
    cap = body.get("max_completion_tokens") or body["max_tokens"]
    usage = usage or {"prompt_tokens": 900, "completion_tokens": min(tokens + 9, cap)}
    return (
        reply(voiced_text(body), usage=usage, **message) if cap > tokens + 9 else reply("", "length", usage, **message)
    )


def openai(*efforts, refuses_when_spent=False):
    def answer(body, _):
        if "chat_template_kwargs" in body:
            return error(400, "Unknown parameter: 'chat_template_kwargs'.")
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if (effort := body.get("reasoning_effort")) not in (*efforts, None):
            return error(400, f"Unsupported value: 'reasoning_effort' does not support '{effort}' with this model.")
        if "temperature" in body:
            return error(400, "Unsupported value: 'temperature' does not support 0.7 with this model.")
        if refuses_when_spent and body["max_completion_tokens"] < 3000:
            return error(400, "Could not finish the message because max_tokens or model output limit was reached.")
        return reasoned(body, THOUGHT[effort])

    return answer


def gemini_pro(body, _):
    if unknown := [name for name in ("seed", "chat_template_kwargs") if name in body]:
        return google_error(400, "\n".join(f'Unknown name "{name}": Cannot find field.' for name in unknown))
    if body.get("reasoning_effort") == "none":
        return google_error(400, "Budget 0 is invalid. This model only works in thinking mode.")
    # The reasoning shows in the total alone, and can cut the line short.
    usage = {"prompt_tokens": 900, "completion_tokens": 2, "total_tokens": 900 + min(body["max_tokens"], 2500)}
    return reasoned(body, 0, usage) if body["max_tokens"] > 2500 else reply("Look,", "length", usage)


def openrouter(body, _):
    if body.get("reasoning_effort") == "none":
        return error(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
    return reasoned(body, THOUGHT[body.get("reasoning_effort")], reasoning="We need a line.")


def ollama_gpt_oss(body, _):
    if (effort := body.get("reasoning_effort")) == "minimal":
        return error(400, 'invalid reasoning value: "minimal" (must be "high", "medium", "low", or "none")')
    return reasoned(body, THOUGHT["low" if effort == "low" else None], reasoning="We need a line.")


def vllm_with_a_small_context(body, _):
    if body["max_tokens"] > 1500:
        return error(400, "'max_tokens' is too large. This model's maximum context length is 2400 tokens.")
    return reasoned(body, 700, reasoning="We need a line.")


@pytest.mark.parametrize(
    ("answer", "effort"),
    [
        (openai("minimal", "low"), "minimal"),
        (openai("low"), "low"),
        (openai("low", refuses_when_spent=True), "low"),
        (gemini_pro, "minimal"),
        (openrouter, "minimal"),
        (ollama_gpt_oss, "low"),
        (vllm_with_a_small_context, "low"),
    ],
)
def test_a_model_that_must_reason_bakes_at_its_least_effort_and_one_line_finds_out_how(client, answer, effort):
    with serving(answer) as server:
        summary = client.bake(*server.flags)
    assert (summary["states"]["pending"], summary["requests"]) == (VOICEABLE, len(server.seen))
    bodies = [seen[3] for seen in server.seen]
    later = [body for body in bodies if body["messages"] != bodies[0]["messages"]]
    assert {body["reasoning_effort"] for body in later} == {effort}
    assert {answer(body, 0)[1]["choices"][0]["finish_reason"] for body in later} == {"stop"}


def test_reasoning_that_shows_only_in_the_total_is_counted(client):
    with serving(gemini_pro) as server:
        assert client.bake(*server.flags, "--limit", "1")["tokens"]["generated"] > 2500


def recast(body, usage=None):
    """A take that will do, for a line of `add_lines`."""
    return reply(re.sub(r"The (.*) is in the store", r"In the store, the \1", base_of(body)), usage=usage)


class RateLimit:
    """So many requests in each window, with a refusal that is given the seconds until the next."""

    def __init__(self, most, seconds, refusal):
        self.most, self.seconds, self.refusal = most, seconds, refusal
        self.lock, self.opened, self.used, self.refused = threading.Lock(), 0, 0, 0

    def __call__(self, body, _):
        with self.lock:
            if (now := time.monotonic()) - self.opened >= self.seconds:
                self.opened, self.used = now, 0
            self.used += 1
            self.refused += self.used > self.most
            return recast(body) if self.used <= self.most else self.refusal(self.opened + self.seconds - now)


@pytest.mark.parametrize(
    "refusal",
    [
        lambda left: error(429, f"Rate limit reached on requests per min (RPM). Please try again in {left:.3f}s."),
        lambda left: google_error(429, "You exceeded your current quota", details=[{"retryDelay": f"{left:.3f}s"}]),
        lambda left: (200, error(429, "Rate limit exceeded")[1], {}),
        lambda left: (429, {}, {}),
    ],
    ids=["openai", "gemini", "within a 200", "no hint"],
)
def test_a_rate_limit_slows_a_bake_and_does_not_end_it(client, refusal, monkeypatch):
    monkeypatch.setattr("voicebake.engine.remote.RemoteEngine.__init__.__defaults__", (0.025,))
    client.add_lines(40)
    with serving(limit := RateLimit(15, 1.5, refusal)) as server:
        summary = client.bake("big", *server.flags)
    assert summary["states"]["pending"] == 40
    assert 0 < limit.refused < 30


def test_a_wait_in_the_body_holds_every_request_back(client):
    client.add_lines(20)

    def answer(body, number):
        return error(429, "Please try again in 1.5s.") if number == 6 else time.sleep(0.05) or recast(body)

    with serving(answer) as server:
        client.bake("big", *server.flags)
    since = [seen[0] - server.seen[5][0] for seen in server.seen]
    assert [seconds for seconds in since if 0.7 < seconds < 1.5] == [] and max(since) >= 1.5


@pytest.mark.parametrize(
    ("body", "seconds"),
    [
        ("please try again in 120ms. visit", 0.12),
        ("please try again in 1m2.5s.", 62.5),
        ("please try again in 2h3m.", 7380),
        ("please retry after 20 seconds.", 20),
        ("try again in 2 minutes", 120),
        ('please retry in 23.4s.", "retrydelay": "23s"', 23.4),
        ('"retry_after_seconds": 5, "x": 1', 5),
        ("limit 50, used 50. try again in a while", None),
    ],
)
def test_a_wait_is_read_from_the_body(body, seconds):
    assert asked_wait(None, body) == pytest.approx(seconds)


def test_openrouters_time_of_reset_is_a_wait():
    assert asked_wait(None, f'"x-ratelimit-reset":"{time.time() * 1000 + 9000:.0f}"') == pytest.approx(9, abs=2)


def test_a_limit_that_never_lifts_ends_the_bake_and_says_what_was_used(client):
    with serving(lambda body, number: voiced(body) if number == 1 else error(429, "Requests per day")) as server:
        said = client("bake", *server.flags, "--concurrency", "1", code=3).err
    assert "Requests per day" in said and f"Sent {len(server.seen)} requests" in said
    assert {line["state"] for line in client.lines()} <= {"pending", "missing", "passthrough"}


@pytest.mark.parametrize(
    "within",
    [
        error(502, "Provider returned error")[1],
        {"choices": [{"message": {"content": "Lift"}, **error(502, "Provider returned error")[1]}]},
        {"choices": [{"message": {"content": "Provider returned error"}, "finish_reason": "error"}]},
        {"choices": [], "error": "Provider returned error"},
    ],
)
def test_an_error_within_a_200_is_tried_again_and_fails_no_line(client, within):
    with serving(lambda *_: (200, within, {})) as server:
        assert "Provider returned error" in client("bake", *server.flags, code=3).err
    with serving(lambda body, number: (200, within, {}) if number < 3 else voiced(body)) as server:
        assert client.bake(*server.flags)["states"]["pending"] == VOICEABLE
    assert server.seen[0][3] == server.seen[2][3]


@pytest.mark.parametrize("status", [403, 200])
def test_a_moderated_line_fails_alone(client, status):
    flagged = error(403, 'm requires moderation on OpenAI. Your input was flagged for "violence".')[1]
    with serving(lambda body, _: (status, flagged, {}) if base_of(body) == LIFT else voiced(body)) as server:
        run = client("bake", "--json", *server.flags)
    assert (run.json[0]["generated"], run.json[0]["failed"]) == (VOICEABLE, 1)
    assert "violence" in run.err and "KEY" not in run.err
    assert sum(base_of(seen[3]) == LIFT for seen in server.seen) == 1


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (error(429, "You exceeded your current quota.", code="insufficient_quota"), "spending limit is used up"),
        (error(402, "This request requires more credits."), "spending limit is used up"),
        ((200, error(402, "Insufficient credits")[1], {}), "spending limit is used up"),
        (error(403, "Key limit exceeded"), "spending limit is used up"),
        (error(401, "Incorrect API key provided", code="invalid_api_key"), "refuses the key"),
        (google_error(400, "API key not valid. Please pass a valid API key."), "refuses the key"),
        (error(403, "Country, region, or territory not supported"), "may use this model"),
        (error(400, "served-model is not a valid model ID"), "check --endpoint and --model"),
        (error(404, "model 'served-model' not found"), "check --endpoint and --model"),
    ],
)
def test_what_no_request_can_mend_stops_the_bake_at_once_with_its_own_advice(client, answer, advice):
    with serving(lambda *_: answer) as server:
        assert advice in client("bake", *server.flags, code=3).err
    assert len(server.seen) == 1
    assert {line["state"] for line in client.lines()} == {"missing", "passthrough"}


@pytest.mark.parametrize("takes_will_do", [True, False])
def test_plan_foretells_the_requests_and_the_summary_gives_those_used(client, takes_will_do):
    client.add_lines(10)

    def answer(body, _):
        usage = {"prompt_tokens": 1000, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 800}}
        return recast(body, usage) if takes_will_do else reply("No.", usage=usage)

    with serving(answer) as server:
        planned = client("plan", "big", *server.flags).out
        estimates = [line["estimate"] for line in client("plan", "big", "--json", *server.flags).json]
        assert not server.seen
        summary = client("zone", "big", *server.flags).out
    number = len(server.seen)
    assert number == (10 if takes_will_do else 50)
    assert number == sum(line["fewest_requests" if takes_will_do else "most_requests"] for line in estimates)
    tokens = int(re.search(rf"is {number} requests, with about ([\d,]+) prompt", planned)[1].replace(",", ""))
    sent = sum(len(turn["content"]) for seen in server.seen for turn in seen[3]["messages"])
    assert 3 < sent / tokens < 4.5
    counted = f"{number},000 prompt tokens ({number * 800:,} from its cache) and {number}0 reply tokens"
    assert f"Sent {number} requests. The server counted {counted}." in summary
