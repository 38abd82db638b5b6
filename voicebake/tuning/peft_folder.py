"""An adapter as the folder that PEFT and vLLM load."""

import json
from pathlib import Path

import gguf
import numpy as np
from safetensors.numpy import save

from voicebake.errors import InputError
from voicebake.system.files import write_atomically
from voicebake.tuning.lora_file import Dimensions, read_lora

_CONFIG, _WEIGHTS = "adapter_config.json", "adapter_model.safetensors"
_MODULES = [f"self_attn.{name}_proj" for name in "qkvo"] + [f"mlp.{name}_proj" for name in ("gate", "up", "down")]


def refuse_unless_empty(folder: Path) -> None:
    """Another adapter there would have the same file names, and may be someone's only copy."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder. Nothing was written: name a new one")


def write_peft(folder: Path, adapter: Path, model: Path, repository: str | None) -> None:
    """`model` is the GGUF that the adapter is for. Only it says how the heads' rows are ordered."""
    try:
        network, lora = gguf.GGUFReader(model).fields, gguf.GGUFReader(adapter)
        layers, queries, keys = (
            int(network[f"llama.{name}"].contents())
            for name in ("block_count", "attention.head_count", "attention.head_count_kv")
        )
        alpha = float(lora.fields[gguf.Keys.Adapter.LORA_ALPHA].contents())
        layout, stored = (
            Dimensions(layers, {"q_proj": queries, "k_proj": keys}),
            {tensor.name for tensor in lora.tensors},
        )
        modules = [f"model.layers.{layer}.{module}" for layer in range(layers) for module in _MODULES]
        tuned = [module for module in modules if layout.name(f"{module}.lora_A.weight") in stored]
        matrices = read_lora(adapter, [f"{module}.lora_{side}.weight" for module in tuned for side in "AB"], layout)
        rank = len(matrices[f"{tuned[0]}.lora_A.weight"])
    except (ValueError, LookupError) as error:
        raise InputError(
            f"{adapter} cannot be read as an adapter for {model} ({error}); restore it, or run `voicebake tune` again"
        ) from error
    config = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "base_model_name_or_path": repository,
        "r": rank,
        "lora_alpha": int(alpha) if alpha.is_integer() else alpha,
        "target_modules": sorted({module.rpartition(".")[2] for module in tuned}),
        "layers_to_transform": sorted({int(module.split(".")[2]) for module in tuned}),
    }
    tensors = {f"base_model.model.{name}": matrix.astype(np.float16) for name, matrix in matrices.items()}
    write_atomically(folder / _WEIGHTS, save(tensors, {"format": "pt"}))
    write_atomically(folder / _CONFIG, json.dumps(config, indent=2) + "\n")
