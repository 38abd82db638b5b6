import csv
import io

import openpyxl
import pytest

from tests.support.studio import CAFE, FREIGHT, LIFT, VOICEABLE
from voicebake.domain import Position
from voicebake.review.exchange.submissions import KeyIndex, Submission
from voicebake.system.tables import Column, read_table, write_table

AWKWARD = [
    "=SUM(A1)",
    "+1 for that",
    "- Fine.",
    "@you",
    "'=quoted",
    "'tis so",
    "1234e567",
    "007",
    'a "b", c;\nd',
    "a\ufffeb\uffff",
]


def exported(studio):
    studio("export", "yard", "-o", "sheet.csv", "--by-npc")
    return list(csv.DictReader(io.StringIO((studio.root / "sheet.csv").read_text("utf-8-sig"))))


def save(studio, rows, *, delimiter=",", encoding="utf-8", title="", names=None):
    text = io.StringIO()
    writer = csv.DictWriter(text, names or list(rows[0]), delimiter=delimiter, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    (studio.root / "sheet.csv").write_bytes((title + text.getvalue()).encode(encoding))


def approving(rows):
    return [row | {"decision": "approve"} for row in rows]


def load(studio, *flags, code=0):
    return studio("import", "sheet.csv", "--by", "Test", *flags, code=code)


def test_csv_has_a_bom_and_the_header_first(baked):
    assert len(exported(baked)) == VOICEABLE
    assert (baked.root / "sheet.csv").read_bytes().startswith(b"\xef\xbb\xbfkey,")


@pytest.mark.parametrize(
    "saved_as",
    [
        {},
        {"delimiter": ";", "encoding": "cp1252"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"title": "Review; week 3, final\r\n,,,\r\n\r\n"},
        {"title": "sep=;\r\n", "delimiter": ";"},
        {"names": ["mine", "decision", "voiced", "note", "key"]},
        {"names": ["key", "decision"]},
    ],
)
def test_a_sheet_comes_back_however_it_was_saved(baked, saved_as):
    rows = exported(baked)
    untidy = [row | {"decision": " Approve ", "key": f" {row['key'].upper()}"} for row in reversed(rows)]
    save(baked, [*untidy[:2], {}, *untidy[2:]], **saved_as)
    load(baked)
    assert {r["key"]: (r["voiced"], r["edited"]) for r in baked.records()} == {
        r["key"]: (r["voiced"], False) for r in rows
    }


def test_a_key_that_was_rounded_as_a_number_is_recovered(baked):
    row = exported(baked)[0]
    save(baked, approving([row | {"key": "1.23457E+31"}]))
    load(baked)
    assert baked.records()[0]["key"] == row["key"]


def test_a_dry_run_and_a_second_import_write_nothing(baked):
    save(baked, approving(exported(baked)))
    assert "Would record: 5 approve" in load(baked, "--dry-run").out
    assert not baked.ledgers
    load(baked)
    assert "Already recorded: 5" in load(baked).out
    assert len(baked.records()) == VOICEABLE


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"voiced": "Lift's not slow today."}, "adds a negation"),
        ({"decision": "maybe"}, "not a decision"),
        ({"base": "The lift is fast."}, "not the source's"),
        ({"voiced": ""}, "empty"),
    ],
)
def test_one_bad_row_refuses_the_sheet(baked, change, message):
    save(baked, [row | change if row["base"] == LIFT else row for row in approving(exported(baked))])
    error = load(baked, code=2).err
    assert message in error
    assert "sheet.csv:3" in error
    assert not baked.ledgers


@pytest.mark.parametrize("change", ["source", "bake", "decision"])
def test_a_row_whose_line_changed_is_refused_by_name(baked, engine, change):
    key = baked.key(LIFT)
    save(baked, approving([row for row in exported(baked) if row["key"] == key]))
    if change == "source":
        baked.edit("zones/yard.yaml", "slow today", "slow again")
    elif change == "bake":
        engine.write = lambda base, seed: "Lift's slow today."
        baked.bake("--force")
    else:
        baked("reject", key, "--by", "Other")
    assert key in load(baked, code=2).err


def test_two_rows_that_disagree_are_refused(baked):
    row = exported(baked)[0]
    save(baked, [row | {"decision": "approve"}, row | {"decision": "reject"}])
    assert "decided differently in row 2" in load(baked, code=2).err


def test_an_edit_without_a_decision_is_pointed_out(baked):
    save(baked, [exported(baked)[1] | {"voiced": "Lift's slow today."}])
    assert "edited but the row has no decision" in load(baked).err


def test_an_unclosed_quote_cannot_swallow_rows(baked):
    (baked.root / "sheet.csv").write_text(
        f'key,decision,note\n{baked.key(LIFT)},approve,"oops\n{baked.key(CAFE)},reject,\n'
    )
    assert "sheet.csv:2" in load(baked, code=2).err


def test_xlsx_has_a_drop_down_and_takes_edits_and_notes(baked):
    baked("export", "yard", "-o", "sheet.xlsx", "--by-npc")
    book = openpyxl.load_workbook(baked.root / "sheet.xlsx")
    sheet = book.active
    assert sheet.data_validations.dataValidation[0].formula1 == '"approve,reject"'
    assert sheet["F3"].alignment.wrap_text
    sheet["G3"], sheet["H3"], sheet["H4"], sheet["I4"] = "Lift's slow today.", "approve", "REJECT", "too flat"
    sheet.insert_rows(1, 2)
    sheet["A1"] = "Week 3"
    book.save(baked.root / "sheet.xlsx")
    baked("import", "sheet.xlsx", "--by", "Test")
    assert baked.line(LIFT)["voiced"] == "Lift's slow today."
    assert (baked.records()[1]["base"], baked.records()[1]["note"]) == (FREIGHT, "too flat")


@pytest.mark.parametrize(("column", "new_name"), [("voiced", "Final text"), ("voiced", ""), ("stamp", "ref")])
def test_a_renamed_column_refuses_the_sheet(baked, column, new_name):
    row = exported(baked)[1] | {"voiced": "Lift's slow today.", "decision": "approve"}
    save(baked, [{new_name if name == column else name: value for name, value in row.items()}])
    assert f"'{column}'" in load(baked, code=2).err
    assert not baked.ledgers


def test_whatever_a_row_says_is_recorded_or_pointed_out(baked):
    rows = exported(baked)
    changes = [
        {"note": "ask Ana"},
        {"override": "fine"},
        {"decision": "reject", "voiced": "Freight moved, I think."},
        {"decision": "approve", "override": "fine"},
        {"base": "Other."},
    ]
    save(
        baked,
        [
            *(row | change for row, change in zip(rows, changes, strict=True)),
            rows[3] | {"decision": "approve", "note": "x"},
        ],
    )
    warnings = load(baked).err.splitlines()
    lost = ["note", "override", "edit to the voiced text", "override", "edit to the base text", "note"]
    for number, (warning, what) in enumerate(zip(warnings, lost, strict=True), 2):
        assert warning.startswith(f"sheet.csv:{number}:1: warning: the {what} is not recorded")


def test_an_edit_of_quotes_or_line_breaks_alone_is_recorded(baked):
    baked("approve", baked.key(LIFT), "--by", "Test", "--text", "Lift's slow today.")
    for text in ("Lift’s slow today.", "Lift’s slow\ntoday."):
        baked("export", "-o", "sheet.csv", "--force")
        save(baked, approving([exported(baked)[1] | {"voiced": text, "override": "two rows"}]))
        load(baked)
        assert baked.line(LIFT)["voiced"] == text


def test_an_override_and_a_note_join_an_approval_once(approved):
    approved.edit("cultures/setting.yaml", "terms: [god,", "terms: [hauls, god,")
    crates, lift, *_ = approving(exported(approved))
    save(approved, [crates | {"override": "an ordinary word"}, lift | {"note": "good"}])
    assert "Recorded: 2 approve" in load(approved).out
    assert "Already recorded: 2" in load(approved).out
    assert [(r["voiced"], r["override"], r["note"]) for r in approved.records()[VOICEABLE:]] == [
        (crates["voiced"], "an ordinary word", None),
        (lift["voiced"], None, "good"),
    ]


def test_a_short_key_must_be_unique():
    index = KeyIndex(["abcdef01" + "0" * 24, "abcdef02" + "0" * 24])
    found = [index.find(Submission(Position("x"), key, "approve")) for key in ("ABCDEF02", "abcdef0", "abcdef3", "")]
    assert found == ["abcdef02" + "0" * 24, None, None, None]


@pytest.mark.parametrize("cell", ["one_x000D_\ntwo", "one_x000D_two", "one_x000d__x000a_two"])
def test_an_escaped_line_break_reads_as_one(tmp_path, cell):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "text", cell
    book.save(tmp_path / "t.xlsx")
    (tmp_path / "t.csv").write_text(f'text\n"{cell}"\n')
    for name in ("t.xlsx", "t.csv"):
        assert read_table(tmp_path / name, ["text"])[0].cells["text"] == "one\ntwo"


def test_a_workbook_holds_what_looks_like_an_escape(tmp_path):
    write_table(tmp_path / "t.xlsx", [Column("text", 9)], [{"text": "a_x000D_b"}])
    assert read_table(tmp_path / "t.xlsx", ["text"])[0].cells["text"] == "a_x000D_b"


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_text_stays_text_and_comes_back_exact(tmp_path, name):
    write_table(tmp_path / name, [Column("text", 9)], [{"text": text} for text in AWKWARD])
    assert [row.cells["text"] for row in read_table(tmp_path / name, ["text"])] == AWKWARD
    if name.endswith("csv"):
        assert not [row for row in csv.reader((tmp_path / name).open(encoding="utf-8-sig")) if row[0][0] in "=+-@"]
    else:
        assert {cell.data_type for cell in openpyxl.load_workbook(tmp_path / name).active["A"]} == {"s"}


@pytest.mark.parametrize(("content", "message"), [(b"a,b\n1,2", "no row names"), (b"PK\x03\x04junk", "as a workbook")])
def test_what_is_not_a_sheet_is_explained(baked, content, message):
    (baked.root / "sheet.csv").write_bytes(content)
    assert message in load(baked, code=2).err


@pytest.mark.parametrize("column", ["voiced", "note"])
def test_a_garbled_edit_is_refused(baked, column):
    (row,) = approving(row for row in exported(baked) if row["base"] == CAFE)
    save(baked, [row | {"override": "meant", column: "CafÃ© in Bay 4 has no spare cups."}])
    error = load(baked, code=2).err
    assert "sheet.csv:2" in error
    assert "probably as 'Café in Bay 4" in error
    assert not baked.ledgers


@pytest.mark.parametrize("names", [["key", "decision", "voiced"], ["key", "decision"]])
@pytest.mark.parametrize("flags", [(), ("--retake",)])
def test_a_row_without_its_stamp_overturns_no_decision(baked, names, flags):
    save(baked, approving(exported(baked)), names=names)
    baked("reject", baked.key(LIFT), "--by", "Other", *flags)
    assert "was decided by Other, and this row has no stamp" in load(baked, code=2).err
    assert len(baked.records()) == 1


def test_refused_rows_are_named_and_can_be_skipped(baked):
    rows = approving(exported(baked))
    save(baked, [*rows, rows[-1] | {"decision": "reject"}])
    baked.edit("zones/yard.yaml", "slow today", "slow again")
    assert f"(Dessa, id lift, '{LIFT}'): no line has this key" in load(baked, code=2).err
    assert ("Would record: 3 approve" in load(baked, "--skip-refused", "--dry-run").out, baked.ledgers) == (True, [])
    run = load(baked, "--skip-refused")
    assert ("2 rows refused" in run.err, LIFT in run.err, "Signed by Test." in run.out) == (True, True, True)
    assert [record["key"] for record in baked.records()] == [rows[n]["key"] for n in (0, 2, 3)]
