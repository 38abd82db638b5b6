"""Approved text by line id: in tables, in the pack, and through the sample readers."""

import csv
import io
import json
import os
import shutil
import subprocess

import polib
import pytest

from tests.support.studio import CAFE, CRATES, DATA, LIFT, REPOSITORY, SECRET
from tests.test_release import sql
from tests.test_scripts import node
from voicebake.pack.reader import Pack

AWKWARD = '=1+1, "café" \\ 桃\nand\u2028more'
SCRIPT = f"""\
id,speaker,text,trust,tell_states
line:a,Will,{LIFT},,guarded
"Text/1, ""b"" é",Will,{LIFT},,
-1,Hope,{CAFE},,
rejected,Hope,The tram is late.,,
secret,Hope,{SECRET},secret,
"""
ROWS = [
    ("-1", "", AWKWARD),
    *(
        (line_id, *variant)
        for line_id in ('Text/1, "b" é', "line:a")
        for variant in (("", "Slow."), ("guarded", "Hm."))
    ),
]
# An id and a tell, and what the game shows for them.
SHOWN = [
    *ROWS,
    ("line:a", "angry", "Slow."),
    ("rejected", "", "Base."),
    ("secret", "guarded", "Base."),
]


def approve(studio, key, text):
    studio("approve", key, "--by", "Test", "--text", text, "--override", "a test")


@pytest.fixture
def signed(studio):
    studio.script("a.csv", SCRIPT)
    # The awkward text has symbols that its base lacks, which no override waives.
    markup_checks = '"form.markup" = "off"\n"entity.placeholder" = "off"'
    studio.edit("voicebake.toml", "[checks.severity]", f"[checks.severity]\n{markup_checks}")
    keys = {(line["base"], line["tell"]): line["key"] for line in studio.lines()}
    for line, text in (((LIFT, None), "Slow."), ((LIFT, "guarded"), "Hm."), ((CAFE, None), AWKWARD)):
        approve(studio, keys[line], text)
    studio("reject", keys["The tram is late.", None], "--by", "Test")
    return studio


def packaged_as(studio, ending, *flags):
    studio("package", "--format", ending, "-o", f"voices.{ending}", *flags)
    return studio.root / f"voices.{ending}"


def rows_in(path):
    text = path.read_bytes().decode()
    if path.suffix == ".po":
        return [(e.msgid, (e.msgctxt or "").removeprefix("tell:"), e.msgstr) for e in polib.pofile(str(path))]
    rows = csv.DictReader(io.StringIO(text, newline="")) if path.suffix == ".csv" else json.loads(text)["lines"]
    return [(row["id"], row["tell"], row["text"]) for row in rows]


def test_a_table_holds_exactly_the_approved_text_and_is_reproducible(signed):
    for ending in ("csv", "json", "po"):
        path = packaged_as(signed, ending)
        assert rows_in(path) == ROWS
        first = path.read_bytes()
        header, *rows = (signed.root / "game/a.csv").read_text("utf-8").splitlines()
        signed.script("a.csv", "\n".join([header, *reversed(rows)]))
        assert packaged_as(signed, ending).read_bytes() == first
        path.write_text("id,text\nmine,Mine.\n")
        assert "--force" in signed("package", "--format", ending, "-o", path, code=2).err


def test_a_table_has_the_packs_gates(signed):
    signed.edit("game/a.csv", "The tram is late.", "The tram is early.")
    assert "1 hub line undecided" in signed("package", "--format", "json", "-o", "v.json", code=1).err
    assert json.loads(packaged_as(signed, "json", "--allow-incomplete").read_bytes())["complete"] is False
    approve(signed, signed.key("The tram is early."), SECRET)
    assert "holds the secret at game/a.csv:6" in signed("package", "--format", "po", "-o", "v.po", code=1).err
    assert not list(signed.root.glob("v.*"))


def test_only_a_table_needs_ids_and_it_names_the_lines(packaged):
    error = packaged("package", "--format", "csv", "-o", "v.csv", code=1).err
    assert (error.count("has no id"), "zones/yard.yaml:7:28" in error, CRATES in error) == (3, True, True)
    run = packaged("package", "--format", "csv", "-o", "v.csv", "--allow-incomplete")
    assert (run.err.count("is left out"), "3 left out" in run.out) == (3, True)
    assert rows_in(packaged.root / "v.csv") == [("lift", "", packaged.line(LIFT)["voiced"])]

    packaged.edit("zones/yard.yaml", "accident.", "accident.\n        id: lift")
    error = packaged("package", "--format", "csv", "-o", "v.csv", "--allow-incomplete", code=1).err
    assert (
        "yard.yaml:11:15: error: the id 'lift' is used for 2 lines: here (yard/dessa) and at zones/yard.yaml:26"
        in error
    )
    packaged.edit("zones/yard.yaml", "\n        id: lift\n        rel", "\n        rel")
    packaged.edit("zones/yard.yaml", "spare cups.", "spare cups.\n        id: lift")
    packaged("package", "-o", packaged.pack)
    assert "several NPCs" in packaged("lookup", packaged.pack, "--id", "lift", code=2).err
    assert "café" in packaged("lookup", packaged.pack, "--id", "lift", "--npc", "orrin").out


def test_the_case_files(studio):
    studio.zone.unlink()
    for name in ("ids.yaml", "duplicate.yaml"):
        shutil.copy(DATA / "cases" / name, studio.root / "zones")
    assert studio.bake()["generated"] == 4
    studio.approve_all()
    texts = {line_id: text for line_id, _, text in rows_in(packaged_as(studio, "csv"))}
    assert list(texts) == ["Text/12/text", "line:0a1b2c", "npc.speech.gate.a0", "quest-bye", "shop-bye"]
    assert (texts["quest-bye"], len(studio.records())) == (texts["shop-bye"], 4)


def test_a_catalogue_answers_the_calls_that_its_source_did(studio):
    entries = (f'#. speaker: Will\n{key}\nmsgstr ""\n' for key in ('msgctxt "gate"\nmsgid "Go."', 'msgid "Go.\\n"'))
    studio.script("a.po", "#. tell_states: angry\n" + "\n".join(entries))
    for tell, text in ((None, "Go on."), ("angry", "Go!")):
        approve(studio, studio.key("Go.", tell), text)
    path = packaged_as(studio, "po")
    assert {(e.msgctxt, e.msgid): e.msgstr for e in polib.pofile(str(path))} == {
        ("gate", "Go."): "Go on.", ("gate|tell:angry", "Go."): "Go!",
        (None, "Go.\n"): "Go on.\n", ("tell:angry", "Go.\n"): "Go!\n",
    }  # fmt: skip
    if shutil.which("msgfmt"):
        subprocess.run(["msgfmt", "--check", "-o", os.devnull, path], check=True, capture_output=True)


def test_a_yarn_line_also_comes_as_yarns_table_has_it(studio):
    studio.script("a.yarn", node("Will: Give {$count} cups to {$name}. #line:a"))
    approve(studio, studio.lines()[0]["key"], "{$name} gets {$count} cups.")
    (row,) = json.loads(packaged_as(studio, "json").read_bytes())["lines"]
    assert (row["text"], row["yarn"]) == ("{$name} gets {$count} cups.", "Will: {1} gets {0} cups.")


def test_the_pack_answers_by_id(signed, tmp_path):
    signed("package", "-o", signed.pack)
    for line_id, tell, text in SHOWN:
        flags = [f"--id={line_id}", "--tell", tell, "--text", "Base.", "--json"]
        assert signed("lookup", signed.pack, *flags).json[0]["text"] == text
    assert not signed("lookup", signed.pack, "--id", "rejected", code=1).out
    with Pack(signed.pack) as pack:
        assert pack.by_id("line:a", "guarded")[:2] == ("Hm.", "pack")
        assert pack.manifest["format_version"] == sql(signed.pack, "PRAGMA user_version")[0][0] == 1
    signed.edit("game/a.csv", "line:a", "line:z")
    assert "the line ids changed" in signed("verify", signed.pack, code=1).err
    sql(signed.pack, "UPDATE line_ids SET id = 'other' WHERE id = '-1'")
    assert "do not match their digest" in signed.at(tmp_path)("verify", signed.pack, code=1).err
    assert "package it again" in signed("lookup", DATA / "format-1/fixture.pack", "--id", "lift", code=2).err


@pytest.mark.skipif(not shutil.which("godot3-server"), reason="needs godot3-server")
def test_the_godot_sample(signed, tmp_path):
    requests = json.dumps([(line_id, "Base.", tell) for line_id, tell, _ in SHOWN])
    variables = {"TABLE": str(packaged_as(signed, "json")), "REQUESTS": requests, "HOME": str(tmp_path)}
    folder = shutil.copytree(REPOSITORY / "examples/godot", tmp_path / "godot")
    run = subprocess.run(
        ["godot3-server", "-s", "look_up.gd"],
        cwd=folder, env=os.environ | variables | {"LC_ALL": "C.UTF-8"}, capture_output=True, check=True, timeout=60,
    )  # fmt: skip
    (answers,) = (line for line in run.stdout.split(b"\n") if line.startswith(b"["))
    assert json.loads(answers) == [text for *_, text in SHOWN]


@pytest.mark.skipif(not shutil.which("mcs"), reason="needs mono-mcs")
def test_the_csharp_sample(signed, tmp_path):
    program, table = tmp_path / "LookUp.exe", packaged_as(signed, "csv")
    subprocess.run(
        ["mcs", "-warnaserror", f"-out:{program}", *(REPOSITORY / "examples/csharp").glob("*.cs")], check=True
    )
    for line_id, tell, text in SHOWN:
        command = ["mono", program, table, line_id, "Base.", tell]
        shown = subprocess.run(command, env=os.environ | {"LC_ALL": "C.UTF-8"}, capture_output=True, check=True)
        assert shown.stdout.decode() == f"{text}\n"
