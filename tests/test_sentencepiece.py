"""Vocabularies that put a space before the first piece."""

from contextlib import closing

import numpy as np
import pytest

from tests.support.studio import LIFT
from tests.support.tiny_sentencepiece import SPECIAL, TEMPLATES, write_tiny_sentencepiece
from voicebake.domain import Turn
from voicebake.engine.backend import Backend
from voicebake.engine.chat import ChatFormat
from voicebake.engine.chat_template import ChatTemplate
from voicebake.engine.interface import Sampling
from voicebake.engine.sampler import Distribution, PartialTake

LEAD = (Turn("user", "The gate opens at six."), Turn("assistant", "Gate opens at six."))


@pytest.fixture(params=TEMPLATES)
def backend(request, tmp_path):
    path = write_tiny_sentencepiece(tmp_path / "tiny.gguf", request.param)
    with closing(Backend(path, threads=1, cells=256, slots=1, step_tokens=8)) as opened:
        yield opened


def own_tokens(backend, turns):
    """Of the template's text, rendered with the real turns and tokenized in one piece."""
    text = ChatTemplate(backend.chat_template, "", backend.eos_text).render(turns)
    return [backend.leading_bos, *backend.template_tokens(text)]


def spelt(backend, tokens):
    return b"".join(map(backend.piece, tokens)).decode()


@pytest.mark.parametrize("line", [LIFT, "4 cups, Dessa.", "Élan?"])
def test_a_prompt_has_the_templates_own_tokens(backend, line):
    turns = (*LEAD, Turn("user", line))
    tokens, shared_length = ChatFormat(backend).encode(turns, len(LEAD))
    assert tokens == own_tokens(backend, turns)
    assert spelt(backend, tokens[shared_length:]).lstrip().startswith(line)


@pytest.mark.parametrize("backend", ["mistral"], indirect=True)
def test_mistrals_prompt_has_the_single_spaces_of_its_own_tokenizer(backend):
    tokens, _ = ChatFormat(backend).encode([*LEAD, Turn("user", LIFT)])
    assert b"".join(map(backend._spell, tokens)).decode() == (
        f"<s>[INST] The gate opens at six.[/INST] Gate opens at six.</s>[INST] {LIFT}[/INST]"
    )


@pytest.mark.parametrize("text", ["ift", " lift", ",", "", "\n\nThe", "a<|user|> b</s>[INST]<|user|>c"])
def test_text_is_spelt_exactly_and_without_markers(backend, text):
    tokens = backend.text_tokens(text)
    assert spelt(backend, tokens) == text
    assert all(token >= len(SPECIAL) for token in tokens)


def test_a_line_that_spells_markers_adds_none_and_keeps_the_shared_prefix(backend):
    chat = ChatFormat(backend)
    plain, shared_length = chat.encode([*LEAD, Turn("user", LIFT)], len(LEAD))
    marked, _ = chat.encode([*LEAD, Turn("user", "".join(SPECIAL))], len(LEAD))
    assert [token for token in marked if token < len(SPECIAL)] == [token for token in plain if token < len(SPECIAL)]
    assert marked[:shared_length] == plain[:shared_length]


@pytest.mark.parametrize("reply", [LIFT, "4 cups are spare.", "Dessa met Élan"])
def test_a_reply_is_read_from_the_tokens_that_the_template_gives_it(backend, reply):
    asked = [Turn("user", LIFT)]
    answer = own_tokens(backend, [*asked, Turn("assistant", reply)])[len(own_tokens(backend, asked)) :]
    end = next(index for index, token in enumerate(answer) if backend.ends_text(token))
    draft, written = PartialTake(Sampling(0, 0)), []
    for token in answer[: end + 1]:
        logits = np.full(backend._vocabulary_size, -40, np.float32)
        logits[token] = 0
        written.append(draft.write(Distribution(logits), backend, 40))
    assert written == [*answer[:end], None]
    assert (draft.completion().text, draft.cut_off) == (reply, False)


def test_a_bake_runs_to_its_end_and_serves_none_of_a_random_models_noise(real_studio):
    real_studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    model = write_tiny_sentencepiece(real_studio.root / "tiny.gguf", "mistral")
    summary = real_studio.bake("--model", model, "--npc", "orrin", "--threads", "1")
    assert (summary["generated"], summary["failed"]) == (1, 1)
    assert summary["tokens"]["generated"]
