"""A fork from early in a prompt needs cells that lie behind the window at its end."""

from contextlib import closing

import numpy as np
import pytest

from tests.support.tiny_gemma import WINDOW, write_tiny_gemma
from voicebake.engine.backend import Backend
from voicebake.engine.prefix_store import PrefixStore
from voicebake.engine.scheduler import Evaluation

TOKENS = list(range(10, 10 + 3 * WINDOW))
FORK = 8


@pytest.fixture
def backend(tmp_path):
    with closing(
        Backend(write_tiny_gemma(tmp_path / "g.gguf"), threads=1, cells=256, slots=4, step_tokens=64)
    ) as opened:
        yield opened


@pytest.fixture
def store(backend, tmp_path):
    return PrefixStore(tmp_path / "prefixes", backend, "gemma")


def read(backend, slot, start, stop):
    return backend.decode([Evaluation(slot, place, TOKENS[place], place == stop - 1) for place in range(start, stop)])[
        0
    ].copy()


def assert_forks_soundly(backend, source):
    backend.share(source, 3, FORK)
    forked = read(backend, 3, FORK, FORK + 1)
    backend.trim(3, 0)
    np.testing.assert_allclose(forked, read(backend, 3, 0, FORK + 1), atol=0.05)


def test_a_prefix_as_long_as_the_window_comes_back_whole(backend, store):
    read(backend, 0, 0, WINDOW)
    store.save(0, TOKENS[:WINDOW])
    backend.trim(0, 0)
    assert store.load(1, TOKENS[:WINDOW])
    assert_forks_soundly(backend, 1)


def test_a_longer_prefix_is_not_saved_and_does_not_stop_shorter_ones(backend, store, tmp_path):
    read(backend, 0, 0, WINDOW + 1)
    store.save(0, TOKENS[: WINDOW + 1])
    assert not list(tmp_path.glob("prefixes/*"))
    backend.trim(0, FORK)
    store.save(0, TOKENS[:FORK])
    assert store.has(TOKENS[:FORK])


def test_a_longer_prefix_that_an_earlier_release_saved_is_not_offered(backend, store, monkeypatch):
    read(backend, 0, 0, len(TOKENS))
    with monkeypatch.context() as earlier:
        earlier.setattr(backend, "longest_state", backend.cells)
        store.save(0, TOKENS)
        assert store.has(TOKENS)
    assert not store.has(TOKENS)


@pytest.mark.parametrize("origin", ["read", "shared", "loaded"])
def test_other_lines_do_not_overwrite_cells_behind_the_window(backend, store, origin):
    read(backend, 1, 0, 2)
    read(backend, 0, 0, WINDOW)
    if origin == "shared":
        backend.share(0, 2, WINDOW)
        backend.trim(0, 0)
    elif origin == "loaded":
        store.save(0, TOKENS[:WINDOW])
        backend.trim(0, 0)
        assert store.load(2, TOKENS[:WINDOW])
    slot = 0 if origin == "read" else 2
    read(backend, slot, WINDOW, len(TOKENS))
    # This frees the first cells, so llama.cpp's search for room starts there and runs into the long prompt.
    backend.trim(1, 0)
    read(backend, 1, 0, WINDOW)
    assert_forks_soundly(backend, slot)
