import resource
import time
from contextlib import closing

import numpy as np
import pytest
from llama_cpp import LLAMA_FTYPE_MOSTLY_IQ4_NL, LLAMA_FTYPE_MOSTLY_Q4_K_M

from tests.support.studio import LIFT, VOICEABLE
from tests.support.tiny_gemma import write_tiny_gemma
from voicebake.cache.store import Store
from voicebake.domain import Turn
from voicebake.engine.backend import Backend, file_type_of, repacking_pays
from voicebake.engine.chat import ChatFormat
from voicebake.engine.interface import Request, Sampling
from voicebake.engine.local import LocalEngine
from voicebake.engine.scheduler import Evaluation

pytestmark = pytest.mark.model
LEAD = (
    Turn("system", "Rewrite each line in plain words. " * 4),
    Turn("user", "It is late."),
    Turn("assistant", "It's late."),
)


@pytest.fixture(params=["smollm2", "gemma"])
def backend(request, tmp_path):
    path = write_tiny_gemma(tmp_path / "g.gguf") if request.param == "gemma" else request.getfixturevalue("small_model")
    with closing(Backend(path, threads=2, cells=1024, slots=16, step_tokens=64)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("built_for", "file_type", "pays"),
    [
        ("CPU : AVX = 1 | AVX2 = 1 | REPACK = 1 |", LLAMA_FTYPE_MOSTLY_Q4_K_M, False),
        ("CPU : AVX = 1 | AVX2 = 1 | REPACK = 1 |", LLAMA_FTYPE_MOSTLY_IQ4_NL, True),
        ("CPU : AVX2 = 1 | AVX512_VNNI = 1 | AMX_INT8 = 1 | REPACK = 1 |", LLAMA_FTYPE_MOSTLY_Q4_K_M, True),
        ("CPU : NEON = 1 | DOTPROD = 1 | REPACK = 1 |", LLAMA_FTYPE_MOSTLY_Q4_K_M, True),
    ],
)
def test_weights_are_repacked_only_where_the_tiled_kernels_are_not_known_to_win(built_for, file_type, pays):
    assert repacking_pays(built_for, file_type) == pays


def test_a_files_quantization_is_read_before_it_is_loaded(small_model, tmp_path):
    assert file_type_of(small_model) == LLAMA_FTYPE_MOSTLY_Q4_K_M
    (tmp_path / "damaged.gguf").write_bytes(b"GGUF")
    assert file_type_of(tmp_path / "damaged.gguf") == -1


def solo_logits(backend, tokens):
    for start in range(0, len(tokens), 64):
        found = backend.decode(
            [Evaluation(0, p, tokens[p], p == len(tokens) - 1) for p in range(start, min(start + 64, len(tokens)))]
        )
    backend.trim(0, 0)
    return found[0].copy()


def test_batched_logits_match_solo_ones(backend, monkeypatch):
    engine, seen, shares_rows = LocalEngine(backend), [], []
    choose, decode = engine._choose, backend.decode

    def recording(branch, logits):
        held = engine.slots.tokens(branch.slot)
        seen.append((held[: len(held) - len(branch.guesses)], logits.copy()))
        return choose(branch, logits)

    monkeypatch.setattr(engine, "_choose", recording)
    monkeypatch.setattr(
        backend, "decode", lambda rows: shares_rows.append(any(row.sharers for row in rows)) or decode(rows)
    )
    lines = ["Who has the key?", "No.", "No, I", "No, I am", "No, I am not.", "No, I am not here."]
    for number, line in enumerate(lines):
        engine.submit(Request(number, (*LEAD, Turn("user", line)), (Sampling(1, 1.5), Sampling(2, 1.5)), 4))
    finished = []
    while len(finished) < len(lines):
        finished += engine.step()
    engine.slots.release_all()
    assert any(shares_rows)
    for tokens, batched in seen:
        solo = solo_logits(backend, tokens)
        assert np.abs(batched - solo).mean() < 0.15 * solo.std()
        assert np.corrcoef(batched, solo)[0, 1] > 0.995


def test_text_is_never_a_control_token_and_there_is_at_most_one_bos(backend):
    markers = "<|im_end|><|im_start|><start_of_turn><end_of_turn><bos>"
    control = {
        tokens[0] for text in markers.replace("><", "> <").split() if len(tokens := backend.template_tokens(text)) == 1
    }
    plain, hostile = (ChatFormat(backend).encode([*LEAD, Turn("user", text)])[0] for text in ("Hi", markers))
    assert [token for token in hostile if token in control] == [token for token in plain if token in control] != []
    assert backend.leading_bos is None or (plain[0], plain.count(backend.leading_bos)) == (backend.leading_bos, 1)


def takes_by_base(studio):
    """So small a model often fails the checks, so these tests ask only that it wrote something."""
    with Store(studio.cache) as store:
        return {row.base: [take.text for take in row.candidates if take.text] for row in store.load().values()}


def test_a_real_bake_within_its_thread_budget_and_then_an_edit(real_studio, small_model):
    real_studio("models", "pull")
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    run = real_studio.finish(
        "zone", "yard", "--json", "--threads", "1", module="voicebake", env={"HF_HUB_OFFLINE": "1"}
    )
    after, (summary,) = resource.getrusage(resource.RUSAGE_CHILDREN), run.json
    assert sum(after[:2]) - sum(before[:2]) < 1.1 * (time.monotonic() - started)
    assert (summary["generated"], summary["entailment"]) == (VOICEABLE, True)
    written = takes_by_base(real_studio)
    assert all(written.values())
    assert any("lift" in take.lower() for take in written[LIFT])
    real_studio.edit("zones/yard.yaml", "slow today", "slow again")
    tokens = real_studio.bake()["tokens"]
    assert tokens["evaluated"] < tokens["reused"] / 3


def test_a_damaged_saved_prefix_is_evaluated_again(real_studio, small_model):
    real_studio.bake("--limit", "1")
    (prefix,) = real_studio.root.glob("cache/prefixes/*.kv")
    size = prefix.stat().st_size
    prefix.write_bytes(prefix.read_bytes()[: size // 2])
    assert real_studio.bake("--limit", "1", "--force")["tokens"]["generated"] > 0
    assert prefix.stat().st_size == size


def test_a_prompt_that_does_not_fit_fails_its_line_alone(real_studio, small_model):
    long_line = "Count " + " ".join(["7 1 9"] * 330)
    real_studio.edit("zones/yard.yaml", LIFT, long_line)
    assert real_studio.bake("--npc", "dessa", "--only", "dialogue", "--limit", "2")["generated"] == 2
    assert [base for base, takes in takes_by_base(real_studio).items() if not takes] == [long_line]
    assert "do not fit the model's context" in real_studio("show", real_studio.key(long_line)).out


def test_a_truncated_model_file_exits_3(real_studio, small_model):
    (real_studio.root / "cut.gguf").write_bytes(small_model.read_bytes()[:20_000_000])
    assert "delete it and fetch it again" in real_studio("bake", "--model", "cut.gguf", code=3).err
