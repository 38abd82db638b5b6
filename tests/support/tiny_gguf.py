"""Writes a two-layer model with random weights and a SentencePiece vocabulary."""

import gguf
import numpy as np

WIDTH = 64
BYTES = {f"<0x{byte:02X}>": gguf.TokenType.BYTE for byte in range(256)}


def write_tiny_gguf(path, architecture, kinds, norms, **settings):
    """`kinds` gives each token's type. Earlier tokens merge first."""
    writer, random = gguf.GGUFWriter(path, architecture), np.random.default_rng(0)
    for name, value in {
        "block_count": 2, "context_length": 4096, "embedding_length": WIDTH, "feed_forward_length": WIDTH,
        "head_count": 1, "head_count_kv": 1, "layer_norm_rms_eps": 1e-6, "tokenizer_model": "llama",
        "token_list": list(kinds), "token_types": list(kinds.values()), "add_bos_token": True,
        "token_scores": [-float(rank) for rank in range(len(kinds))], **settings,
    }.items():  # fmt: skip
        getattr(writer, f"add_{name}")(value)
    shapes = {"token_embd": (len(kinds), WIDTH), "output_norm": (WIDTH,)}
    for layer in range(2):
        shapes |= {f"blk.{layer}.{name}_norm": (WIDTH,) for name in norms}
        matrices = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
        shapes |= {f"blk.{layer}.{name}": (WIDTH, WIDTH) for name in matrices}
        cached = WIDTH * settings.get("head_count_kv", 1) // settings.get("head_count", 1)
        shapes |= {f"blk.{layer}.attn_{name}": (cached, WIDTH) for name in "kv"}
    for name, shape in shapes.items():
        writer.add_tensor(f"{name}.weight", random.normal(len(shape) == 1, 0.15, shape).astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path
