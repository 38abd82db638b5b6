"""Files that releases wrote. These tests may gain cases, and must never lose one."""

import json
import shutil

import openpyxl
import pytest

from tests.support.studio import CAFE, DATA, FREIGHT, LIFT
from tests.test_prevoice import DESSA, playing
from voicebake.cache.store import Store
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


FIRST, SECOND = DATA / "format-1" / "release-0.1.0", DATA / "b71c6f6"


@pytest.fixture(params=[FIRST, SECOND], ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def whole(release, studio, tmp_path):
    """What `init` and every writing command of a release left behind."""
    copy = studio.at(shutil.copytree(release / "project", tmp_path / "whole"))
    for name, place in (("cache.db", copy.cache), ("ledger.jsonl", copy.zone_ledger), ("voices.pack", copy.pack)):
        place.parent.mkdir(exist_ok=True)
        for file in release.glob(name):
            shutil.copy(file, place)
    for file in release.glob("ledger/*.jsonl"):
        shutil.copy(file, copy.root / "reviews")
    return copy


def test_every_line_stands_where_the_release_left_it(release, whole):
    before = [json.loads(line) for line in (release / "status.jsonl").read_text("utf-8").splitlines()]
    names = before[0].keys() - {"risk", "drift", "drift_reason"}
    assert [{name: line[name] for name in names} for line in whole.lines()] == [
        {name: line[name] for name in names} for line in before
    ]
    # Only undecided lines from the release's own adapter are baked again, since today's is another.
    decided = [line for line in whole.lines() if line["state"] in ("approved", "rejected")]
    by_its_adapter = [line for line in before if line["state"] in ("pending", "failed") and "+voice" in line["model"]]
    assert whole.bake()["generated"] == len(by_its_adapter)
    assert [line for line in whole.lines() if line["state"] in ("approved", "rejected")] == decided
    assert "is sound" in whole("verify", whole.pack).out


def test_a_migrated_line_goes_stale_with_its_prompt(whole):
    whole.edit("cultures/van-maanens-star.yaml", "Never formal.", "Always sleepy.")
    assert whole.line(CAFE)["state"] == "stale"


def test_a_migrated_candidate_names_its_policy(release, whole):
    key = whole.key(CAFE)
    with Store(whole.cache) as store:
        best = store.get(key).best
    assert best.policy == best.strategy == ("steered" if release is FIRST else "recast")


def test_the_releases_csv_sheet_imports(release, whole):
    text = (release / "sheet.csv").read_text("utf-8-sig")
    (whole.root / "sheet.csv").write_text(
        text.replace("cups.,,", "cups.,approve,").replace('cups.",,', 'cups.",approve,'), "utf-8-sig"
    )
    whole("import", "sheet.csv", "--by", "Test")
    assert (whole.records()[-1]["base"], whole.records()[-1]["edited"]) == (CAFE, False)


def test_the_releases_workbook_imports(release, whole):
    book = openpyxl.load_workbook(release / "sheet.xlsx")
    next(row for row in book.active.iter_rows() if row[5].value == CAFE)[7].value = "approve"
    book.save(whole.root / "sheet.xlsx")
    whole("import", "sheet.xlsx", "--by", "Test")
    assert (whole.records()[-1]["base"], whole.records()[-1]["edited"]) == (CAFE, False)


def test_the_releases_run_time_cache_is_served(release, whole):
    shutil.copy(release / "run-time.db", whole.root / "player.db")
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
