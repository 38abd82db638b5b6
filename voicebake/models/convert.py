"""The safetensors of SmolLM2 or SmolLM3 to an F16 GGUF, one tensor at a time and without torch."""

import json
import math
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - teaches numpy the bfloat16 that the weights are stored in
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from voicebake.errors import MachineError

# llama.cpp's names for the network and for the way that text is split, by the `model_type` in config.json.
_FAMILIES = {"llama": (gguf.MODEL_ARCH.LLAMA, "smollm"), "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "llama-bpe")}


def convert_smollm(folder: Path, target: Path, name: str) -> None:
    try:
        config = _read_json(folder / "config.json")
        architecture, splitting = _FAMILIES[config["model_type"]]
        with closing(gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])) as writer:
            writer.add_name(name)
            _describe_network(writer, config)
            _describe_tokenizer(writer, folder, config, splitting)
            _write_tensors(writer, folder, config, architecture)
    except (SafetensorError, json.JSONDecodeError) as error:
        raise MachineError(
            f"the download in {folder} is damaged ({error}); delete that folder and try again"
        ) from error


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], splitting: str) -> None:
    tokenizer = _read_json(folder / "tokenizer.json")
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    kinds = [gguf.TokenType.NORMAL] * config["vocab_size"]
    for token in tokenizer["added_tokens"]:
        ids[token["content"]] = token["id"]
        kinds[token["id"]] = gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitting)
    writer.add_token_list(sorted(ids, key=ids.__getitem__))
    writer.add_token_types(kinds)
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    # SmolLM3 keeps its template in a file of its own.
    template = _read_json(folder / "tokenizer_config.json").get("chat_template")
    writer.add_chat_template(template or (folder / "chat_template.jinja").read_text("utf-8"))


def _write_tensors(
    writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], architecture: gguf.MODEL_ARCH
) -> None:
    gguf_names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    shards, shapes = {}, {}
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "numpy") as weights:
            for name in sorted(weights.keys()):
                shards[name], shapes[name] = shard, weights.get_slice(name).get_shape()
    types = {name: np.dtype(np.float32 if len(shape) == 1 else np.float16) for name, shape in shapes.items()}
    for name, shape in shapes.items():
        gguf_name = gguf_names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor_info(gguf_name or name, shape, types[name], math.prod(shape) * types[name].itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name in shapes:
        # Opened each time, or the pages of the whole mapped file would add up in resident memory.
        with safe_open(shards[name], "numpy") as weights:
            tensor = weights.get_tensor(name).astype(np.float32).astype(types[name])
        if name.endswith("q_proj.weight"):
            tensor = _interleave_rotary_pairs(tensor, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            tensor = _interleave_rotary_pairs(tensor, config["num_key_value_heads"])
        writer.write_tensor_data(tensor)


def _interleave_rotary_pairs(weight: NDArray[Any], heads: int) -> NDArray[Any]:
    """Hugging Face stores each head's rotary halves apart, and llama.cpp wants them side by side."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
