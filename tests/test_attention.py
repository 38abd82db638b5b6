"""Our attention kernel against llama.cpp's own, on unquantized weights, where only rounding may tell them apart."""

import random
from contextlib import closing

import numpy as np
import pytest
from gguf import TokenType

from tests.support.tiny_gemma import write_tiny_gemma
from tests.support.tiny_gguf import BYTES, write_tiny_gguf
from voicebake.engine import backend
from voicebake.engine.scheduler import Evaluation

pytestmark = pytest.mark.skipif("AVX2 = 1" not in backend.system_info(), reason="the kernel needs AVX2")
PREFIX, SLOTS = 70, 40


def write_llama(path, heads, cached_heads):
    kinds = {"<unk>": TokenType.UNKNOWN, "<s>": TokenType.CONTROL, "</s>": TokenType.CONTROL} | BYTES
    return write_tiny_gguf(path, "llama", kinds, ("attn", "ffn"), head_count=heads, head_count_kv=cached_heads)


def logits_of(model, threads, steps):
    """Each step gives the rows that each branch of one prefix writes. Every branch then loses its last cell."""
    draw, found = random.Random(0), []
    with closing(backend.Backend(model, threads=threads, cells=2048, slots=SLOTS, step_tokens=256)) as opened:

        def decode(places):
            rows = [Evaluation(slot, position, draw.randrange(3, 259), True) for slot, position in places]
            found.extend(logits.copy() for logits in opened.decode(rows))

        decode((0, position) for position in range(PREFIX))
        lengths = [PREFIX - slot for slot in range(SLOTS)]
        for slot in range(1, SLOTS):
            opened.share(0, slot, lengths[slot])
        for step in steps:
            decode((slot, lengths[slot] + index) for slot, rows in enumerate(step) for index in range(rows))
            for slot, rows in enumerate(step):
                lengths[slot] += rows - 1
                opened.trim(slot, lengths[slot])
    return np.array(found)


def ours_and_theirs(monkeypatch, *arguments):
    ours = logits_of(*arguments)
    monkeypatch.setattr(backend, "_TAKE_OVER_ATTENTION", None)
    return ours, logits_of(*arguments)


def test_make_install_builds_the_kernel_in():
    assert backend.has_own_attention()


@pytest.mark.parametrize(("heads", "cached_heads", "threads"), [(4, 4, 2), (4, 2, 3), (4, 1, 1), (1, 1, 2)])
@pytest.mark.parametrize(
    "steps",
    [
        pytest.param([[1], [2], [15], [16], [17]], id="one branch"),
        pytest.param([[3] * 7, [1] * SLOTS, [2] * SLOTS], id="equal runs, which llama.cpp cuts into slices"),
        pytest.param([[1 + slot % 7 for slot in range(SLOTS)]] * 3 + [[2, 1]], id="a tree"),
    ],
)
def test_the_logits_are_llama_cpps(tmp_path, monkeypatch, heads, cached_heads, threads, steps):
    ours, theirs = ours_and_theirs(monkeypatch, write_llama(tmp_path / "m.gguf", heads, cached_heads), threads, steps)
    assert 0 < np.abs(ours - theirs).max() < 0.02 * theirs.std()


def test_capped_scores_and_narrow_heads_are_left_to_llama_cpp(tmp_path, monkeypatch):
    for model in (write_tiny_gemma(tmp_path / "capped.gguf"), write_llama(tmp_path / "narrow.gguf", 16, 16)):
        with monkeypatch.context() as patch:
            assert np.array_equal(*ours_and_theirs(patch, model, 2, [[3, 1, 2]]))
