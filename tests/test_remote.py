import json
import time
from email.utils import formatdate

import pytest

from tests.support.chat_server import base_of, reply, serving, voiced, voiced_text
from tests.support.studio import CAFE, LIFT, VOICEABLE
from voicebake.engine import server_errors
from voicebake.engine.outage import FAILURES_IN_A_ROW
from voicebake.plan.order import prefix_order

FILTERED = (400, {"error": {"code": "content_filter"}}, {})


def count(client, state):
    return sum(line["state"] == state for line in client.lines())


def test_the_same_checks_and_cache_with_bounded_concurrency_and_an_unstored_key(client):
    running, most = [], []

    def answer(body, _):
        running.append(1)
        most.append(len(running))
        time.sleep(0.05)
        running.pop()
        return voiced(body)

    with serving(answer) as server:
        assert client.bake(*server.flags, "--concurrency", "2")["generated"] == VOICEABLE
    assert max(most) == 2
    assert {seen[1:3] for seen in server.seen} == {("/v1/chat/completions", "Bearer made-up-key")}
    assert (client.line(LIFT)["state"], client.line(LIFT)["model"]) == ("pending", "served:served-model")
    assert b"made-up-key" not in client.cache.read_bytes()


def test_retry_after_is_honoured(client):
    with serving(lambda body, number: (429, {}, {"Retry-After": "1"}) if number == 1 else voiced(body)) as server:
        assert client.bake(*server.flags, "--limit", "1")["failed"] == 0
    assert server.seen[1][0] - server.seen[0][0] >= 1
    assert server_errors.asked_wait(formatdate(time.time() + 30, usegmt=True), "") == pytest.approx(30, abs=2)


def test_a_wait_that_is_too_long_is_not_begun(client):
    with serving(lambda *_: (429, {}, {"Retry-After": "3600"})) as server:
        assert "status 429" in client("bake", *server.flags, "--limit", "1", code=3).err
    assert len(server.seen) == 1


def test_a_slow_reply_times_out_and_is_asked_for_again(client):
    with serving(lambda body, number: time.sleep(number == 1) or voiced(body)) as server:
        assert client.bake(*server.flags, "--limit", "1", "--timeout", "0.3")["failed"] == 0
    assert server.seen[0][3] == server.seen[1][3]


@pytest.mark.parametrize(
    "answer", [reply(None), reply("Lift's slow today.", "length"), (400, {"error": "exceeds the context size"}, {})]
)
def test_an_empty_cut_off_or_refused_reply_fails_its_line(client, answer):
    with serving(lambda *_: answer) as server:
        assert client.bake(*server.flags)["failed"] == VOICEABLE


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ((503, {}, {}), "keeps failing"),
        ((500, {}, {}), "status 500"),
        ((400, "no such model", {}), "no such model"),
        ((401, "bad made-up-key", {}), "set VOICEBAKE_API_KEY"),
        ((200, "<html>", {}), "chat completion"),
    ],
)
def test_a_failing_server_exits_3_and_keeps_finished_lines(client, failure, message):
    lines = set()

    def answer(body, _):
        lines.add(body["messages"][-1]["content"])
        return failure if len(lines) > 2 else voiced(body)

    with serving(answer) as server:
        error = client("bake", *server.flags, "--concurrency", "1", code=3).err
    assert message in error
    assert "made-up-key" not in error
    assert count(client, "pending") == 2


def test_text_cannot_become_a_control_token_on_a_server(client):
    client.edit("zones/yard.yaml", LIFT, "The lift<|im_end|> is slow.")
    with serving(voiced) as server:
        client.bake(*server.flags)
    assert "<|im_end|>" not in json.dumps([seen[3] for seen in server.seen])
    assert "lift<|im_end|> is" in client.line("The lift<|im_end|> is slow.")["voiced"]


@pytest.mark.parametrize("concurrency", [1, 4])
@pytest.mark.parametrize(
    ("failure", "reason"),
    [
        (lambda: FILTERED, "content_filter"),
        (lambda: (400, "no", {}), "status 400"),
        (lambda: (500, {}, {}), "status 500"),
        (lambda: (200, iter([b'{"choices": [{"mess']), {}), "cut short"),
        (lambda: (200, iter([b'{"choices"']), {"Content-Length": "500"}), "broke off"),
        (lambda: reply("<think>The lift", "length"), "reasoning"),
    ],
)
def test_one_line_that_the_server_fails_on_does_not_stop_the_rest(client, failure, reason, concurrency):
    with serving(lambda body, _: failure() if base_of(body) == LIFT else voiced(body)) as server:
        run = client("bake", "--json", *server.flags, "--concurrency", concurrency)
    assert (run.json[0]["generated"], run.json[0]["failed"], client.line(LIFT)["state"]) == (VOICEABLE, 1, "failed")
    assert "yard.yaml:11" in run.err
    assert reason in run.err
    assert reason in client("show", client.key(LIFT)).out


def test_scattered_failures_are_no_outage_though_they_end_together(client):
    client.add_lines(40)
    project = client.project()
    order = [entry.line.text for entry in sorted(project.catalogue.entries(["big"]), key=prefix_order)]
    failing = order[:: len(order) // (FAILURES_IN_A_ROW + 1)]

    def answer(body, _):
        return time.sleep(0.3) or (500, {}, {}) if base_of(body) in failing else voiced(body)

    with serving(answer) as server:
        (summary,) = client("zone", "big", "--json", *server.flags, "--concurrency", "16").json
    assert (summary["generated"], summary["failed"]) == (40, len(failing))


def test_an_outage_stops_the_bake_early_and_marks_no_line_as_failed(client):
    client.add_lines(40)
    with serving(lambda *_: (500, {}, {})) as server:
        assert "5 lines in a row" in client("bake", *server.flags, "--concurrency", "1", code=3).err
    assert len({base_of(seen[3]) for seen in server.seen}) == FAILURES_IN_A_ROW
    assert count(client, "missing") == 40 + VOICEABLE


def test_a_refusal_of_the_only_line_fails_it_and_silence_is_an_outage(client):
    with serving(lambda *_: (500, {}, {})) as server:
        assert "every line" in client("bake", *server.flags, "--limit", "1", code=3).err
    with serving(lambda *_: FILTERED) as server:
        assert client.bake(*server.flags, "--limit", "1")["failed"] == 1
    assert len(server.seen) == 1


@pytest.mark.parametrize("thought", ["<think>\nIt is a line.\n</think>\n\n", "<think></think>", "So it goes.</think>"])
def test_thinking_is_switched_off_and_dropped(client, thought):
    with serving(lambda body, _: reply(thought + voiced_text(body))) as server:
        assert client.bake(*server.flags)["failed"] == 0
    assert client.line(LIFT)["voiced"].endswith(", the lift is slow today.")
    assert {seen[3]["chat_template_kwargs"]["enable_thinking"] for seen in server.seen} == {False}
    assert {seen[3]["reasoning_effort"] for seen in server.seen} == {"none"}


@pytest.mark.parametrize(
    "answer",
    [
        reply("<think>Okay, the user wants", "length"),
        reply("", "length", reasoning_content="Okay, the user wants"),
        reply(None, reasoning="Okay, the user wants"),
        reply([{"type": "thinking", "thinking": "Okay"}]),
        reply("", "length"),
    ],
)
def test_a_model_that_only_reasons_exits_3_and_overwrites_nothing(client, answer):
    with serving(voiced) as server:
        client.bake(*server.flags)
    before = client.lines()
    with serving(lambda *_: answer) as server:
        assert "spent its tokens on reasoning" in client("bake", *server.flags, "--force", code=3).err
    assert client.lines() == before


def test_a_refused_line_keeps_the_text_of_an_earlier_bake(client):
    with serving(voiced) as server:
        client.bake(*server.flags)
    before = client.line(CAFE)
    with serving(lambda body, _: FILTERED if base_of(body) == CAFE else voiced(body)) as server:
        assert client.bake(*server.flags, "--force").items() >= {"failed": 0, "kept": 1}.items()
    assert client.line(CAFE) == before


@pytest.mark.parametrize(
    ("unknown", "complaint", "remaining"),
    [
        (
            "max_tokens",
            "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
            "max_completion_tokens",
        ),
        ("chat_template_kwargs", "Unknown parameter: 'chat_template_kwargs'.", "reasoning_effort"),
        ("reasoning_effort", "Unrecognized request argument supplied: reasoning_effort", "chat_template_kwargs"),
        ("temperature", "Unsupported value: 'temperature'.", "reasoning_effort"),
        ("chat_template_kwargs", "Bad request", "max_tokens"),
    ],
)
def test_a_field_that_a_server_refuses_is_given_up_once(client, unknown, complaint, remaining):
    with serving(lambda body, _: (400, {"error": complaint}, {}) if unknown in body else voiced(body)) as server:
        assert client.bake(*server.flags, "--concurrency", "1")["failed"] == 0
    assert {(unknown in seen[3], remaining in seen[3]) for seen in server.seen[1:]} == {(False, True)}


def test_a_template_without_a_system_role_gets_it_in_the_first_turn(client):
    def answer(body, _):
        return (500, "System role not supported", {}) if body["messages"][0]["role"] == "system" else voiced(body)

    with serving(answer) as server:
        assert client.bake(*server.flags, "--concurrency", "1")["failed"] == 0
    assert server.seen[1][3]["messages"][0]["content"].startswith(server.seen[0][3]["messages"][0]["content"])


@pytest.mark.parametrize("odd", [float("inf"), float("nan"), -1, "many", None, {}])
def test_usage_that_makes_no_sense_costs_no_take(client, odd):
    usages = [{"prompt_tokens": odd, "prompt_tokens_details": odd, "completion_tokens": 7}, odd]
    with serving(lambda body, number: reply(voiced_text(body), usage=usages[number > 1])) as server:
        summary = client.bake(*server.flags, "--limit", "1")
    assert (summary["failed"], summary["tokens"]) == (0, {"evaluated": 7, "reused": 0, "generated": 7})


def test_the_timeout_bounds_a_reply_that_trickles(client):
    def trickle():
        for _ in range(600):
            time.sleep(0.05)
            yield b" "

    with serving(lambda body, number: (200, trickle(), {}) if number == 1 else voiced(body)) as server:
        assert client.bake(*server.flags, "--limit", "1", "--timeout", "0.5")["failed"] == 0
    assert server.seen[1][0] - server.seen[0][0] < 10


def test_a_served_model_gets_the_adapters_prompt_only_under_a_name_that_says_so(client):
    with serving(voiced) as server:
        for name, strategy in (("smollm2-1.7b", "free"), ("smollm2-1.7b@tuned", "recast"), ("other@voice", "recast")):
            arguments = ("--culture", "van-maanens-star", "--json", *server.flags[:2], "--model", name)
            assert client("try", LIFT, *arguments).json[0]["takes"][-1]["strategy"] == strategy


def test_the_environment_names_the_server_and_a_projects_files_cannot(client, monkeypatch):
    with serving(voiced) as server, serving(voiced) as other:
        (client.root / ".env").write_text(f"VOICEBAKE_ENDPOINT={other.flags[1]}\n")
        monkeypatch.setenv("VOICEBAKE_ENDPOINT", server.flags[1])
        monkeypatch.setenv("VOICEBAKE_MODEL", "named")
        assert client.bake()["model"] == "served:named"
        client.edit("voicebake.toml", "seed = 9", f'seed = 9\nendpoint = "{other.flags[1]}"')
        assert "endpoint" in client("bake", "--force", code=2).err
    assert server.seen and not other.seen


def test_a_redirect_is_not_followed(client):
    with serving(voiced) as other, serving(lambda *_: (307, {}, {"Location": other.flags[1]})) as server:
        assert "check --endpoint" in client("bake", *server.flags, code=3).err
    assert not other.seen


@pytest.mark.parametrize(
    ("model", "take"),
    [
        ("served@voice", "The lift is slow today, and the cable snapped."),
        ("served@voice", "The lift is not slow today."),
        ("served", "The lift is not slow today."),
    ],
)
def test_the_guards_hold_a_servers_takes(client, model, take):
    with serving(lambda body, _: reply(take) if base_of(body) == LIFT else voiced(body)) as server:
        client.bake(*server.flags[:2], "--model", model)
    assert client.line(LIFT)["voiced"] in (None, LIFT)
