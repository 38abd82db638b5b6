"""Serves one page to its owner's browser, and takes that page's posts.

Anyone on the machine can reach a loopback port, and so can any site that the browser has open. Only the address, which
holds a random token, lets a request in. It is not a cookie, since a browser sends those to every port of a host.
"""

import json
import secrets
import socketserver
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from voicebake import limits
from voicebake.errors import MachineError, VoicebakeError, explain_os_error

_HOST = "127.0.0.1"
_QUIT = "quit"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class LoopbackServer(socketserver.ThreadingTCPServer):
    # Browsers open connections that they never use, so each has a thread. Their work is done one at a time.
    daemon_threads = True
    # On Windows this option would let another program take over the port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self,
        port: int,
        page: Callable[[], str],
        posts: Mapping[str, Callable[[bytes], object]],
        at_work: threading.Lock,
    ) -> None:
        self.page, self.posts, self.at_work = page, posts, at_work
        self.token = secrets.token_urlsafe(32)
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            raise MachineError(f"port {port} cannot be used ({error.strerror}); choose another with --port") from error
        # A forwarded port has another number, so only the name is compared.
        self.host_names = (_HOST, "localhost")
        self.url = f"http://{_HOST}:{self.server_address[1]}/{self.token}/"

    def server_close(self) -> None:
        """A decision that is being written is finished first."""
        with self.at_work:
            super().server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            sys.excepthook(*sys.exc_info())

    @contextmanager
    def opened_in_browser(self) -> Iterator[None]:
        """Through a private file, since every user can read a browser's command line."""
        with tempfile.TemporaryDirectory(prefix="voicebake-") as folder:
            path = Path(folder, "review.html")
            path.write_text(f'<!doctype html><meta http-equiv="refresh" content="0; url={self.url}">', "utf-8")
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[path.as_uri()], daemon=True).start()
            yield


class _Handler(BaseHTTPRequestHandler):
    server: LoopbackServer
    timeout = 30

    def do_GET(self) -> None:
        if self._route() == "":
            self._answer(self.server.page, "text/html")
        else:
            self._send(HTTPStatus.FORBIDDEN, "Open the whole address that `voicebake review --web` printed.")

    def do_POST(self) -> None:
        route, length = self._route(), self.headers.get("Content-Length", "0")
        if route not in (*self.server.posts, _QUIT) or self.headers.get_content_type() != "application/json":
            self._send(HTTPStatus.FORBIDDEN, "This page is from another sitting; open the address that was printed.")
        elif not length.isdecimal() or len(length) > 10 or int(length) > limits.REQUEST_BYTES:
            self._send(HTTPStatus.BAD_REQUEST, "The request is too long.")
        elif route == _QUIT:
            self.rfile.read(int(length))
            self._send(HTTPStatus.OK, "{}", "application/json")
            self.server.shutdown()
        else:
            body = self.rfile.read(int(length))
            self._answer(lambda: json.dumps(self.server.posts[route or ""](body)), "application/json")

    def log_message(self, format: str, *args: object) -> None:
        """A log would repeat the token."""

    def _route(self) -> str | None:
        """What follows the token, unless the request is a stranger's."""
        host = self.headers.get("Host", "")
        token, _, route = self.path.removeprefix("/").partition("/")
        is_ours = (
            host.partition(":")[0] in self.server.host_names
            and self.headers.get("Origin") in (None, f"http://{host}")
            and secrets.compare_digest(token.encode(), self.server.token.encode())
        )
        return route if is_ours else None

    def _answer(self, work: Callable[[], str], content_type: str) -> None:
        try:
            with self.server.at_work:
                text = work()
        except VoicebakeError as error:
            self._send(HTTPStatus.BAD_REQUEST, str(error))
        except OSError as error:
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, explain_os_error(error))
        else:
            self._send(HTTPStatus.OK, text, content_type)

    def _send(self, status: HTTPStatus, text: str, content_type: str = "text/plain") -> None:
        body = text.encode(errors="backslashreplace")
        self.send_response(status)
        headers = {"Content-Type": f"{content_type}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
