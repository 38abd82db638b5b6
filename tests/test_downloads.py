"""The real hub client against a server on this machine."""

import errno
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest
from huggingface_hub import constants, file_download

from voicebake.models.presets import PRESETS

PRESET = PRESETS["smollm2-1.7b"]
BODY = b"a model"


class Hub(BaseHTTPRequestHandler):
    """Answers for the published GGUF from a script whose last step repeats. It has no other file."""

    def do_HEAD(self):
        self.server.asked.append((self.command, self.path))
        script = self.server.scripts[self.command] if self.path.endswith(".gguf") else [404]
        status = script.pop(0) if len(script) > 1 else script[0]
        if status == "silence":
            self.rfile.read()
            return
        self.send_response(status)
        for name, value in {"X-Repo-Commit": "a" * 40, "ETag": '"b"', "Content-Length": len(BODY)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(BODY * (self.command == "GET"))

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.scripts = [], {"HEAD": [200], "GET": [200]}
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("VOICEBAKE_MODELS", str(tmp_path / "models"))
        for name, value in {
            "ENDPOINT": address,
            "HUGGINGFACE_CO_URL_TEMPLATE": address + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
            "HF_HUB_DISABLE_TELEMETRY": True,
        }.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.setattr(time, "sleep", lambda _: None)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def began_converting(hub):
    return any(path.startswith(f"/{PRESET.weights}/") for _, path in hub.asked)


@pytest.mark.parametrize("method", ["HEAD", "GET"])
def test_a_passing_fault_is_retried(studio, hub, method):
    hub.scripts[method] = [503, 502, 200]
    studio("models", "pull", PRESET.name)
    assert PRESET.path.read_bytes() == BODY


@pytest.mark.parametrize("method", ["HEAD", "GET"])
@pytest.mark.parametrize(("fault", "cause"), [("silence", "timed out"), (503, "503"), (429, "429")])
def test_a_lasting_fault_is_an_error_and_starts_no_conversion(studio, hub, monkeypatch, method, fault, cause):
    hub.scripts[method] = [fault]
    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT" if method == "HEAD" else "HF_HUB_DOWNLOAD_TIMEOUT", 0.1)
    monkeypatch.setattr(file_download, "_ETAG_RETRY_TIMEOUT", 0.1)
    error = " ".join(studio("models", "pull", PRESET.name, code=3).err.split())
    assert cause in error and "run the command again" in error
    assert not began_converting(hub)


@pytest.mark.parametrize("method", ["HEAD", "GET"])
@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_is_not_retried_and_turns_to_the_weights(studio, hub, method, status):
    hub.scripts[method] = [status, 200]
    assert "config.json cannot be downloaded" in studio("models", "pull", PRESET.name, code=3).err
    assert began_converting(hub)


def test_offline_mode_starts_no_conversion(studio, hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    error = studio("models", "pull", PRESET.name, code=3).err
    assert "offline" in error and "building" not in error


def test_a_full_disk_is_not_retried(studio, hub, monkeypatch):
    tries = []

    def fill_the_disk(*arguments, **_):
        tries.append(arguments)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fill_the_disk)
    assert "No space left" in studio("models", "pull", PRESET.name, code=3).err
    assert tries == [PRESET.published]
