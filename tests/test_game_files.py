"""Files as Wesnoth, Godot, Ren'Py and Yarn write them. The test of a table is what the game would show."""

import gettext
import json
import os
import shutil
import subprocess

import pytest
import yaml

from tests.support.studio import DATA, LIFT, REPOSITORY
from tests.test_init import here, zone_in
from tests.test_line_ids import approve, packaged_as, rows_in
from tests.test_scripts import node, problems, read, said, workbook
from voicebake import limits
from voicebake.keys import line_key
from voicebake.sources.scripts import labels

__all__ = ["here", "read"]

GAMES = DATA / "games"
GODOT = {"columns": {"id": "keys", "text": "en"}, "speaker": "Oswen"}


def use(studio, name, item=None, content=None):
    return studio.script(name, content or (GAMES / name).read_bytes(), item, npcs=["Oswen", "Brack"])


def approve_as(studio, *texts):
    for line, text in zip(studio.lines(), texts, strict=True):
        studio("approve", line["key"], "--by", "Test", "--text", text)


def texts_in(studio, ending):
    return {line_id: text for line_id, _, text in rows_in(packaged_as(studio, ending))}


def compiled(studio):
    if not shutil.which("msgfmt"):
        pytest.skip("needs gettext")
    subprocess.run(["msgfmt", "--check", "-o", studio.root / "v.mo", packaged_as(studio, "po")], check=True)
    with (studio.root / "v.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def godot_says(folder, script, **variables):
    if not shutil.which("godot3-server"):
        pytest.skip("needs godot3-server")
    variables |= {"HOME": str(folder), "LC_ALL": "C.UTF-8"}
    command = ["godot3-server", "-s", script]
    run = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, check=True, timeout=60)
    return next(json.loads(line) for line in run.stdout.split(b"\n") if line.startswith(b"["))


def shown_in_godot(studio, *requests):
    folder = shutil.copytree(REPOSITORY / "examples/godot", studio.root / "godot")
    return godot_says(folder, "look_up.gd", TABLE=str(packaged_as(studio, "json")), REQUESTS=json.dumps(requests))


def codes(studio):
    return [problem.code for problem in problems(studio)]


def test_a_context_prefix_stays_in_the_msgid_and_the_key(studio):
    use(studio, "caret.po")
    base, seed = "female^The rope is frayed.", studio.project().config.seed
    assert studio.key(base) == line_key(seed, "van-maanens-star", "yard", "oswen", "dialogue", base)
    approve_as(studio, "I'm ready to take the ferry across.", "No.", "Not that road.", "female^Rope's frayed.")
    assert texts_in(studio, "csv")[base] == "Rope's frayed."
    shown = compiled(studio).gettext
    assert (shown(base), shown("weary^No.")) == ("Rope's frayed.", "No.")


def test_outside_a_msgid_what_looks_like_a_prefix_is_never_lost(studio):
    use(studio, "a.csv", content="id,speaker,text\n1,Oswen,female^The rope is frayed.\n")
    approve_as(studio, "Rope's frayed.")
    assert texts_in(studio, "json") == {"1": "female^Rope's frayed."}


@pytest.mark.parametrize("name", ["quotes.tsv", "dialogue.tab"])
def test_renpys_export_keeps_its_quotation_marks(here, name):
    shutil.copy(GAMES / "quotes.tsv", here.root / name)
    here("init", "--from", name)
    assert said(here, "id", "base") == [
        ("dock_01", '"The river gives and the river takes.'),
        ("dock_02", "I am only telling you what my aunt said."),
        ("dock_03", 'She ended with, and it never says sorry."'),
        ("dock_04", '"It is not my boat."'),
    ]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('id\ttext\n1\t"Go.\n2\tNow."\n3\t"No," she said.\n', ['"Go.', 'Now."', '"No," she said.']),
        ('id\ttext\n1\t"Go.\nNow."\n2\t"Well, no."\n', ["Go.\nNow.", "Well, no."]),
        ('Identifier\tCharacter\tDialogue\n1\te\t"""Go."""\n2\te\t"Well, no."\n', ['"Go."', "Well, no."]),
        ('Dialogue\tIdentifier\tCharacter\n"Go."\t1\te\n', ['"Go."']),
        ('Identifier\tCharacter\tDialogue\n1\te\t"Go.\nNow."\n', ["Go.\nNow."]),
    ],
    ids=["quotes nothing", "quoted", "saved by a spreadsheet", "reordered", "a break typed in a spreadsheet"],
)
def test_quotes_between_tabs(read, content, texts):
    lines, found = read("a.tsv", content)
    assert ([text for *_, text in lines], found) == (texts, [])


def test_renpys_escapes_ship_as_what_they_stand_for(studio):
    text = r"Go.\nIt is in C:\\new."
    use(studio, "a.tab", content=f"Identifier\tCharacter\tDialogue\na\tOswen\t{text}\n")
    approve_as(studio, text)
    assert texts_in(studio, "json") == {"a": "Go.\nIt is in C:\\new."}


EDGES = {
    "a.csv": 'id,speaker,text\n1,Oswen,The toll is \n2,Oswen," The toll is"\n',
    "padded.csv": 'id, speaker, text\n1, Oswen, "The toll is " \n2, Oswen, " The toll is"\n',
    "a.tsv": "id\tspeaker\ttext\n1\tOswen\tThe toll is \n2\tOswen\t The toll is\n",
    "a.xlsx": workbook(A=[["id", "speaker", "text"], [1, "Oswen", "The toll is "], [2, "Oswen", " The toll is"]]),
    "a.po": '#. speaker: Oswen\nmsgid "1"\nmsgstr "The toll is "\n'
    '#. speaker: Oswen\nmsgid "2"\nmsgstr " The toll is"\n',
}


@pytest.mark.parametrize("name", EDGES)
def test_spaces_at_a_texts_ends_are_put_back_for_each_id(studio, name):
    use(studio, name, content=EDGES[name])
    approve_as(studio, "Toll is")
    for ending in ("csv", "json", "po"):
        assert texts_in(studio, ending) == {"1": "Toll is ", "2": " Toll is"}


def test_layout_is_no_edge(studio):
    use(studio, "a.csv", content="id,speaker,text\n1, Oswen, Go on. \n")
    lines = [{"id": "2", "text": "The toll is "}, {"id": "3", "text": "Stop.\n"}]
    studio.edit("zones/yard.yaml", '"name": "Brack"', f'"name": "Brack", "dialogue": {json.dumps(lines)}')
    approve_as(studio, "Go on.", "Toll is", "Stop.")
    assert texts_in(studio, "json") == {"1": "Go on.", "2": "Toll is ", "3": "Stop."}


def test_edges_and_line_breaks_get_through_msgfmt(studio):
    use(studio, "a.csv", content='id,speaker,text\n1,Oswen,"\nGo on. \n"\n')
    approve_as(studio, "Go.")
    assert (texts_in(studio, "json"), compiled(studio).gettext("1")) == ({"1": "\nGo. \n"}, "Go. ")
    use(studio, "edges.po")
    approve_as(studio, "I'm told the toll today is", "and I don't give change.", "It's late.\nYou're not crossing.")
    assert compiled(studio).pgettext("Dock,toll_suffix", " and I do not give change.") == " and I don't give change."


def test_godots_escapes_ship_as_its_importer_gives_them(studio, tmp_path):
    odd = r"It\'s in C:\\dir\\table, \q\?"
    path = use(studio, "escapes.csv", GODOT, (GAMES / "escapes.csv").read_text() + f'ODD,"{odd}"\n')
    texts = [r"It's late.\nYou're not crossing tonight.", r"It's called the \"sump\" here.", odd]
    assert said(studio, "base")[0] == (r"It is late.\nYou are not crossing tonight.",)
    approve_as(studio, *texts)
    calls = ", ".join(f"{json.dumps(text)}.c_unescape()" for text in texts)
    (tmp_path / "a.gd").write_text(f"extends SceneTree\nfunc _init():\n\tprint(JSON.print([{calls}]))\n\tquit()\n")
    shown = shown_in_godot(studio, *((key, "", "") for key in ("FERRY_1", "FERRY_2", "ODD")))
    assert shown == godot_says(tmp_path, "a.gd")
    assert shown[:2] == ["It's late.\nYou're not crossing tonight.", 'It\'s called the "sump" here.']
    path.with_name("escapes.csv.import").write_text("[params]\nunescape_translations=false\n")
    assert texts_in(studio, "csv")["FERRY_1"] == texts[0]


def test_rpg_makers_codes_are_no_escapes(studio):
    use(studio, "a.csv", GODOT, "keys,en\nA,Ask \\n[1] for it.\n")
    approve_as(studio, r"Ask \n[1].")
    assert texts_in(studio, "json") == {"A": r"Ask \n[1]."}


def test_godots_contexts_and_plurals(studio):
    rows = [
        "keys,?context,?plural,en", "?pluralrule,,,nplurals=2; plural=(n != 1);", "LATE,,,You are late.",
        "LATE,to_man,,You are very late.", "LATE,to_woman,,You are too late.", "CUP,,CUPS,One cup.", ",,,Many cups.",
        "GO,gate,,Go on.",
    ]  # fmt: skip
    use(studio, "a.csv", GODOT, "\n".join(rows))
    assert (said(studio, "id"), codes(studio)) == ([("LATE",), ("to_man|LATE",), ("to_woman|LATE",), ("GO",)], [])
    for base, text in (("You are late.", "Late."), ("You are very late.", "Very late."), ("Go on.", "Go.")):
        approve(studio, studio.key(base), text)
    studio("reject", studio.key("You are too late."), "--by", "Test")
    assert compiled(studio).pgettext("to_man", "LATE") == "Very late."
    keys = (("LATE", ""), ("LATE", "to_man"), ("LATE", "to_woman"), ("GO", "gate"))
    shown = shown_in_godot(studio, *((key, "Base.", "", context) for key, context in keys))
    assert shown == ["Late.", "Very late.", "Base.", "Go."]


@pytest.mark.parametrize(
    "content",
    [
        f"en,fr\n{LIFT},Non.\n", f"keys,fr,de\n{LIFT},Non.,Nein.\n", f"text,fr\n{LIFT},Non.\n",
        f"keys,en,fr\n{LIFT},,Non.\n", f"en,en,_notes\n{LIFT},{LIFT},\n",
    ],
)  # fmt: skip
def test_a_godot_table_with_the_text_as_key_keeps_its_ids(here, content):
    (here.root / "a.csv").write_text(content)
    here("init", "--from", "a.csv", "--speaker", "Oswen")
    assert said(here) == [(LIFT, "oswen", LIFT)]


@pytest.mark.parametrize("name", ["character.pot", "character.csv"])
def test_dialogue_managers_speakers(here, name):
    (here.root / name).write_text((GAMES / name).read_text() + "D3,Ask him.,(response),\n" * name.endswith("csv"))
    assert not here("init", "--from", name).err
    assert said(here, "npc", "base") == [("oswen", "It is too late to cross."), ("brack", "I am paying double.")]


def test_a_zones_own_speaker_keeps_the_lines_and_so_their_keys(studio):
    use(studio, "character.csv", GODOT)
    assert said(studio, "npc") == [("oswen",), ("oswen",)]
    assert "Brack seems to say 1 line" in studio("plan").err
    use(studio, "character.pot", {"speaker": "Oswen", "columns": {"speaker": "Character"}})
    assert said(studio, "npc") == [("oswen",), ("brack",)]


def test_a_key_without_a_text_is_passthrough(studio, engine):
    use(studio, "keys.po", content=(GAMES / "keys.po").read_text() + '#. speaker: Oswen\nmsgid "Ferry 2"\nmsgstr ""\n')
    assert [bool(reason) for (reason,) in said(studio, "passthrough")] == [False, True, True, True]
    assert "keys.po:11:1: warning: served as written for having a key and no text: 3 lines" in studio("bake").err
    assert "ferry" not in str(engine.requests).lower()


@pytest.mark.parametrize(
    ("msgid", "is_key"),
    [("npc.ferry.2", True), ("FERRY_1", True), ("ferryHello", True), ("Help", False), ("No.", False), ("Go on", False)],
)
def test_keys_in_a_template(studio, msgid, is_key):
    use(studio, "a.pot", content=f'#. speaker: Oswen\nmsgid "{msgid}"\nmsgstr ""\n')
    assert codes(studio) == ["no-text"] * is_key


def test_entries_without_a_speaker_are_counted_and_roles_are_no_npcs(here):
    more = "".join(f'#. [message]: speaker={role}\nmsgid "A {role}."\nmsgstr ""\n' for role in ("narrator", "unit"))
    (here.root / "a.po").write_text((GAMES / "partial.po").read_text() + more)
    for run in (here("init", "--from", "a.po"), here("package", "-o", "v.pack", "--allow-incomplete")):
        assert "not voiced: 2 lines of 6" in run.err and "{path: a.po, speaker: NAME}" in run.err
    zone = zone_in(here.root)
    assert ([npc["id"] for npc in zone["npcs"]], zone["ignore_speakers"]) == (
        ["oswen"],
        ["narrator", "second_unit", "unit"],
    )
    for speaker, count in (("Oswen", 3), ("narrator", 1)):
        zone["scripts"] = [{"path": "a.po", "speaker": speaker}]
        (here.root / "zones/a.yaml").write_text(yaml.safe_dump(zone))
        assert (len(here.lines()), codes(here)) == (count, [])


def test_one_msgid_under_reused_contexts(studio):
    use(studio, "contexts.po")
    approve_as(studio, "You're late.", "You're soaked.")
    assert texts_in(studio, "csv")["to_woman|You are late."] == "You're late."
    assert compiled(studio).pgettext("to_man", "You are soaked.") == "You're soaked."


@pytest.mark.parametrize("spelt", [r"caf\303\251", r"caf\xc3\xa9", 'caf\\303"\n"\\251', r"\143af\351"])
def test_a_catalogues_numeric_escapes(read, spelt):
    text = "A café, \\303."
    assert read("a.po", f'msgid "A {spelt}, \\\\303."\nmsgstr ""\n') == ([(text, "", text)], [])


def test_missing_line_tags_show_before_a_bake_and_are_not_counted_as_written(studio):
    use(studio, "untagged.yarn")
    assert "untagged.yarn:3:8: warning: no id, so `package --format` cannot ship them: 2 lines" in studio("plan").err
    approve_as(studio, *(base for (base,) in said(studio, "base")))
    summary = studio("package", "--format", "csv", "-o", "v.csv", "--allow-incomplete").out
    assert "1 approved line in" in summary and "2 left out" in summary


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.po", "a.yarn"])
def test_a_git_lfs_pointer_is_named(read, name):
    (problem,) = read(name, f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 12\n")[1]
    assert "git lfs pull" in problem


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.csv", lambda count: "id,text\n" + "".join(f'{n},"Go.\nNow."\n\n' for n in range(count))),
        ("a.xlsx", lambda count: workbook(A=[["id", "text"], *([n, "Go."] for n in range(count))])),
        ("a.po", lambda count: "".join(f'msgid "{"a" * n}"\nmsgstr ""\n' for n in range(count + 1))),
        ("a.yarn", lambda count: "\n".join([node("// a note", "<<wait 1>>", "Will: Go.")] * count)),
    ],
)
def test_a_script_over_the_line_limit_is_refused_before_any_line_is_built(read, monkeypatch, name, write):
    monkeypatch.setattr(limits, "ENTRIES", 3)
    assert len(read(name, write(3))[0]) == 3
    monkeypatch.delattr(labels.LabelReader, "read")
    assert read(name, write(4)) == ([], [f"{name}:1:1: error: the file has over 3 lines; split it"])
