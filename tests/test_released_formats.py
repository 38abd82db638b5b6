"""Files that format 1 wrote. These tests may gain cases, and must never lose one."""

import shutil

import pytest

from tests.support.studio import CAFE, DATA, FREIGHT, LIFT
from tests.test_prevoice import DESSA, playing


@pytest.fixture
def released(studio, tmp_path):
    copy = studio.at(shutil.copytree(DATA / "format-1", tmp_path / "released"))
    (copy.root / "cache").mkdir()
    (copy.root / "reviews").mkdir()
    shutil.copy(copy.root / "fixture-cache.db", copy.cache)
    shutil.copy(copy.root / "fixture-ledger.jsonl", copy.ledger)
    copy.pack = copy.root / "fixture.pack"
    return copy


def test_the_cache_and_the_ledger(released):
    assert [released.line(base)["state"] for base in (LIFT, CAFE, FREIGHT)] == ["approved", "rejected", "pending"]
    assert released.line(LIFT)["voiced"] == "Lift's slow today."
    assert released("show", released.key(FREIGHT), "--json").json[0]["prompt"][-1]["content"].endswith(FREIGHT)
    released.cache.unlink()
    assert released("merge", "fixture-cache.db", "--json").json[0]["added"] == 3


def test_the_pack_and_the_run_time_cache(released, tmp_path):
    assert "is sound" in released.at(tmp_path)("verify", released.pack).out
    with playing(released, "--cache", "fixture-runtime.db") as game:
        assert game.get(LIFT, "yard", DESSA) == {"text": "Lift's slow today.", "source": "pack"}
        assert game.get(LIFT)["source"] == "runtime"
        game.get(CAFE)
        assert game.drain()["voiced"] == 1
