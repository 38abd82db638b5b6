"""SmolLM2's safetensors to an F16 GGUF, one tensor at a time and without torch."""

import json
import math
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - teaches numpy the bfloat16 that the weights are stored in
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from voicebake.errors import MachineError


def convert_smollm(folder: Path, target: Path, name: str) -> None:
    writer = gguf.GGUFWriter(target, "llama")
    try:
        config = _read_json(folder / "config.json")
        writer.add_name(name)
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        _write_tensors(writer, folder / "model.safetensors", config)
    except (SafetensorError, json.JSONDecodeError) as error:
        raise MachineError(
            f"the download in {folder} is damaged ({error}); delete that folder and try again"
        ) from error
    finally:
        writer.close()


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


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(folder / "tokenizer.json")
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    control = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(ids, key=ids.__getitem__))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if index in control else gguf.TokenType.NORMAL for index in range(len(ids))]
    )
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(folder / "tokenizer_config.json")["chat_template"])


def _write_tensors(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safe_open(source, "numpy") as weights:
        shapes = {name: weights.get_slice(name).get_shape() for name in sorted(weights.keys())}
    types = {name: np.dtype(np.float32 if len(shape) == 1 else np.float16) for name, shape in shapes.items()}
    for name, shape in shapes.items():
        gguf_name = gguf_names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor_info(gguf_name or name, shape, types[name], math.prod(shape) * types[name].itemsize)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name in shapes:
        # Opened each time, or the pages of the whole mapped file would add up in resident memory.
        with safe_open(source, "numpy") as weights:
            tensor = weights.get_tensor(name).astype(np.float32).astype(types[name])
        if name.endswith("q_proj.weight"):
            tensor = _interleave_rotary_pairs(tensor, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            tensor = _interleave_rotary_pairs(tensor, config["num_key_value_heads"])
        writer.write_tensor_data(tensor)


def _interleave_rotary_pairs(weight: NDArray[Any], heads: int) -> NDArray[Any]:
    """Hugging Face stores each head's rotary halves apart, and llama.cpp wants them side by side."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
