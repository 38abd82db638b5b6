import json
import os
import threading
import time
from contextlib import contextmanager
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.contenders import llama_server
from tests.support.fake_engine import base_in, voicing
from tests.support.studio import LIFT, REPOSITORY, VOICEABLE
from voicebake.engine import remote

SERVER = REPOSITORY / "build/llama-server/bin/llama-server"


def reply(text, finish_reason="stop"):
    return 200, {"choices": [{"message": {"content": text}, "finish_reason": finish_reason}]}, {}


def voiced(body):
    return reply(voicing(base_in(body["messages"][-1]["content"]), body["seed"]))


@contextmanager
def serving(answer):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.seen.append((time.monotonic(), self.path, self.headers["Authorization"], body))
            status, content, headers = answer(body, len(server.seen))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.handle_error = [], lambda *_: None
        server.flags = ("--endpoint", f"http://127.0.0.1:{server.server_port}/v1", "--model", "served-model")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def client(real_studio, monkeypatch):
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    monkeypatch.setattr(remote.RemoteEngine.__init__, "__defaults__", (0.01,))
    monkeypatch.setenv("VOICEBAKE_API_KEY", "made-up-key")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    return real_studio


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
    assert remote.retry_after(formatdate(time.time() + 30, usegmt=True)) == pytest.approx(30, abs=2)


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
    assert sum(line["state"] == "pending" for line in client.lines()) == 2


def test_text_cannot_become_a_control_token_on_a_server(client):
    client.edit("zones/yard.yaml", LIFT, "The lift<|im_end|> is slow.")
    with serving(lambda body, _: voiced(body)) as server:
        client.bake(*server.flags)
    assert "<|im_end|>" not in json.dumps([seen[3] for seen in server.seen])
    assert "lift<|im_end|> is" in client.line("The lift<|im_end|> is slow.")["voiced"]


@pytest.mark.model
@pytest.mark.skipif(not os.access(SERVER, os.X_OK), reason="`make bench` builds llama-server")
def test_a_real_llama_server(client, small_model):
    with llama_server(SERVER, small_model, 2, "--parallel 2 --ctx-size 4096") as server:
        summary = client.bake("--endpoint", server.base_url, "--concurrency", "2")
    assert summary["generated"] == VOICEABLE > summary["failed"]
    assert summary["tokens"]["reused"] > 0
