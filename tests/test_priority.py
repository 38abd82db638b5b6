"""The order of review, the reason for it, and which lines count as low risk."""

import csv
import json
from dataclasses import replace

import pytest

from tests.support.studio import CAFE, CRATES, FREIGHT, LIFT, SECRET
from tests.test_decisions_file import page_lines
from tests.test_review_app import drive, session_of
from voicebake.cache.records import candidates_json
from voicebake.cache.store import Store
from voicebake.checks import thresholds
from voicebake.domain import Finding, Severity, Span
from voicebake.review.priority import is_low_risk, priority


def restate(studio, changes):
    """Gives lines, by base text, the verdicts that a test needs, whatever the fitted numbers would say."""
    with Store(studio.project().cache_path, create=True) as store:
        rows = [row for row in store.load().values() if row.base in changes]
        store.revise(replace(r, candidates_json=candidates_json([replace(r.best, **changes[r.base])])) for r in rows)


@pytest.fixture
def estimated(baked, monkeypatch):
    monkeypatch.setattr(thresholds, "LOW_DRIFT", 0.1)
    drifts = {CRATES: 0.01, LIFT: 0.4, FREIGHT: 0.05, CAFE: 0.1}
    restate(baked, {base: {"drift": drift, "drift_reason": f"sign {drift}"} for base, drift in drifts.items()})
    return baked


def test_every_way_to_review_has_one_order_and_gives_the_reason(estimated):
    estimated("export", "-o", "sheet.csv")
    rows = list(csv.DictReader((estimated.root / "sheet.csv").read_text("utf-8-sig").splitlines()))
    expected = [(LIFT, "sign 0.4"), (CAFE, "sign 0.1"), *[(FREIGHT, "sign 0.05")] * 2, (CRATES, "sign 0.01")]
    assert [(row["base"], row["why_here"]) for row in rows] == expected
    assert [(line["base"], line["why"]) for line in page_lines(estimated)] == expected
    assert [(s.entry.line.text, priority(s).reason) for s in session_of(estimated).queue] == expected
    assert (rows[0]["id"], rows[0]["drift"]) == ("lift", "0.400")
    assert "Id       lift\nWhy here sign 0.4 (40% chance" in drive(estimated)
    assert [s.entry.line.text for s in session_of(estimated).low_risk()] == [FREIGHT, FREIGHT, CRATES]


def test_conflicts_findings_and_lines_without_an_estimate_come_first_and_are_never_low_risk(estimated):
    finding = Finding("register.tone", Severity.WARNING, "sounds chummy", Span("candidate", 0, 1))
    restate(estimated, {CRATES: {"findings": (finding,)}, CAFE: {"drift": None, "drift_reason": ""}})
    estimated("approve", estimated.key(FREIGHT, "guarded"), "--by", "Test")
    estimated.zone_ledger.write_text(json.dumps(estimated.records()[0] | {"decision": "reject", "id": "0" * 16}) + "\n")
    assert [(priority(s).reason, is_low_risk(s)) for s in session_of(estimated).queue] == [
        ("sign 0.05", True),
        ("competing decisions", False),
        ("sounds chummy", False),
        ("its risk has no estimate", False),
        ("sign 0.4", False),
    ]


def test_status_gives_the_drift_of_the_text_that_it_shows(estimated):
    def drift(base):
        line = estimated.line(base)
        return line["drift"], line["drift_reason"], line["risk"]

    assert (drift(LIFT), drift(SECRET)) == ((0.4, "sign 0.4", 0), (None, None, 0))
    estimated("approve", estimated.key(CAFE), "--by", "Test")
    estimated("approve", estimated.key(LIFT), "--by", "Test", "--text", "Lift's slow today.")
    assert (drift(CAFE), drift(LIFT)) == ((0.1, "sign 0.1", 0), (None, None, 0))
