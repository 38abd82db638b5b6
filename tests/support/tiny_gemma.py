"""A Gemma 2 with random weights, a short sliding window and Gemma's turn format."""

import gguf
import numpy as np

WINDOW, WIDTH = 16, 64
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}{{ raise_exception('System role not supported') if m.role == 'system' }}"
    "<start_of_turn>{{ 'model' if m.role == 'assistant' else m.role }}\n{{ m.content }}<end_of_turn>\n{% endfor %}"
    "<start_of_turn>model\n"
)
SPECIAL = ["<unk>", "<eos>", "<bos>", "<start_of_turn>", "<end_of_turn>"]


def write_tiny_gemma(path):
    writer, random = gguf.GGUFWriter(path, "gemma2"), np.random.default_rng(0)
    tokens = [*SPECIAL, *(f"<0x{byte:02X}>" for byte in range(256))]
    kinds = gguf.TokenType
    for name, value in {
        "block_count": 2, "context_length": 4096, "embedding_length": WIDTH, "feed_forward_length": WIDTH,
        "head_count": 1, "head_count_kv": 1, "layer_norm_rms_eps": 1e-6, "sliding_window": WINDOW,
        "attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0, "tokenizer_model": "llama",
        "token_list": tokens, "token_scores": [0.0] * len(tokens), "bos_token_id": 2, "eos_token_id": 1,
        "token_types": [kinds.UNKNOWN, *[kinds.CONTROL] * 2, kinds.USER_DEFINED, kinds.CONTROL, *[kinds.BYTE] * 256],
        "add_bos_token": True, "add_space_prefix": False, "chat_template": TEMPLATE,
    }.items():  # fmt: skip
        getattr(writer, f"add_{name}")(value)
    shapes = {"token_embd": (len(tokens), WIDTH), "output_norm": (WIDTH,)}
    for layer in range(2):
        shapes |= {f"blk.{layer}.{n}_norm": (WIDTH,) for n in ("attn", "post_attention", "ffn", "post_ffw")}
        matrices = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
        shapes |= {f"blk.{layer}.{name}": (WIDTH, WIDTH) for name in matrices}
    for name, shape in shapes.items():
        writer.add_tensor(f"{name}.weight", random.normal(len(shape) == 1, 0.15, shape).astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path
