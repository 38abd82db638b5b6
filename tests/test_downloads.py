"""The real hub client against a server on this machine."""

import errno
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import gguf
import huggingface_hub
import pytest
from huggingface_hub import constants, file_download

from voicebake.models.presets import PRESETS

PRESET = PRESETS["qwen2.5-1.5b"]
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


@pytest.mark.parametrize("method", ["HEAD", "GET"])
def test_a_passing_fault_is_retried(studio, hub, method):
    hub.scripts[method] = [503, 502, 200]
    studio("models", "pull", PRESET.name)
    assert PRESET.path.read_bytes() == BODY


@pytest.mark.parametrize("method", ["HEAD", "GET"])
@pytest.mark.parametrize(("fault", "cause"), [("silence", "timed out"), (503, "503"), (429, "429")])
def test_a_lasting_fault_is_an_error(studio, hub, monkeypatch, method, fault, cause):
    hub.scripts[method] = [fault]
    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT" if method == "HEAD" else "HF_HUB_DOWNLOAD_TIMEOUT", 0.1)
    monkeypatch.setattr(file_download, "_ETAG_RETRY_TIMEOUT", 0.1)
    error = " ".join(studio("models", "pull", PRESET.name, code=3).err.split())
    assert cause in error and "run the command again" in error


@pytest.mark.parametrize("method", ["HEAD", "GET"])
@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_refusal_is_not_retried(studio, hub, method, status):
    hub.scripts[method] = [status, 200]
    assert f"the server answered {status}" in studio("models", "pull", PRESET.name, code=3).err


def test_offline_mode_is_named(studio, hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert "offline" in studio("models", "pull", PRESET.name, code=3).err


def test_a_full_disk_is_not_retried(studio, hub, monkeypatch):
    tries = []

    def fill_the_disk(*arguments, **_):
        tries.append(arguments)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", fill_the_disk)
    assert "No space left" in studio("models", "pull", PRESET.name, code=3).err
    assert tries == [PRESET.published]


def test_the_default_model_is_asked_for_at_its_pinned_revision_alone(studio, hub):
    default = PRESETS["smollm2-1.7b"]
    studio("models", "pull", default.name, code=3)
    assert {path for _, path in hub.asked} == {f"/{default.weights}/resolve/{default.revision}/config.json"}


def test_a_model_that_is_not_pinned_is_recorded_under_its_files_digest(studio, hub):
    first = studio.bake("--model", PRESET.name)["model"]
    assert first.startswith(f"{PRESET.name}@file-")
    assert studio.bake("--model", PRESET.name)["generated"] == 0
    PRESET.path.write_bytes(b"another model")
    assert studio.bake("--model", PRESET.name)["model"] != first


@pytest.mark.parametrize(("name", "is_ours"), [("smollm2-1.7b", True), ("Smollm2 1.7B Instruct", False)])
def test_only_a_file_that_was_converted_here_is_recorded_under_the_revision(hub, name, is_ours):
    default = PRESETS["smollm2-1.7b"]
    default.path.parent.mkdir()
    writer = gguf.GGUFWriter(default.path, "llama")
    writer.add_name(name)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    assert (default.revision[:12] in default.identity) is is_ours
