"""Handing the model and its adapter to a server, and baking through a real one."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gguf
import numpy as np
import pytest
from safetensors.numpy import load_file

from benchmarks.contenders import llama_server
from tests.support.studio import REPOSITORY, VOICEABLE
from voicebake.models.adapters import own_path, shipped_path
from voicebake.models.presets import resolve_model
from voicebake.tuning.lora_file import Dimensions, Lora, write_lora

SERVER = shutil.which("llama-server") or shutil.which(REPOSITORY / "build/llama-server/bin/llama-server")
needs_server = pytest.mark.skipif(not SERVER, reason="put llama-server on PATH, or let `make bench` build it")


@pytest.fixture
def tuned(studio, tmp_path, monkeypatch):
    """The matrices of the project's own adapter, for a model file that has only a header."""
    monkeypatch.setenv("VOICEBAKE_MODELS", str(tmp_path))
    model, random = resolve_model("smollm2-135m"), np.random.default_rng(0)
    writer = gguf.GGUFWriter(model.path, "llama")
    writer.add_block_count(3)
    writer.add_head_count(4)
    writer.add_head_count_kv(2)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    matrices = {
        f"model.layers.2.{module}.lora_{side}.weight": random.integers(99, size=shape).astype(np.float32)
        for module, rows in (("self_attn.q_proj", 16), ("self_attn.k_proj", 8), ("mlp.up_proj", 32))
        for side, shape in (("A", (2, 16)), ("B", (rows, 2)))
    }
    (studio.root / "adapters").mkdir()
    write_lora(own_path(model, studio.root), Lora(matrices, 6), Dimensions(3, {"q_proj": 4, "k_proj": 2}))
    return matrices


def test_the_paths_are_those_that_a_bake_would_load(studio, tuned):
    model = resolve_model("smollm2-135m")
    assert studio("models", "path").out == f"{model.path}\n"
    assert studio("models", "adapter").out == f"{own_path(model, studio.root)}\n"
    assert studio("models", "adapter", "smollm2-1.7b", "--json").json == [
        {"name": "smollm2-1.7b", "path": str(shipped_path(resolve_model("smollm2-1.7b")))}
    ]


def test_the_folder_for_vllm_holds_the_matrices_as_they_were_trained(studio, tuned):
    folder = Path(studio("models", "adapter", "--peft", "voice").out.strip())
    assert json.loads((folder / "adapter_config.json").read_text()).items() >= {
        "r": 2,
        "lora_alpha": 6,
        "target_modules": ["k_proj", "q_proj", "up_proj"],
        "layers_to_transform": [2],
    }.items()  # fmt: skip
    written = load_file(folder / "adapter_model.safetensors")
    assert {name: matrix.tolist() for name, matrix in written.items()} == {
        f"base_model.model.{name}": matrix.tolist() for name, matrix in tuned.items()
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("adapter gemma-2-2b", "has no adapter; name a model that has one: smollm2-1.7b"),
        ("adapter --peft zones", "not an empty folder"),
        ("path --peft voice", "--peft goes with"),
        ("path smollm2-135m smollm2-360m", "one model's name"),
    ],
)
def test_what_cannot_be_handed_over_is_explained(studio, tuned, arguments, message):
    assert message in studio("models", *arguments.split(), code=2).err


def test_a_damaged_adapter_is_not_converted(studio, tuned):
    path = own_path(resolve_model("smollm2-135m"), studio.root)
    path.write_bytes(path.read_bytes()[:300])
    assert "cannot be read as an adapter" in studio("models", "adapter", "--peft", "voice", code=2).err


@pytest.mark.model
@needs_server
def test_two_real_servers_bake_a_shard_each(real_studio, small_model, tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    real_studio.edit("voicebake.toml", "candidates = 4", "candidates = 2")
    clones = [real_studio.at(shutil.copytree(real_studio.root, tmp_path / name)) for name in "ab"]

    def bake(clone, shard):
        with llama_server(Path(SERVER), small_model, 1, "--parallel 1 --ctx-size 2048") as server:
            flags = ("--endpoint", server.base_url, "--concurrency", "1", "--shard", shard)
            run = clone.finish("bake", "--json", *flags, module="voicebake")
        assert run.code == 0, run.err
        return run.json[0]

    with ThreadPoolExecutor() as pool:
        summaries = list(pool.map(bake, clones, ("1/2", "2/2")))
    assert sorted(summary["generated"] for summary in summaries) == [2, 3]
    assert all(summary["tokens"]["reused"] for summary in summaries)
    assert real_studio("merge", *(clone.cache for clone in clones), "--json").json[0]["added"] == VOICEABLE
    states = {line["state"] for line in real_studio.lines()}
    assert {"pending"} <= states <= {"pending", "failed", "passthrough"}
