"""Files that format 1 wrote. These tests may gain cases, and must never lose one."""

import json
import shutil

import openpyxl
import pytest

from tests.support.studio import CAFE, DATA, FREIGHT, LIFT
from tests.test_prevoice import DESSA, playing
from voicebake.errors import VoicebakeError
from voicebake.keys import line_key
from voicebake.pack.reader import Pack


@pytest.fixture
def released(studio, tmp_path):
    copy = studio.at(shutil.copytree(DATA / "format-1", tmp_path / "released"))
    (copy.root / "cache").mkdir()
    (copy.root / "reviews").mkdir()
    shutil.copy(copy.root / "fixture-cache.db", copy.cache)
    shutil.copy(copy.root / "fixture-ledger.jsonl", copy.zone_ledger)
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


RELEASE = DATA / "format-1" / "release-0.1.0"


@pytest.fixture
def whole(studio, tmp_path):
    """What `init` and every writing command of release 0.1.0 left behind."""
    copy = studio.at(shutil.copytree(RELEASE / "project", tmp_path / "whole"))
    for name, place in (("cache.db", copy.cache), ("ledger.jsonl", copy.zone_ledger), ("voices.pack", copy.pack)):
        place.parent.mkdir(exist_ok=True)
        shutil.copy(RELEASE / name, place)
    return copy


def test_every_line_stands_where_the_release_left_it(whole):
    before = [json.loads(line) for line in (RELEASE / "status.jsonl").read_text("utf-8").splitlines()]
    assert [{name: now[name] for name in before[0]} for now in whole.lines()] == before
    assert whole.bake()["generated"] == 0
    assert "is sound" in whole("verify", whole.pack).out


def test_the_releases_csv_sheet_imports(whole):
    text = (RELEASE / "sheet.csv").read_text("utf-8-sig")
    (whole.root / "sheet.csv").write_text(
        text.replace("cups.,,", "cups.,approve,").replace('cups.",,', 'cups.",approve,'), "utf-8-sig"
    )
    whole("import", "sheet.csv", "--by", "Test")
    assert (whole.records()[-1]["base"], whole.records()[-1]["edited"]) == (CAFE, False)


def test_the_releases_workbook_imports(whole):
    book = openpyxl.load_workbook(RELEASE / "sheet.xlsx")
    next(row for row in book.active.iter_rows() if row[5].value == CAFE)[7].value = "approve"
    book.save(whole.root / "sheet.xlsx")
    whole("import", "sheet.xlsx", "--by", "Test")
    assert (whole.records()[-1]["base"], whole.records()[-1]["edited"]) == (CAFE, False)


def test_the_releases_blind_sheet_is_scored(whole):
    shutil.copy(RELEASE / "blind.key.json", whole.root)
    (whole.root / "blind.csv").write_text(
        (RELEASE / "blind.csv").read_text("utf-8").replace(",,\n", ",yes,4\n"), "utf-8"
    )
    assert "100%" in whole("eval", "--score", "blind.csv").out


def test_the_releases_run_time_cache_is_served(whole):
    shutil.copy(RELEASE / "run-time.db", whole.root / "player.db")
    with playing(whole) as game:
        assert game.get(LIFT)["source"] == "runtime"
        assert game.get("I think it is late.") == {"text": "I think it is late.", "source": "base"}


def test_the_documented_python_calls():
    key = line_key(9, "van-maanens-star", "yard", "dessa", "dialogue", LIFT)
    with Pack(str(DATA / "format-1/fixture.pack")) as pack:
        answer = pack.lookup("yard", "dessa", LIFT, tell="guarded", kind="dialogue", access="public", trust="surface")
        assert (answer.text, answer.source, answer.key, answer.tell) == ("Lift's slow today.", "pack", key, None)
        assert pack.lookup("yard", "orrin", CAFE).source == "base"
        assert (pack.by_key(key), pack.by_key("0" * 32)) == ("Lift's slow today.", None)
        (row,) = pack.tell_behaviors("yard", "dessa")
        assert (row.behavior, row.semantic_core, row.trigger_type) == (
            "checks surroundings repeatedly",
            "scans for exits",
            "stress",
        )
        assert pack.manifest["seed"] == 9
        assert pack.verify() is None
    with pytest.raises(VoicebakeError):
        Pack(DATA / "format-1/fixture-cache.db")
