"""The engine on a decoder whose logits are a hash of what a sequence can see, so any mix-up changes the text."""

import zlib
from collections import defaultdict
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicebake.domain import Turn
from voicebake.engine.interface import Request, Sampling
from voicebake.engine.local import LocalEngine
from voicebake.engine.sampler import PartialTake
from voicebake.engine.steps import guess


class Decoder:
    chat_template = "{% for m in messages %}[{{ m.content }}]{% endfor %}"
    bos_text = eos_text = ""
    leading_bos, adds_space = None, False

    def __init__(self, slots=16, cells=400, step_tokens=16):
        self.slots, self.cells, self.step_tokens, self.longest_sequence = slots, cells, step_tokens, cells
        self.held, self.calls, self._cell_ids = defaultdict(list), [], count()

    def text_tokens(self, text):
        return list(map(ord, text))

    template_tokens = text_tokens

    def piece(self, token):
        return bytes([token])

    def ends_text(self, token):
        return token == 0

    def share(self, source, target, length):
        assert not self.held[target]
        self.held[target] = self.held[source][:length]

    def trim(self, slot, length):
        del self.held[slot][length:]

    def decode(self, rows):
        assert len(rows) <= self.step_tokens
        self.calls.append(rows)
        found = []
        for row in rows:
            cell = (next(self._cell_ids), row.token)
            for slot in (row.slot, *row.sharers):
                assert slot < self.slots
                assert row.position == len(self.held[slot])
                self.held[slot].append(cell)
            if row.wants_logits:
                seed = zlib.crc32(bytes(token for _, token in self.held[row.slot]))
                found.append(np.full(128, -50, np.float32))
                found[-1][[0, 97, 98, 99, 100]] = np.random.default_rng(seed).normal(size=5)
        assert len({cell for cells in self.held.values() for cell in cells}) <= self.cells
        return found


def request(number, text, takes=2, max_tokens=8):
    turns = (Turn("user", "a shared lead"), Turn("user", text))
    return Request(number, turns, tuple(Sampling(10 * number + take, 1.0) for take in range(takes)), max_tokens)


def run(engine, requests):
    for item in requests:
        engine.submit(item)
    results = {}
    for _ in range(10_000):
        results |= {result.id: result for result in engine.step()}
        if len(results) == len(requests):
            return results
    raise AssertionError("the scheduler is stuck")


@given(
    st.lists(st.tuples(st.text("abxy", max_size=20), st.integers(1, 3), st.integers(1, 10)), min_size=1, max_size=12),
    st.integers(4, 12),
    st.integers(70, 200),
    st.integers(1, 128),
)
def test_batching_changes_no_text_and_returns_every_slot(lines, slots, cells, step_tokens):
    requests = [request(number, *line) for number, line in enumerate(lines)]
    decoder = Decoder(slots, cells, step_tokens)
    engine = LocalEngine(decoder)
    assert run(engine, requests) == {
        item.id: run(LocalEngine(Decoder(step_tokens=1)), [item])[item.id] for item in requests
    }
    assert engine.slots.free_slots + len(engine.slots.parked) == slots
    engine.slots.release_all()
    assert (engine.slots.free_cells, any(decoder.held.values())) == (cells, False)


def test_a_shared_prefix_is_evaluated_once_and_sequences_share_a_call():
    decoder = Decoder()
    engine = LocalEngine(decoder)
    run(engine, [request(number, str(number)) for number in range(8)])
    assert sum(row.position == 5 for rows in decoder.calls for row in rows) == 1
    assert engine.usage.reused == 7 * len("[a shared lead][")
    assert max(len({row.slot for row in rows}) for rows in decoder.calls) > 3


def write_until(length):
    return lambda draft, *_: 97 + draft.sampling.seed % 4 if draft.tokens < length else 0


def test_short_takes_fill_steps_that_their_caps_would_leave_empty(monkeypatch):
    monkeypatch.setattr(PartialTake, "_choose", write_until(12))
    decoder = Decoder(slots=64, cells=400, step_tokens=64)
    run(LocalEngine(decoder), [request(number, f"{number:02}", 1, 45) for number in range(40)])
    assert max(sum(row.wants_logits for row in rows) for rows in decoder.calls) >= 2 * 400 // 45


@given(st.lists(st.tuples(st.integers(1, 4), st.integers(1, 30)), min_size=2, max_size=16), st.integers(145, 220))
def test_takes_that_all_fork_and_run_to_their_caps_still_finish(lines, cells):
    requests = [request(number, str(number), *line) for number, line in enumerate(lines)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(PartialTake, "_choose", write_until(99))
        results = run(LocalEngine(Decoder(64, cells, 32)), requests)
    for item in requests:
        assert [len(take.text) for take in results[item.id].completions] == [item.max_tokens] * len(item.samplings)


def test_a_lone_take_that_repeats_its_prompt_needs_fewer_calls(monkeypatch):
    def copy(self, distribution):
        return b"abcdefgXY\0"[self.tokens]

    monkeypatch.setattr(PartialTake, "_choose", copy)
    decoder = Decoder(step_tokens=64)
    (completion,) = run(LocalEngine(decoder), [request(0, "abcdefghij", 1, 12)])[0].completions
    assert completion.text == "abcdefgXY"
    assert [bytes(row.token for row in rows) for rows in decoder.calls[1:]] == [b"abcd", b"efgh", b"Xij]", b"Yj]"]


def test_steps_have_sizes_that_the_kernels_take_at_speed(monkeypatch):
    monkeypatch.setattr(PartialTake, "_choose", lambda take, _: 97 if take.tokens < take.sampling.seed // 10 else 0)
    decoder = Decoder(slots=64, cells=3000, step_tokens=128)
    run(LocalEngine(decoder), [request(number, f"a line called {number:02}", 1, 80) for number in range(48)])
    assert {4, 16, 32, 64, 128} <= {len(rows) for rows in decoder.calls} <= {4, 16, 32, 64, 80, 96, 112, 128}


@pytest.mark.parametrize(
    ("written", "guessed"),
    [("the c", "at s"), ("on the", " mat"), ("a dog s", "at o"), ("sat on the m", "at.")],
)
def test_a_guess_follows_the_best_match_in_the_base(written, guessed):
    assert bytes(guess(b"the cat sat on the mat.", written.encode(), 4)).decode() == guessed


def test_takes_written_ahead_are_those_of_a_later_request_and_cost_fewer_rows():
    first, later = request(0, "x", takes=1), request(1, "x", takes=4)
    apart, together = LocalEngine(Decoder(step_tokens=1)), LocalEngine(Decoder(step_tokens=1))
    expected = run(apart, [first])[0].completions + run(apart, [later])[1].completions
    assert run(together, [replace(first, ahead=later.samplings)])[0].completions == expected
    assert together.usage.evaluated < apart.usage.evaluated


def test_takes_ahead_that_do_not_fit_are_left_out():
    asked = replace(request(0, "x", takes=1, max_tokens=200), ahead=request(1, "x").samplings)
    assert len(run(LocalEngine(Decoder()), [asked])[0].completions) == 1


def test_a_prompt_that_cannot_fit_fails_alone():
    results = run(LocalEngine(Decoder()), [request(0, "x" * 400), request(1, "y")])
    assert "do not fit" in results[0].error
    assert len(results[1].completions) == 2


def test_an_interrupt_frees_every_slot(monkeypatch):
    decoder = Decoder()
    engine = LocalEngine(decoder)
    engine.submit(request(0, "x"))
    engine.step()

    def interrupt(rows):
        raise KeyboardInterrupt

    monkeypatch.setattr(decoder, "decode", interrupt)
    with pytest.raises(KeyboardInterrupt):
        engine.step()
    assert (engine.slots.free_slots, engine.slots.free_cells) == (decoder.slots, decoder.cells)
