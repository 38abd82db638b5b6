"""The game's own files as sources."""

import io
import zipfile

import openpyxl
import pytest

from tests.support.studio import LIFT, SECRET
from voicebake import limits
from voicebake.sources.scripts.script import read_script

GATE = "The gate is shut, friend."
CSV = f'id,speaker,text,trust\nline:a,Will,"{GATE}",\nline:b,hope,{LIFT},real\nline:c,Will,{SECRET},secret\n'
PO = f"""\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

#. speaker: Will
msgid "line:a"
msgstr "{GATE}"

#. speaker: hope
#. trust: real
#: game/a.gd:3
msgctxt "line:b"
msgid "{LIFT}"
msgstr ""

#. speaker: Will, trust: secret
msgid "line:c"
msgstr ""
"{SECRET[:10]}"
"{SECRET[10:]}"
"""
YARN = f"""\
title: Start
---
Will: {GATE} #line:a
<<if $late>>
    hope: {LIFT} #trust:real #line:b // a note
<<endif>>
=> Will: {SECRET} <<if $told>> #line:c #trust:secret
===
"""


def workbook(**tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


ROWS = [["line:a", "Will", GATE], ["line:b", "hope", LIFT, "real"], ["line:c", "Will", SECRET, "secret"]]
XLSX = workbook(Lines=[["Act one"], [], ["ID", "Speaker", "Text", "Trust"], *ROWS], Notes=[["Ask about these"]])
SAMPLES = {
    "a.csv": (CSV, [2, 4, 3]),
    "a.xlsx": (XLSX, [4, 6, 5]),
    "a.po": (PO, [5, 16, 12]),
    "a.yarn": (YARN, [3, 7, 5]),
}


def said(studio, *names):
    return [tuple(line[name] for name in names or ("id", "npc", "base")) for line in studio.lines()]


def problems(studio):
    """Those of the sources alone, which is much quicker than `lint`."""
    return studio.project().unchecked_sources.problems


@pytest.fixture
def read(tmp_path):
    """A script without a project: its lines, and its problems."""

    def read(name, content, **columns):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        script = read_script(tmp_path / name, name, columns, (), found := [])
        lines = sorted((line, speaker) for speaker, own in script.by_speaker.items() for line in own)
        return [(line.occurrence.id, speaker, line.text) for line, speaker in lines], [*map(str, found)]

    return read


def node(*lines):
    return "\n".join(["title: Start", "---", *lines, "==="])


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_keys_of_a_zone_file_and_its_own_positions(studio, engine, name):
    content, numbers = SAMPLES[name]
    studio.zone.write_text(
        "id: yard\nculture: van-maanens-star\nnpcs:\n- id: will\n  name: Will\n  dialogue:\n"
        f'  - {{id: "line:a", text: "{GATE}"}}\n'
        f'  - {{id: "line:c", text: {SECRET}, trust: secret}}\n'
        f'- {{id: hope, name: Hope, dialogue: [{{id: "line:b", text: {LIFT}, trust: real}}]}}\n'
    )
    typed_in = said(studio, "key", "id", "passthrough")
    path = studio.script(name, content)
    before = path.read_bytes()
    assert said(studio, "key", "id", "passthrough") == typed_in
    assert said(studio, "file", "line") == [(f"game/{name}", number) for number in numbers]
    assert (studio.bake()["generated"], problems(studio), path.read_bytes()) == (2, [], before)
    assert not [request for request in engine.requests if "ledger" in str(request.turns)]


@pytest.mark.parametrize("name", ["a.csv", "a.po", "a.yarn"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_saved_on_windows_reads_the_same(read, name, encoding):
    text = SAMPLES[name][0].replace("gate", "café’s gate")
    assert read(name, text.replace("\n", "\r\n").encode(encoding)) == read(name, text)


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nText\n\n ID ; Speaker ;Text;Notes\n;;;\n"
        '1; Will ; "\'-5, he said ""no""" ;x\nID;Speaker;Text;Notes\n2;Will;;\n',
        'speaker\ttext\tid\nWill\t\'-5, he said "no"\t1\t\t\n',
    ],
)
def test_a_table_as_people_save_it_with_its_text_exact(read, text):
    assert read("a.csv", text) == ([("1", "Will", '\'-5, he said "no"')], [])


@pytest.mark.parametrize(
    ("text", "columns", "speaker"),
    [
        (f"keys,en,fr\nGATE,{LIFT},Non.\n", {"id": "keys", "text": "en"}, ""),
        (f",en\nGATE,{LIFT}\n", {"id": "1", "text": "en"}, ""),
        (f"Key,Id,English(en)\nGATE,4711,{LIFT}\n", {"id": "Key", "text": "English(en)"}, ""),
        (f"id,Who,text,Line\nGATE,Will,a note,{LIFT}\n", {"speaker": "who", "text": "Line"}, "Will"),
    ],
)
def test_mapped_columns(read, text, columns, speaker):
    assert read("a.csv", text, **columns) == ([("GATE", speaker, LIFT)], [])


def test_yarns_string_table_keeps_its_speakers_and_secrets(studio):
    rows = [
        f"en,line:a,Will: {LIFT},a.yarn,Start,3,ab,",
        f"en,line:b,Hope: {SECRET},a.yarn,Start,4,cd,Line metadata: trust:secret x",
    ]
    studio.script("a.csv", "\n".join(["language,id,text,file,node,lineNumber,lock,comment", *rows]))
    assert said(studio, "npc", "base", "passthrough") == [("will", LIFT, None), ("hope", SECRET, "secret")]


def test_line_fields_in_cells(studio):
    header = "id,speaker,text,Access,Affect,Anchor,Relationship Specific,Tell States"
    studio.script(
        "a.csv", f'{header}\n1,Will,Ask Hope.,Peer,high,,FALSE,"Routine Deviation, guarded"\n2,Will,Go.,,,x\n'
    )
    assert said(studio, "access", "tell", "passthrough") == [
        ("peer", None, None), ("peer", "guarded", None),
        ("peer", "routine_deviation", None), ("public", None, "anchor"),
    ]  # fmt: skip


def test_a_workbooks_tabs_numbers_and_formulas(read):
    header = ["id", "speaker", "text"]
    saved = zipfile.ZipFile(
        io.BytesIO(workbook(One=[header, [7, "Will", "=_="]], Two=[header, ["=6+1", "Will", "Go."]]))
    )
    with zipfile.ZipFile(calculated := io.BytesIO(), "w") as copy:
        for name in saved.namelist():
            copy.writestr(name, saved.read(name).replace(b"<f>6+1</f><v />", b"<f>6+1</f><v>7</v>"))
    lines, (problem,) = read("a.xlsx", calculated.getvalue())
    assert lines == [("7", "Will", "=_="), ("7", "Will", "Go.")]
    assert problem.startswith("a.xlsx[Two]:2:1: error: the line id '7' is used twice, here and at a.xlsx[One]:2:1")


@pytest.mark.parametrize(("language", "is_foreign"), [("fr_FR", True), ("de", True), ("en_GB", False), ("", False)])
def test_a_translated_catalogue_is_warned_of(read, language, is_foreign):
    lines, found = read("a.po", PO.replace('UTF-8\\n"', f'UTF-8\\n"\n"Language: {language}\\n"'))
    assert len(lines) == 3
    assert [problem.split(", ")[0] for problem in found] == [
        f"a.po:3:1: warning: this catalogue is in {language}"
    ] * is_foreign


def test_what_a_catalogue_means(read):
    entries = [
        '#.speaker=Will\nmsgctxt "shared"\nmsgid "One\u2028\\"two\\" "\nmsgstr ""',
        "#. [message]: speaker=Old Hope\n"
        '#, c-format, fuzzy\n#| msgid "x"\nmsgctxt "shared"\nmsgid "Three."\nmsgstr "A guess."',
        '#. speaker: Will\n#. trust: secret\n#~ msgid "Gone."\n#~ msgstr ""\n#~ "more"',
        'msgid "Options"\nmsgstr ""',
        '#. speaker: Will\nmsgid "%d cup"\nmsgid_plural "%d cups"\nmsgstr[0] ""\nmsgstr[1] ""',
        '#. speaker: Will\n#. speaker: Hope\nmsgid "Yes."\nmsgstr ""',
        '# speaker: Will\nmsgid "Last."\nmsgstr ""\n# the end',
    ]
    lines, found = read("a.po", "\n\n".join(entries))
    assert lines == [
        ('One\u2028"two" ', "Will", 'One\u2028"two" '), ("Three.", "Old Hope", "Three."), ("Options", "", "Options"),
        ("Last.", "Will", "Last."),
    ]  # fmt: skip
    assert [problem.split(": ")[2] for problem in found] == [
        "left as written for having plural forms",
        "left as written for having several speakers",
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (r'Will: \#4 1/2 <b>{f("#>>")} \[x\] #line:a #mood', ("line:a", "Will", r'#4 1/2 <b>{f("#>>")} \[x\]')),
        ('<<if $a == ">>">> Will:Note: go. <<once>> // #line:no', (None, "Will", "Note: go.")),
        ('[character name="Old Will"]Will: [/character]Go.', (None, "Old Will", "Go.")),
        ("[b]Will[/b]: Go.", (None, "Will", "Go.")),
        ("It is 12:30.", (None, "", "It is 12:30.")),
        (r"Will\: go.", (None, "", r"Will\: go.")),
        ("-> Will: Go. #line:a", None),
        ("<<say Will: Go.>> #line:a", None),
        ("// Will: Go.", None),
        ("Will: Go. #shadow:a", None),
    ],
)  # fmt: skip
def test_a_yarn_line(read, line, expected):
    lines, found = read("a.yarn", node(line, "The end."))
    assert (lines[:-1], found) == ([expected] if expected else [], [])


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "key,english\na,b\n", "a.csv:1:1: error: no row names the column 'text'"),
        ("a.csv", "id,text,text\n", "two columns are called 'text'"),
        ("a.csv", 'id,text\n1,"Two\nlines"\n2,Go, now\n', "a.csv:4:1: error: this row has more cells"),
        ("a.csv", 'id,text\n1,"Open\n2,Hush\n3,"Go, now"\n', "a.csv:2:1: error: a quotation mark opens"),
        ("a.csv", "id,text,trust\n1,Go.,secrit\n", "a.csv:2:1: error: trust: unknown value 'secrit'"),
        ("a.csv", "id,text,Turst\n1,Go.,secret\n", "a.csv:2:1: error: 'Turst' is not read"),
        ("a.csv", "id,text,tier\n1,Go.,secret\n", "a.csv:2:1: warning: 'tier' is not read"),
        ("a.csv", "id,speaker,text\n1,Will,Go.\n1,Hope,No.\n", "'1' is used twice, here and at a.csv:2:1"),
        ("a.xlsx", XLSX[:900], "a.xlsx:1:1: error: this cannot be read as a workbook"),
        ("a.po", 'msgid "a"\nmsgstr "Open\n', "a.po:2:1: error: this is not a line of a PO file"),
        ("a.po", 'msgid "a"\nmsgstr ""\nmsgstr ""\n', "a.po:3:1: error: an entry is broken"),
        ("a.po", '#. trust: secret\nmsgid "a"\n\n#. b\nmsgid "b"\nmsgstr ""\n', "a.po:2:1: error: an entry is broken"),
        ("a.po", '#. speaker: W\nmsgid "a"\nmsgstr ""\n' * 2, "a.po:5:1: error: the line id 'a' is used twice"),
        ("a.yarn", node("Will: Go. #trust: secret"), "a.yarn:3:11: error: only tags and conditions"),
        ("a.yarn", node("Will: Go. #secret"), "error: 'secret' is not read"),
        ("a.yarn", node("Will: Go {$there."), "this { never closes"),
        ("a.yarn", node("Will: Go. #trust:real #trust:secret"), "given twice"),
        ("a.yarn", "title: A\n---\nWill: Go.\n", "a.yarn:1:1: error: this node is not complete"),
        ("a.yarn", "title: A\n---\n" + node(), "a.yarn:4:1: error: a node starts inside another"),
        ("a.csv", "id,text\n1,\n", "a.csv:1:1: warning: this script has no lines"),
        ("a.ink", "Go.", "save it as one of .csv"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)  # fmt: skip
def test_a_fault_is_named_with_its_place(read, name, content, expected):
    (problem,) = read(name, content)[1]
    assert expected in problem


def test_limits(studio, monkeypatch):
    studio.script("a.csv", f"id,speaker,text\n1,Will,{'x' * 2001}\n{'y' * 2001},Will,Go.\n")
    assert studio("plan", code=2).err.count("over 2,000 characters") == 2
    for limit, message in (("ENTRIES", "over 1 lines"), ("SCRIPT_BYTES", "MiB; split it")):
        monkeypatch.setattr(limits, limit, 1)
        assert message in studio("plan", code=2).err


def test_speakers_match_by_id_or_name_and_the_unknown_are_listed_once(studio):
    speakers = ["zoë", "ZOE", "Wil", "Player", "wil", "Player", ""]
    rows = "".join(f"{n},{speaker},Take {n} cups.\n" for n, speaker in enumerate(speakers))
    studio.script("a.csv", f"id,speaker,text\n{rows}", npcs=["Will", "Zoë"])
    assert said(studio, "id", "npc") == [("0", "zoë"), ("1", "zoë")]
    found = sorted(problems(studio), key=lambda problem: problem.position)
    assert [(p.position.line, p.code) for p in found] == [
        (4, "unknown-speaker"),
        (5, "unknown-speaker"),
        (8, "no-speaker"),
    ]
    assert "'Wil' (2 lines, not voiced); did you mean Will?" in found[0].message
    assert studio("bake").err.count("Player") == 1
    studio.script("a.csv", f"id,speaker,text\n{rows}", {"speaker": "Will"}, more="ignore_speakers: [wil, player, Zoe]")
    assert (said(studio, "id", "npc"), problems(studio)) == ([("6", "will")], [])


def test_narration_with_a_colon_is_no_speaker(studio):
    studio.script("a.yarn", node("The sign says: keep out.", "Man in black: Go on. #line:a"), npcs=["Man in black"])
    assert (said(studio, "base"), problems(studio)) == ([("Go on.",)], [])


def test_zones_share_a_script_and_globs_skip_leftovers(studio):
    studio.script("act one/a.csv", CSV, npcs=["Will"])
    for name in ("~$a.xlsx", "a.csv.import", ".hidden.csv"):
        (studio.root / "game/act one" / name).write_bytes(b"\0junk")
    (studio.root / "game/[b].csv").write_text("Key,English\nb,Go on.\n")
    (studio.root / "zones/inn.ron").write_text(
        '(id: "inn", culture: "van-maanens-star", npcs: [(id: "h", name: "Hope")], scripts: ["game\\\\**\\\\*", '
        '(path: "game/[b].csv", columns: {"Key": "id", "English": "text"}, speaker: Some("h"))])'
    )
    assert sorted(said(studio, "zone", "id")) == [
        ("inn", "b"),
        ("inn", "line:b"),
        ("yard", "line:a"),
        ("yard", "line:c"),
    ]
    assert problems(studio) == []
    studio.edit("zones/yard.yaml", "act one/a.csv", "*.yarn")
    assert "zones/yard.yaml:3:11: error: no script is at 'game/*.yarn'" in studio("plan", code=2).err


def test_an_id_may_not_repeat_within_an_npc(studio):
    studio.script("a.csv", CSV)
    studio.edit("zones/yard.yaml", '"name": "Will"', '"name": "Will", "dialogue": [{"id": "line:a", "text": "Go."}]')
    assert (
        "game/a.csv:2:1: error: the line id 'line:a' is used twice, here and at zones/yard.yaml:4"
        in studio("plan", code=2).err
    )


def test_one_text_under_two_ids_takes_the_more_careful_settings(studio):
    studio.script(
        "a.yarn",
        node("Will: Go. #line:a", "Will: Go. #line:b #anchor", "Will: No.", "Will: No. #line:c #tell_states:angry"),
    )
    assert said(studio, "id", "tell", "passthrough") == [
        ("line:a", None, "anchor"),
        ("line:c", None, None),
        ("line:c", "angry", None),
    ]


@pytest.mark.parametrize(
    "secret",
    [
        node(f"Stranger: {SECRET} #trust:secret"),
        node(f"-> {SECRET} #trust:secret"),
        node(f"{SECRET.replace('behind', 'behind:')} #trust:secret"),
        "trust: secret\n" + node(f"Hope: {SECRET}"),
    ],
    ids=["unknown speaker", "option", "narration", "node"],
)
def test_a_secret_is_kept_whoever_says_it(studio, secret):
    studio.script("a.yarn", f"{secret}\n" + node(f"Will: Well, {SECRET}"))
    assert said(studio, "passthrough")[0] == ("repeats a secret",)
    run = studio("lint", code=1)
    assert ("secret-repeated" in run.out, "ledger" in run.out + run.err) == (True, False)


def test_messages_about_a_faulty_secret_do_not_quote_it(studio):
    entry = f'#. speaker: Will\n#. trust: secret\nmsgid "{SECRET}"\nmsgstr ""\n'
    for name, content in (("a.po", entry * 2), ("a.csv", CSV.replace(",secret", ",secrit"))):
        studio.script(name, content)
        assert "ledger" not in studio("lint", code=1).out + studio("plan", code=2).err


def test_no_output_replaces_a_script_or_becomes_one(studio):
    path = studio.script("a.csv", CSV, {"path": "game/*.csv"})
    (studio.root / "link.txt").hardlink_to(path)
    for command in ("package --format csv -o game/a.csv", "export -o game/new.csv", "lint -o link.txt"):
        assert "project's own files" in studio(*command.split(), "--force", code=2).err
    studio.edit("zones/yard.yaml", "npcs: [", "npcs: [[")
    studio("lint", "-o", "game/a.csv", "--force", code=2)
    assert path.read_text() == CSV


@pytest.mark.parametrize("name", ["scripts", "script"])
def test_a_games_own_scripts_field_stays_ignored(studio, name):
    before = studio.lines()
    studio.edit("voicebake.toml", "ignore_fields = []", f'ignore_fields = ["{name}"]')
    studio.zone.write_text(studio.zone.read_text("utf-8") + f"{name}: [on_enter.lua]\n", "utf-8")
    assert studio.lines() == before
