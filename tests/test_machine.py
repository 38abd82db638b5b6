"""Model files, threads, memory, GPUs, AMX, installing and the doctor."""

import os
import platform
import shlex
import subprocess
import time
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support.studio import REPOSITORY
from tests.support.tiny_sentencepiece import write_tiny_sentencepiece
from voicebake.engine import amx, backend, factory
from voicebake.errors import MachineError
from voicebake.models import convert, fetch
from voicebake.models.hub import DownloadError
from voicebake.models.presets import resolve_model
from voicebake.system import cpu, memory
from voicebake.workflows import doctor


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
    assert doctor.missing_instructions("flags : sse3 avx avx2 fma", "CPU : SSE3 = 1 | AVX = 1 |") == ["AVX2", "FMA"]
    assert doctor.missing_instructions("flags : avx avx2", "CPU : AVX = 1 | AVX2 = 1 |") == []


def test_doctor_says_how_to_build_the_attention_kernel_in(studio, monkeypatch):
    monkeypatch.setattr(backend, "system_info", lambda: "CPU : AVX2 = 1 |")
    monkeypatch.setattr(doctor, "missing_instructions", lambda *_: [])
    monkeypatch.setattr(backend, "has_own_attention", lambda: True)
    assert "attention kernel" not in studio("doctor").out
    monkeypatch.setattr(backend, "has_own_attention", lambda: False)
    (advice,) = [row["detail"] for row in studio("doctor", "--json").json if "attention kernel" in row["detail"]]
    setting, *command = shlex.split(advice.partition("run: ")[2])
    assert Path(shlex.split(setting)[-1].partition("=")[2]).with_name("attention.cpp").is_file()
    assert command[:3] == ["pip", "install", "--force-reinstall"]


def test_doctor_and_models_report(studio, model_folder):
    assert {row["topic"] for row in studio("doctor", "--json").json} >= {
        "threads",
        "memory",
        "library",
        "gpu",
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


@pytest.mark.parametrize(("allowed", "cores"), [({0, 1, 2, 3}, 2), ({0, 2}, 1), ({0, 1}, 2), ({0, 9}, 2)])
def test_threads_that_share_a_core_count_once(tmp_path, monkeypatch, allowed, cores):
    for number, siblings in enumerate(["0,2", "1,3"] * 2):
        (tmp_path / f"cpu{number}/topology").mkdir(parents=True)
        (tmp_path / f"cpu{number}/topology/thread_siblings_list").write_text(siblings)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: allowed)
    assert cpu.physical_cores(tmp_path) == cores


def test_without_affinity_the_machines_physical_cores_count(monkeypatch):
    monkeypatch.delattr(os, "sched_getaffinity")
    monkeypatch.setattr("psutil.cpu_count", lambda logical=True: 16 if logical else 8)
    assert cpu.physical_cores() == 8


@pytest.fixture
def tiny(real_studio, model_folder):
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    real_studio.edit("voicebake.toml", "attempts = 2", "attempts = 1")
    real_studio.edit("voicebake.toml", "candidates = 4", "candidates = 1")
    return write_tiny_sentencepiece(real_studio.root / "tiny.gguf", "mistral")


@pytest.fixture
def loads(monkeypatch):
    """What llama.cpp is asked for at each load of a model's weights."""
    asked, load = [], backend.llama_cpp.llama_model_load_from_file

    def recording(path, parameters):
        if not parameters.vocab_only:
            asked.append((parameters.n_gpu_layers, "any" if parameters.devices is None else "none"))
            recording.repacks = parameters.use_extra_bufts
        return None if recording.gpu_is_full and parameters.n_gpu_layers else load(path, parameters)

    recording.asked, recording.gpu_is_full = asked, False
    monkeypatch.setattr(backend.llama_cpp, "llama_model_load_from_file", recording)
    return recording


@pytest.mark.parametrize(
    ("machine", "gpus", "flags", "load"),
    [
        ("arm64", ["Apple M2"], [], (-1, "any")),
        ("arm64", ["Apple M2"], ["--gpu-layers", "0"], (0, "none")),
        ("arm64", [], [], (0, "none")),
        ("x86_64", ["Intel Iris"], [], (0, "none")),
        ("x86_64", ["Intel Iris"], ["--gpu-layers", "9"], (9, "any")),
    ],
)
def test_a_bake_uses_a_gpu_unless_told_not_to(real_studio, tiny, loads, monkeypatch, machine, gpus, flags, load):
    monkeypatch.setattr(backend, "gpus", lambda: gpus)
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: machine)
    real_studio.bake("--model", tiny, "--limit", "1", *flags)
    assert loads.asked == [load]


def test_a_model_that_the_gpu_cannot_hold_runs_on_the_cpu(real_studio, tiny, loads, monkeypatch):
    monkeypatch.setattr(backend, "gpus", lambda: ["Small GPU"])
    loads.gpu_is_full = True
    assert "could not be loaded on Small GPU" in real_studio("bake", "--model", tiny, "--limit", "1").err
    assert loads.asked == [(-1, "any"), (0, "none")]


def test_run_time_mode_leaves_the_gpu_to_the_game(studio, monkeypatch):
    given = []
    monkeypatch.setattr("voicebake.runtime.server.serve", lambda pack, cache, settings, _: given.append(settings))
    studio("prevoice", "--pack", "voices.pack", "--cache", "player.db")
    assert given[0].gpu_layers == 0


def test_doctor_names_a_device_as_the_library_does(studio, monkeypatch):
    monkeypatch.setattr(backend, "_GPU_KINDS", (0,))  # the CPU stands in for one
    (name,) = backend.gpus()
    assert name.strip() and f"{name}; a bake uses it" in studio("doctor").out


@pytest.mark.parametrize("crashes", [False, True])
def test_amx_is_tried_once_and_a_bake_goes_without_it_if_it_crashes(real_studio, tiny, loads, monkeypatch, crashes):
    monkeypatch.setattr(backend, "system_info", lambda: "CPU : AVX2 = 1 | AMX_INT8 = 1 |")
    monkeypatch.setattr(backend, "gpus", list)
    monkeypatch.setenv("PYTHONPATH", str(REPOSITORY))
    if crashes:
        monkeypatch.setattr(amx, "TRIAL", ("sh", "-c", "ulimit -c 0; kill -ILL $$"))
    for _ in range(2):
        assert ("runs without it" in real_studio("bake", "--model", tiny, "--force").err) is crashes
        assert loads.repacks is not crashes
        monkeypatch.setattr(amx, "TRIAL", ("true" if crashes else "false",))


def test_other_cmake_args_or_a_changed_kernel_rebuild_the_library(tmp_path):
    python, calls = tmp_path / ".venv/bin/python", tmp_path / "calls"
    python.parent.mkdir(parents=True)
    python.write_text('#!/bin/sh\necho "$CMAKE_ARGS $*" >> calls\n')
    python.chmod(0o755)
    kernel = tmp_path / "voicebake/engine/attention.cpp"
    kernel.parent.mkdir(parents=True)
    for name in ("pyproject.toml", "requirements.lock", kernel, kernel.with_name("quick_build.cmake")):
        (tmp_path / name).touch()

    def rebuilds(**variables):
        calls.write_text("")
        command = ["make", "-f", REPOSITORY / "Makefile", "install"]
        subprocess.run(command, cwd=tmp_path, env={"PATH": os.environ["PATH"], **variables}, check=True)
        return [call.partition(" -m ")[0] for call in calls.read_text().splitlines() if "--force-reinstall" in call]

    ours = f"-DLLAVA_BUILD=OFF '-DCMAKE_PROJECT_llama.cpp_INCLUDE={tmp_path}/voicebake/engine/quick_build.cmake'"
    assert rebuilds() == []
    assert rebuilds(CMAKE_ARGS="-DGGML_CUDA=on -DA=1,2") == [f"{ours} -DGGML_CUDA=on -DA=1,2"]
    assert rebuilds(CMAKE_ARGS="-DGGML_CUDA=on -DA=1,2") == rebuilds() == []
    assert rebuilds(CMAKE_ARGS="") == [f"{ours} "]
    for changed, expected in (("requirements.lock", []), (kernel, [f"{ours} "])):
        os.utime(tmp_path / changed, (time.time() + 60,) * 2)
        assert rebuilds() == expected


@pytest.mark.parametrize(("system", "version"), [("darwin", "1.23."), ("linux", "1."), ("win32", "1.")])
def test_the_lock_has_one_onnxruntime_and_on_a_mac_the_last_with_wheels_for_intel(system, version):
    pins = [line for line in (REPOSITORY / "requirements.lock").read_text().splitlines() if "onnxruntime" in line]
    machine = {"sys_platform": system, "python_full_version": "3.13.1"}
    (pin,) = (pin for pin in pins if Requirement(pin).marker.evaluate(machine))
    assert pin.startswith(f"onnxruntime=={version}")
