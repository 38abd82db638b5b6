import pytest

from tests.support.studio import DATA, FREIGHT, VOICEABLE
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
    results = studio("eval", "--json", "--min-pass-rate", "0.5").json
    assert [result["name"] for result in results] == ["compact", "full", "hybrid"]
    measures = results[0]
    assert (measures["final_pass"]["count"], measures["final_pass"]["n"], measures["failed"]["count"]) == (
        3,
        VOICEABLE,
        2,
    )
    assert (measures["foreign_vocabulary"]["count"], measures["foreign_vocabulary"]["n"]) == (12, 18)
    assert measures["correct_oath_use"]["count"] == 6
    page = (studio.root / "eval-report.html").read_text("utf-8")
    assert "lost the hedge" in page
    assert "<b>" not in page
    assert not studio.cache.parent.exists()


def test_the_gate_counts_a_copy_as_no_voicing(studio, engine):
    engine.write = lambda base, seed: base
    assert "under the threshold of 70%" in studio("eval", "--profile", "compact", code=1).err


def test_two_models_on_lines_from_a_file(studio):
    results = studio(
        "eval", "--model", "smollm2-135m", "--model", "smollm2-360m", "--lines", studio.zone, "--limit", 3, "--json"
    ).json
    assert [(result["name"].split()[-1], result["copies"]["n"]) for result in results] == [
        ("smollm2-135m", 3),
        ("smollm2-360m", 3),
    ]


def test_a_blind_sheet_hides_its_authors_and_is_scored(studio):
    studio("eval", "--profile", "compact", "--profile", "hybrid", "--blind", "sheet.csv")
    assert b"compact" not in (studio.root / "sheet.csv").read_bytes()
    rows = [row.cells | {"faithful": "Yes ", "voice": "4"} for row in read_table(studio.root / "sheet.csv", ["id"])]
    save(studio, [rows[0] | {"faithful": "no"}, *rows[1:]], delimiter=";")
    scores = studio("eval", "--score", "sheet.csv", "--json").json
    assert [(s["name"], s["faithful"]["count"], s["voice"]["value"]) for s in scores] == [
        ("compact", 4, 4),
        ("hybrid", 4, 4),
    ]
    save(studio, [rows[0] | {"voice": "9"}])
    assert "sheet.csv:2" in studio("eval", "--score", "sheet.csv", code=2).err


def test_labelled_pairs_score_the_checks(studio):
    (result,) = studio("eval", "--pairs", DATA / "pairs-tuning.jsonl", "--culture", "van-maanens-star", "--json").json
    assert (result["name"], result["bad_caught"]["n"], result["caught_entity"]["n"]) == (
        "checks without entailment",
        240,
        30,
    )
