"""A Gemma 2 with random weights, a short sliding window and Gemma's turn format."""

from gguf import TokenType

from tests.support.tiny_gguf import BYTES, write_tiny_gguf

WINDOW = 16
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}{{ raise_exception('System role not supported') if m.role == 'system' }}"
    "<start_of_turn>{{ 'model' if m.role == 'assistant' else m.role }}\n{{ m.content }}<end_of_turn>\n{% endfor %}"
    "<start_of_turn>model\n"
)
SPECIAL = {
    "<unk>": TokenType.UNKNOWN,
    "<eos>": TokenType.CONTROL,
    "<bos>": TokenType.CONTROL,
    "<start_of_turn>": TokenType.USER_DEFINED,
    "<end_of_turn>": TokenType.CONTROL,
}


def write_tiny_gemma(path):
    return write_tiny_gguf(
        path, "gemma2", SPECIAL | BYTES, ("attn", "post_attention", "ffn", "post_ffw"),
        sliding_window=WINDOW, attn_logit_softcapping=50.0, final_logit_softcapping=30.0,
        bos_token_id=2, eos_token_id=1, add_space_prefix=False, chat_template=TEMPLATE,
    )  # fmt: skip
