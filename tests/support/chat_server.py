"""A chat completion server on loopback, whose answers a test scripts."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.fake_engine import base_in, voicing


def reply(text, finish_reason="stop", usage=None, **message):
    choice = {"message": {"content": text, **message}, "finish_reason": finish_reason}
    return 200, {"choices": [choice], "usage": usage}, {}


def base_of(body):
    return base_in(body["messages"][-1]["content"])


def voiced_text(body):
    return voicing(base_of(body), body.get("seed", 0))


def voiced(body, _=None):
    return reply(voiced_text(body))


@contextmanager
def serving(answer):
    """`answer(body, number)` gives a status, a content and headers. The content is JSON, or an iterator of bytes."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.seen.append((time.monotonic(), self.path, self.headers["Authorization"], body))
            status, content, headers = answer(body, len(server.seen))
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in content if isinstance(content, Iterator) else [json.dumps(content).encode()]:
                self.wfile.write(chunk)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen, server.handle_error = [], lambda *_: None
        server.flags = ("--endpoint", f"http://127.0.0.1:{server.server_port}/v1", "--model", "served-model")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
