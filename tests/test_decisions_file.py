"""What goes into the review page, and the file that comes back, without a browser."""

import json
import re

import pytest

from tests.support.studio import CAFE, FREIGHT, LIFT, SECRET, VOICEABLE
from tests.test_judge import doubting  # noqa: F401


def page_text(studio):
    studio("export", "yard", "-o", "page.html")
    return (studio.root / "page.html").read_text("utf-8")


def page_lines(studio):
    return json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', page_text(studio))[1])["lines"]


def approvals(studio):
    """By base text, as the page would write them."""
    return {
        line["base"]: {"key": line["key"], "stamp": line["stamp"], "decision": "approve", "voiced": line["shown"]}
        for line in page_lines(studio)
        if not line["tell"]
    }


def file_of(*rows, reviewer="Test"):
    written = ",\n".join(map(json.dumps, rows))
    return f'{{"voicebake_decisions":1,"reviewer":{json.dumps(reviewer)},"decisions":[\n{written}\n]}}\n'


def load(studio, text, *flags, name="d.json", encoding="utf-8", code=0):
    (studio.root / name).write_bytes(text.encode(encoding))
    return studio("import", name, *flags, code=code)


def test_a_file_comes_back_however_it_was_saved(baked):
    text = json.dumps(json.loads(file_of(approvals(baked)[CAFE])), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for name, encoding in (("d.json", "utf-8-sig"), ("d.json", "cp1252"), ("d.json.txt", "utf-16")):
        load(baked, text, name=name, encoding=encoding)
    assert [(record["base"], record["edited"]) for record in baked.records()] == [(CAFE, False)]


def test_a_person_signs(baked, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    rows = approvals(baked)
    assert "--by NAME" in load(baked, file_of(rows[LIFT], reviewer=" "), code=2).err
    load(baked, file_of(rows[LIFT], reviewer="Saver"))
    assert (
        "saved by Saver, but Importer signs"
        in load(baked, file_of(rows[CAFE], reviewer="Saver"), "--by", "Importer").err
    )
    assert [record["by"] for record in baked.records()] == ["Saver", "Importer"]


def test_a_damaged_file_is_explained_and_records_nothing(baked):
    rows = approvals(baked)
    good, row = rows[CAFE], rows[LIFT]
    for text, place, message in [
        (file_of(good, row)[:-30], 3, "cut short"),
        ("", 1, "cut short"),
        ("[" * 100_000, 1, "cannot be read"),
        ('{"lines": []}', 1, "not a decisions file"),
        (file_of(good).replace(":1,", ":2,"), 1, "newer"),
        (file_of(good, "approve"), 3, "an object"),
        (file_of(good, row | {"notes": "x"}), 3, "did you mean 'note'?"),
        (file_of(good, row | {"voiced": 7}), 3, "'voiced'"),
        (file_of(good, row | {"note": "\ud83d"}), 3, "half of a character"),
        (file_of(good, {"key": row["key"], "decision": "approve", "voiced": LIFT}), 3, "'stamp'"),
        (
            file_of(good, row).replace('"decision": "approve"', '"decision": "reject", "decision": "approve"'),
            1,
            "twice",
        ),
        (file_of(good, row | {"decision": "maybe"}), 3, "not a decision"),
        (file_of(good, row | {"voiced": "Lift's not slow today."}), 3, "adds a negation"),
        (file_of(good, row | {"stamp": good["stamp"]}), 3, "since the export"),
    ]:
        error = load(baked, text, code=2).err
        assert (f"d.json:{place}:" in error, message in error) == (True, True), error
    assert "press Save" in baked("import", "page.html", "--by", "Test", code=2).err
    assert not baked.ledgers


def test_an_edit_in_the_file_reaches_the_model(doubting, baked):  # noqa: F811
    assert (
        "the judge doubts" in load(baked, file_of(approvals(baked)[LIFT] | {"voiced": "Today's slow, the lift."})).out
    )
    assert (LIFT, "Today's slow, the lift.") in doubting.asked


@pytest.mark.parametrize("name", ["page.html", "sheet.csv"])
def test_no_secret_is_exported_by_any_road(studio, engine, name):
    good = engine.write
    engine.sample = lambda base, take, _: f"{base} {SECRET}" if take.seed % 2 else good(base, take.seed)
    studio.edit("zones/yard.yaml", "    name: Dessa\n", f"    name: Dessa\n    mood: {SECRET}\n")
    studio.bake()
    studio("approve", studio.key(LIFT), "--by", "Test", "--text", f"{LIFT} {SECRET}", "--override", SECRET)
    studio("reject", studio.key(LIFT), "--by", "Test", "--note", SECRET.upper())
    studio("approve", studio.key(CAFE), "--by", "Test", "--text", f"{CAFE} {SECRET}", "--override", "meant")
    run = studio("export", "yard", "-o", name)
    text = (studio.root / name).read_text("utf-8").lower()
    assert (f"Wrote {VOICEABLE - 1} lines" in run.out, "is left out" in run.err) == (True, True)
    assert (FREIGHT.lower() in text, "third panel" in text, "scans for exits" in text) == (True, False, False)


def test_the_releases_page_may_be_replaced(studio):
    policy = '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'">'
    (studio.root / "page.html").write_text(f"<!doctype html>\n{policy}\n<title>Voiced lines: yard</title>")
    assert LIFT in page_text(studio)


def test_a_decision_is_taken_back_even_after_its_line_was_renamed(baked):
    row = approvals(baked)[LIFT] | {"at": "2026-01-01T10:00:00.000Z"}
    load(baked, file_of(row))
    baked.edit("zones/yard.yaml", "id: dessa", "id: dess")
    baked("carry", "--by", "Carrier")
    cleared = row | {"decision": "", "voiced": "", "at": "2026-01-01T10:05:00.000Z"}
    assert "Test signed its decision" in load(baked, file_of(cleared, reviewer="Other")).err
    assert baked.line(LIFT)["state"] == "approved"
    assert ["1 undo" in load(baked, file_of(cleared)).out for _ in range(2)] == [True, False]
    assert baked.line(LIFT)["state"] == "missing"
