"""`script`, and a line's id in place of its key."""

import csv

import openpyxl
import pytest

from tests.support.studio import CRATES, FREIGHT, LIFT, SECRET
from tests.test_sheets import save

SHEET = f"""\
Scene,ID,Speaker,Text,Direction,trust,tell_states,Final,Scene
1,gate_1,will,{LIFT},Bored,,guarded,=1+1,dusk
1,gate_2,Player,Why?,,,,,
2,gate_3,Hope,{SECRET},,secret,,,
2,gate_4,Will,{LIFT},Angry now,,,,
3,007,Hope,=The well is dry.,,,,,
"""


@pytest.fixture
def sheet(studio):
    studio.script("a.csv", SHEET, more="ignore_speakers: [Player]")
    studio.bake()
    return studio


def rows_of(path):
    if path.suffix == ".csv":
        header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    else:
        header, *rows = ([cell or "" for cell in row] for row in openpyxl.load_workbook(path).active.values)
    assert len(set(header)) == len(header)
    return [dict(zip(header, row, strict=True)) for row in rows]


def written(studio, name="out.csv", *zones):
    studio("script", *zones, "-o", name)
    return rows_of(studio.root / name)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_every_row_comes_in_order_with_its_own_columns(sheet, name):
    sheet("approve", "gate_4", "--text", "Lift's slow today.", "--by", "Ana")
    sheet("approve", "gate_1@guarded", "--text", "The lift is slow today. That's all.", "--by", "Ana")
    rows, guard = written(sheet, name), "'" * name.endswith("csv")
    assert list(rows[0])[:9] == [*SHEET.split(",")[:8], "Scene (2)"]
    names = ("Scene", "ID", "Speaker", "Direction", "base", "final (voicebake)", "signed off")
    assert [tuple(row[name] for name in names) for row in rows] == [
        ("1", "gate_1", "will", "Bored", LIFT, "Lift's slow today.", "yes"),
        ("1", "gate_2", "Player", "", "Why?", "Why?", "not needed"),
        ("2", "gate_3", "Hope", "", SECRET, SECRET, "not needed"),
        ("2", "gate_4", "Will", "Angry now", LIFT, "Lift's slow today.", "yes"),
        ("3", f"{guard}007", "Hope", "", f"{guard}=The well is dry.", f"{guard}=The well is dry.", "no"),
    ]
    assert (rows[0]["Final"], rows[0]["guarded"]) == (f"{guard}=1+1", "The lift is slow today. That's all.")
    if not guard:
        assert not [c for row in openpyxl.load_workbook(sheet.root / name).active for c in row if c.data_type == "f"]


def test_a_zone_file_comes_from_top_to_bottom_and_unsigned_takes_stay_out(baked):
    baked("reject", "lift", "--by", "Ana")
    rows = written(baked)
    assert [row["base"] for row in rows[:5]] == [CRATES, "checks surroundings repeatedly", LIFT, FREIGHT, SECRET]
    assert [row["signed off"] for row in rows[:4]] == ["no", "not needed", "rejected", "no"]
    assert len(rows) == 9
    assert all(row["final"] == row["base"] and not row["guarded"] for row in rows)


def test_zones_that_share_a_script_each_get_their_own_lines(sheet):
    zone = sheet.zone.read_text()
    sheet.script("a.csv", SHEET, npcs=["Will"], more="ignore_speakers: [Player]")
    (sheet.root / "zones/well.yaml").write_text(zone.replace("yard", "well").replace("ill", "illow"))
    assert [row["zone"] for row in written(sheet)] == ["yard", "well", "well", "yard", "well"]
    assert [row["ID"] for row in written(sheet, "out.csv", "yard")] == ["gate_1", "gate_2", "gate_4"]


def test_yarn_keeps_its_options_narration_and_tags(studio):
    body = "Will: Go. #line:a #mood:low\n-> Why? #line:b\nThe old sign says: keep out #line:c"
    studio.script("a.yarn", f"title: A\n---\n{body}\n===\n")
    assert [(row["id"], row["speaker"], row["final"], row["mood"]) for row in written(studio)] == [
        ("line:a", "Will", "Go.", "low"),
        ("line:b", "", "Why?", ""),
        ("line:c", "", "The old sign says: keep out", ""),
    ]


def test_it_replaces_only_a_script_that_nobody_has_worked_in(sheet):
    sheet.script("a.csv", SHEET + '4,gate_5,Hope,"Two\nlines,\t""one"" \x07bell.", \'x ,,,,\n')
    for name in ("out.csv", "out.xlsx") * 2:
        sheet("script", "-o", name)
    sheet.edit("out.csv", "Bored", "Bored!")
    book = openpyxl.load_workbook(sheet.root / "out.xlsx")
    book.active.cell(1, 30, "French")
    book.save(sheet.root / "out.xlsx")
    sheet("export", "-o", "review.csv")
    for name, why in (("out.csv", "edited"), ("out.xlsx", "a column"), ("review.csv", "not a script")):
        before = (sheet.root / name).read_bytes()
        assert why in sheet("script", "-o", name, code=2).err
        assert (sheet.root / name).read_bytes() == before
    sheet("script", "-o", "out.csv", "--force")
    assert "project's own files" in sheet("script", "-o", "game/a.csv", "--force", code=2).err
    assert ".csv or .xlsx" in sheet("script", "-o", "out.pdf", code=2).err


def test_an_id_stands_for_a_key(sheet):
    def key(name):
        return sheet("show", name, "--json").json[0]["key"]

    assert key("gate_1") == key("gate_4") == key(sheet.key(LIFT)[:8]) == sheet.key(LIFT)
    assert key("gate_1@Guarded") == sheet.key(LIFT, "guarded")
    assert f"{sheet.key(LIFT, 'guarded')[:8]} yard/will gate_1 (guarded)" in sheet("status", "--lines").out
    assert "no angry variant; it has guarded" in sheet("show", "gate_1@angry", code=2).err
    assert "did you mean '007'" in sheet("show", "07", code=2).err
    # Beside the id 007, this could as well be a mistyped id.
    assert "no line has the key or id" in sheet("show", sheet.key(LIFT)[:3], code=2).err


def test_confirmations_name_a_line_by_its_id(sheet):
    label = f"{sheet.key(LIFT)[:8]} yard/will gate_1"
    assert f"Rejected {label}: " in sheet("reject", "gate_1", "--by", "Ana").out
    assert f"another take of {label}: " in sheet("reject", "gate_1", "--retake", "--by", "Ana").out
    run = sheet("approve", "gate_1", "--text", "Lift's slow today.", "--override", "why not", "--by", "Ana")
    assert f"Approved {label}: " in run.out
    assert f"The override of {label} is" in run.err
    sheet("export", "-o", "out.csv")
    rows = [row | {"decision": "reject"} for row in rows_of(sheet.root / "out.csv") if row["tell"]]
    save(sheet, rows)
    assert " yard/will gate_1 (guarded): " in sheet("import", "sheet.csv", "--by", "Ana", "--dry-run").out


def test_an_id_of_two_lines_is_answered_with_their_keys(studio):
    studio.edit("zones/yard.yaml", "        relationship_specific: true", "        id: lift")
    error = studio("reject", "lift", "--by", "Ana", code=2).err
    assert f"{studio.key(LIFT)[:8]} yard/dessa lift" in error
    assert "yard/orrin lift" in error


def test_an_id_that_is_a_secret_is_not_listed(studio):
    entries = [(SECRET, "", "#. trust: secret\n"), ("i_hid_the_ledger_behind_the_third_panel", "Go on.", "")]
    studio.script("a.po", "".join(f'#. speaker: Will\n{mark}msgid "{a}"\nmsgstr "{b}"\n\n' for a, b, mark in entries))
    studio("status", "--lines", "-o", "status.txt")
    assert "ledger" not in (studio.root / "status.txt").read_text()
    assert "ledger" not in studio("reject", studio.key("Go on."), "--by", "Ana").out
