"""Model files, threads, memory and the doctor."""

import pytest

from voicebake.engine import backend, factory
from voicebake.errors import MachineError
from voicebake.models import convert, fetch
from voicebake.models.hub import DownloadError
from voicebake.models.presets import resolve_model
from voicebake.system import cpu, memory
from voicebake.workflows.doctor import missing_instructions


@pytest.fixture
def model_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEBAKE_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.mark.parametrize(
    ("files", "quota"),
    [
        ({"cpu.max": "max 100000"}, None),
        ({"cpu.max": "400000 100000", "job/cpu.max": "250000 100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": "50000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, None),
    ],
)
def test_the_tightest_cgroup_quota_counts(tmp_path, files, quota):
    for name, text in (files | {"membership": "0::/job/step"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert cpu.cgroup_quota(tmp_path, tmp_path / "membership") == quota


def test_a_cgroup_limits_the_available_memory(tmp_path):
    (tmp_path / "memory.max").write_text("1000\n")
    (tmp_path / "memory.stat").write_text("anon 300\nfile 600\n")
    assert memory.available_bytes(tmp_path) == 700


def test_a_build_without_the_cpus_instructions_is_noticed():
    assert missing_instructions("flags : sse3 avx avx2 fma", "CPU : SSE3 = 1 | AVX = 1 |") == ["AVX2", "FMA"]
    assert missing_instructions("flags : avx avx2", "CPU : AVX = 1 | AVX2 = 1 |") == []


def test_doctor_and_models_report(studio, model_folder):
    assert {row["topic"] for row in studio("doctor", "--json").json} >= {
        "threads",
        "memory",
        "library",
        "models",
        "cache",
    }
    assert {row["name"]: row["present"] for row in studio("models", "--json").json}["gemma-2-2b"] is False


def test_a_failed_download_never_switches_model(studio, model_folder, monkeypatch):
    asked = []

    def refuse(repository, *_):
        asked.append(repository)
        raise DownloadError("no network")

    monkeypatch.setattr(fetch, "download", refuse)
    assert "pass --model with the path" in studio("models", "pull", "gemma-2-2b", code=3).err
    assert asked == ["bartowski/gemma-2-2b-it-GGUF"]


@pytest.mark.parametrize("interruption", [KeyboardInterrupt, MachineError])
def test_an_interrupted_conversion_leaves_no_model_and_the_next_run_finishes(model_folder, monkeypatch, interruption):
    def half_done(source, target, *_):
        target.write_text("half")
        raise interruption

    model = resolve_model("smollm2-135m")
    monkeypatch.setattr(fetch, "download", lambda *_: None)
    monkeypatch.setattr(convert, "convert_smollm", lambda *_: None)
    monkeypatch.setattr(backend, "quantize", half_done)
    with pytest.raises(interruption):
        factory.ensure_model(model, 1, print)
    assert not model.path.exists()
    monkeypatch.setattr(backend, "quantize", lambda source, target, *_: target.write_text("whole"))
    assert factory.ensure_model(model, 1, print).read_text() == "whole"
    assert not list(model_folder.glob("*.download"))
