from contextlib import closing

import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from tests.support.studio import DATA, YARD
from voicebake.engine.backend import Backend
from voicebake.engine.scheduler import Evaluation
from voicebake.models.convert import convert_smollm


def test_a_sharded_smollm3_gives_the_tokens_and_logits_of_transformers(tmp_path):
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.train_from_iterator([YARD], trainers.BpeTrainer(initial_alphabet=pre_tokenizers.ByteLevel.alphabet()))
    tokenizer.add_special_tokens(["<|im_end|>"])
    tokenizer.add_tokens(["<think>"])
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    (tmp_path / "tokenizer_config.json").write_text("{}")
    template = (DATA / "chat-templates/smollm3.jinja").read_text("utf-8")
    (tmp_path / "chat_template.jinja").write_text(template, "utf-8")
    end = tokenizer.token_to_id("<|im_end|>")
    config = transformers.SmolLM3Config(
        vocab_size=tokenizer.get_vocab_size(), hidden_size=128, intermediate_size=64, num_hidden_layers=4,
        num_attention_heads=2, num_key_value_heads=1, initializer_range=0.1,
        bos_token_id=end, eos_token_id=end, pad_token_id=None,
    )  # fmt: skip
    torch.manual_seed(0)
    network = transformers.SmolLM3ForCausalLM(config)
    # Where the pinned revision's config.json has it.
    config.rope_theta = config.rope_parameters["rope_theta"]
    network.save_pretrained(tmp_path, max_shard_size="500KB")
    assert len(list(tmp_path.glob("*.safetensors"))) > 1

    convert_smollm(tmp_path, tmp_path / "tiny.gguf", "tiny")

    text = "<think>The lift is slow today<|im_end|>"
    tokens = tokenizer.encode(text).ids
    with closing(Backend(tmp_path / "tiny.gguf", threads=1, cells=256, slots=1, step_tokens=64)) as backend:
        assert (backend.template_tokens(text), backend.chat_template) == (tokens, template)
        assert max(backend.text_tokens(text)) < end
        logits = backend.decode([Evaluation(0, place, token, True) for place, token in enumerate(tokens)])
        np.testing.assert_allclose(logits, network(torch.tensor([tokens])).logits[0].detach(), atol=0.03)


def test_a_preset_that_converts_but_cannot_be_tuned_says_so(studio):
    error = studio("tune", "--model", "smollm3-3b", code=2).err
    assert "cannot be tuned" in error and error.count("smollm3-3b") == 1
