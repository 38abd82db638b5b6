import pytest

from tests.support.studio import DATA, FREIGHT, LIFT, VOICEABLE
from tests.test_sheets import save
from voicebake.evaluation.statistics import Ratio, Share
from voicebake.system.tables import read_table


def test_intervals():
    assert Share(8, 10).interval == pytest.approx((0.490, 0.943), abs=0.001)
    low, high = Ratio([(2, 1), (4, 1), (6, 0)] * 10).interval
    assert low < 6 < high


def test_every_profile_is_compared_and_the_cache_is_untouched(studio, engine):
    good = engine.write
    engine.write = lambda base, seed: "Damn, pray the <b>freight</b> moved." if base == FREIGHT else good(base, seed)
    results = studio("eval", "--model", "smollm2-360m", "--json", "--min-pass-rate", "0.5").json
    assert [result["name"] for result in results] == ["free", "recast"]
    measures = results[0]
    assert (measures["final_pass"]["count"], measures["final_pass"]["n"], measures["failed"]["count"]) == (
        3,
        VOICEABLE,
        2,
    )
    assert (measures["foreign_vocabulary"]["count"], measures["foreign_vocabulary"]["n"]) == (10, 13)
    assert measures["correct_oath_use"]["count"] == 3
    page = (studio.root / "eval-report.html").read_text("utf-8")
    assert "lost the hedge" in page
    assert "<b>" not in page
    assert not studio.cache.parent.exists()


def test_the_gate_counts_a_copy_as_no_voicing(studio, engine):
    engine.write = lambda base, seed: base
    assert "under the threshold of 70%" in studio("eval", "--profile", "free", code=1).err


def test_two_models_on_lines_from_a_file(studio):
    results = studio(
        "eval", "--model", "smollm2-135m", "--model", "smollm2-360m", "--lines", studio.zone, "--limit", 3, "--json"
    ).json
    assert [(result["name"].split()[-1], result["copies"]["n"]) for result in results] == [
        ("smollm2-135m", 3),
        ("smollm2-360m", 3),
    ]


def test_a_blind_sheet_hides_its_authors_and_is_scored(baked, engine):
    (baked.root / "before.jsonl").write_text(baked("status", "--json").out, "utf-8")
    engine.write = lambda base, seed: base
    baked("eval", "--profile", "free", "--blind", "sheet.csv", "--beside", "before.jsonl", "--min-pass-rate", 0)
    assert b"free" not in (baked.root / "sheet.csv").read_bytes()
    assert "2 sounds like a person of this culture" in (baked.root / "sheet.rubric.txt").read_text("utf-8")
    sheet = read_table(baked.root / "sheet.csv", ["id", "base", "voiced"])
    rows = [row.cells | {"faithful": "Yes ", "natural": "y"} for row in sheet]
    rows = [row | {"voice": "0" if row["voiced"] == row["base"] else "2"} for row in rows]
    save(baked, [row | {"natural": "no"} if row["base"] == LIFT else row for row in rows], delimiter=";")
    scores = baked("eval", "--score", "sheet.csv", "--json").json
    assert [(s["name"], s["faithful"]["count"], s["good"]["count"], s["good"]["n"]) for s in scores] == [
        ("before", VOICEABLE, VOICEABLE - 1, VOICEABLE),
        ("free", VOICEABLE, 0, VOICEABLE),
    ]
    save(baked, [rows[0] | {"voice": "4"}])
    assert "sheet.csv:2" in baked("eval", "--score", "sheet.csv", code=2).err


def test_labelled_pairs_score_the_checks(studio):
    (result,) = studio("eval", "--pairs", DATA / "pairs-tuning.jsonl", "--culture", "van-maanens-star", "--json").json
    assert (result["name"], result["bad_caught"]["n"], result["caught_entity"]["n"]) == (
        "checks without entailment",
        240,
        30,
    )
