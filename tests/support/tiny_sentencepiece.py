"""Random models whose vocabulary, like Mistral's and Phi-3's, puts a space before the first piece of a text."""

import string

from gguf import TokenType
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from tests.support.studio import YARD
from tests.support.tiny_gguf import BYTES, write_tiny_gguf

TEMPLATES = {
    "mistral": (
        "{{ bos_token }}{% for m in messages %}{% if m.role == 'user' %}{{ '[INST] ' + m.content + '[/INST]' }}"
        "{% elif m.role == 'assistant' %}{{ ' ' + m.content + eos_token }}{% endif %}{% endfor %}"
    ),
    # llama.cpp knows Phi-3 by its name, and then drops the white space after its markers.
    "phi-3": (
        "{% for m in messages %}{{ '<|' + m.role + '|>\n' + m.content + '<|end|>\n' }}{% endfor %}"
        "{{ '<|assistant|>\n' }}"
    ),
    # Its markers are ordinary text, so a reply follows a line break and has no space before it.
    "zephyr": (
        "{% for m in messages %}{{ '<' + m.role + '>\n' + m.content + eos_token + '\n' }}{% endfor %}"
        "{{ '<assistant>\n' }}"
    ),
}
SPECIAL = {
    "<unk>": TokenType.UNKNOWN,
    **dict.fromkeys(["<s>", "</s>", "<|endoftext|>", "[INST]", "[/INST]", "<|end|>"], TokenType.CONTROL),
    **dict.fromkeys(["<|system|>", "<|user|>", "<|assistant|>"], TokenType.USER_DEFINED),
}


def learnt_pieces():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Metaspace(), pre_tokenizers.Punctuation(), pre_tokenizers.Digits(individual_digits=True)]
    )
    alphabet = list(string.ascii_letters + string.digits + string.punctuation)
    trainer = trainers.BpeTrainer(initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator([*YARD.split(), "Look"], trainer)
    return sorted(tokenizer.get_vocab(), key=tokenizer.token_to_id)


def write_tiny_sentencepiece(path, family):
    kinds = SPECIAL | BYTES | dict.fromkeys(learnt_pieces(), TokenType.NORMAL)
    return write_tiny_gguf(
        path, "llama", kinds, ("attn", "ffn"),
        name=family, bos_token_id=1, eos_token_id=2, chat_template=TEMPLATES[family],
    )  # fmt: skip
