"""A line that may be marked secret, in whatever way, is held back and keeps its key."""

import io
import shutil

import openpyxl
import pytest
from openpyxl.comments import Comment

from tests.support.chat_server import serving, voiced
from tests.support.studio import DATA, LIFT, SECRET
from tests.test_scripts import node, problems, workbook
from voicebake.keys import line_key
from voicebake.plan.stray_fields import meant_as_secret
from voicebake.sources.secret_marks import marks_a_secret

HEADER = ["id", "speaker", "text"]
ROWS = [["1", "Will", LIFT], ["2", "Will", SECRET]]


def table(heading, open_value, secret_value):
    return f'id,speaker,text,{heading}\n1,Will,{LIFT},"{open_value}"\n2,Will,{SECRET},"{secret_value}"\n'


def catalogue(comment, context=""):
    entries = (("", "", LIFT), (comment, context, SECRET))
    return "\n".join(f'#. speaker: Will\n{above}\n{key}\nmsgid "{text}"\nmsgstr ""\n' for above, key, text in entries)


def yarn(*lines, headers=""):
    return f"{node(f'Will: {LIFT} #line:a')}\n{headers}\n{node(*lines)}"


def sheet(change, rows=(HEADER, *ROWS)):
    book = openpyxl.load_workbook(io.BytesIO(workbook(Lines=rows)))
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def held(studio):
    return {entry.line.text: entry.passthrough for entry in studio.project().catalogue.all_entries}


LINE = f"Will: {SECRET} #line:b"
HYPHENATED = SECRET.replace("led", "le\u00add")
DOUBTFUL = {
    "a question.csv": table("Secret?", "no", "yes"),
    "a cross.csv": table("Top secret", "", "x"),
    "a misspelling.csv": table("Secert?", "FALSE", "TRUE"),
    "a hint.csv": table("Trust (surface/real/secret)", "real", "S"),
    "a list.csv": table("tags", "quest, secret_room", "quest, SECRET"),
    "a note.csv": table("Notes", "not a secret", "Keep this secret until act 3"),
    "no heading.csv": table("", "", "secret"),
    "a banner.csv": f"id,speaker,text\n1,Will,{LIFT}\nSecret lines,,\n2,Will,{SECRET}\n",
    "beyond the header.xlsx": workbook(Lines=[HEADER, ROWS[0], [*ROWS[1], None, "secret"]]),
    "a tab.xlsx": workbook(Open=[HEADER, ROWS[0]], Secrets=[HEADER, ROWS[1]]),
    "a title.xlsx": workbook(A=[["trust: surface or secret"], HEADER, ROWS[0]], B=[["TOP SECRET"], HEADER, ROWS[1]]),
    "a comment.xlsx": sheet(lambda tab: setattr(tab["C3"], "comment", Comment("Ann:\nthis is secret", "Ann"))),
    "a merged note.xlsx": sheet(
        lambda tab: tab.merge_cells("D3:D4"), [[*HEADER, "Notes"], ROWS[0], ["3", "Hope", "Hush.", "secret"], ROWS[1]]
    ),
    "prose.po": catalogue("#. TRANSLATORS: this one is secret"),
    "bare prose.po": catalogue("# trust secret"),
    "a flag.po": catalogue("#, c-format, secret"),
    "a context.po": catalogue("", 'msgctxt "secret"'),
    "node tags.yarn": yarn(LINE, headers="tags: act1 secret"),
    "a header.yarn": yarn(LINE, headers="secret: true"),
    "a node's comment.yarn": yarn(LINE, headers="// trust: secret"),
    "a comment after.yarn": yarn(f"{LINE} // trust: secret"),
    "a comment above.yarn": yarn("// secret", LINE),
    "a command's comment.yarn": yarn("<<if $told>> // secret", LINE, "<<endif>>"),
    "another tag.yarn": yarn(f"{LINE} #tier:secret"),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubtful_mark_holds_its_line_back_with_a_warning(studio, name):
    studio.script(name, DOUBTFUL[name])
    reasons = held(studio)
    assert (reasons[LIFT], reasons[SECRET]) == (None, "secret")
    assert [problem.code for problem in problems(studio)] == ["maybe-secret"]
    seed = studio.project().config.seed
    assert studio.key(SECRET) == line_key(seed, "van-maanens-star", "yard", "will", "dialogue", SECRET)


@pytest.mark.parametrize(
    "name",
    [
        "secret-comment.yarn", "secret-nodetag.yarn", "secret-header-hint.csv", "secret-noheader.csv", "secret-q.csv",
        "secret-tier-column.csv", "secret-merged.xlsx", "Game-Lines.csv",
    ],
)  # fmt: skip
def test_no_case_file_reaches_an_endpoint(real_studio, name):
    studio = real_studio
    studio.edit("voicebake.toml", "entailment = true", "entailment = false")
    path = studio.script(name, (DATA / "secrets" / name).read_bytes(), {"path": "game"}, npcs=["Dessa", "Will"])
    shutil.copy(DATA / "secrets/Game-Metadata.csv", path.parent)
    path.with_name("open.csv").write_text(f"id,speaker,text\nopen,Will,{LIFT}\n")
    with serving(voiced) as server:
        run = studio("bake", *server.flags)
    told = str(server.seen) + run.out + run.err + studio("lint").out
    assert (LIFT in told, "quokka" in told, "under the mat" in told) == (True, False, False)
    assert "secret" in held(studio).values()


@pytest.mark.parametrize(
    ("name", "tags"),
    [
        ("a-Metadata.csv", "lastline,trust:secret"),
        ("a-metadata.csv", "lastline trust:secret"),
        ("tags.csv", "x:secret"),
    ],
)
def test_yarns_table_of_tags_is_read_with_its_string_table_and_changes_no_key(studio, name, tags):
    path = studio.script("a-Lines.csv", f"id,text\nline:a,Will: {LIFT}\nline:b,Will: {SECRET}\nline:c,Will: Go.\n")
    keys = [line["key"] for line in studio.lines()]
    rows = f"line:a,Start,1,access:peer\nline:b,Start,2,{tags}\nline:c,Start,3,anchor\n"
    path.with_name(name).write_text(f"id,node,lineNumber,tags\n{rows}", "utf-16")
    assert held(studio) == {LIFT: None, SECRET: "secret", "Go.": "anchor"}
    assert [line["key"] for line in studio.lines()] == keys


def test_a_merged_cell_covers_its_rows(studio):
    def merge(tab):
        tab.merge_cells("B2:B4")
        tab.merge_cells("D3:D4")

    rows = [[*HEADER, "trust"], ROWS[0], ["3", None, "Hush.", "secret"], ["2", None, SECRET]]
    studio.script("a.xlsx", sheet(merge, rows))
    assert (held(studio), problems(studio)) == ({LIFT: None, "Hush.": "secret", SECRET: "secret"}, [])


def test_a_held_line_holds_its_repeats_and_its_shadows_source(studio):
    lines = [f"{LINE} // secret", f"Hope: So: {HYPHENATED} #line:c"]
    studio.script("a.yarn", node(*lines, f"Will: {LIFT} #line:d", f"Will: {LIFT} #shadow:d #trust:secret"))
    assert list(held(studio).values()) == ["secret", "repeats a secret", "repeats a secret"]


def test_a_mark_after_the_speakers_name(studio):
    studio.script("a.yarn", node(f"Will (secret): {SECRET} #line:a", f"Secret Agent: {LIFT} #line:b"), npcs=[])
    studio.edit("zones/yard.yaml", "npcs: []", "npcs: [{id: w, name: Will (secret)}, {id: a, name: Secret Agent}]")
    assert held(studio) == {SECRET: "secret", LIFT: None}


def test_a_table_of_lines_is_not_taken_for_one_of_tags(studio):
    content = f"id,speaker,line,node,lineNumber,tags\n1,Will,{LIFT},Start,3,\n"
    studio.script("a.csv", content, {"columns": {"text": "line"}})
    assert held(studio) == {LIFT: None}


def test_ignore_fields_frees_a_column_unless_it_says_trust_secret(studio):
    studio.script("a.csv", table("room", "secret", "trust:secret"))
    studio.edit("voicebake.toml", "ignore_fields = []", 'ignore_fields = ["room"]')
    assert held(studio) == {LIFT: None, SECRET: "secret"}


def test_a_translation_or_a_name_marks_nothing(studio):
    studio.script("a.csv", "id,speaker,text,fr,node\nsecret,Will,It is no secret.,Pas un secret.,Secret\n")
    assert (list(held(studio).values()), problems(studio)) == ([None], [])


@pytest.mark.parametrize(
    "lines",
    [
        f"- {SECRET} # trust: secret",
        f'- "{SECRET}"  # secret',
        f"# Keep this secret\n      - {SECRET}",
        f"- text: {SECRET}\n        # trust: secret",
    ],
)
def test_a_comment_in_a_zone_holds_its_line_back(studio, lines):
    studio.edit("zones/yard.yaml", f"- text: {SECRET}\n        trust: secret\n", f"{lines}\n\n")
    assert (held(studio)[SECRET], held(studio)[LIFT]) == ("secret", None)
    assert [problem.code for problem in problems(studio)].count("maybe-secret") == 1


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ("tags: [act1, secret]", "secret"), ("secret: true", "secret"), ("secret: false", None), ("tags: []", None),
        ("tags: [secret], trust: surface", None),
    ],
)  # fmt: skip
def test_a_games_own_field_in_a_zone(studio, fields, reason):
    studio.edit("voicebake.toml", "ignore_fields = []", 'ignore_fields = ["tags", "secret"]')
    studio.edit("zones/yard.yaml", f"- text: {SECRET}\n        trust: secret", f"- {{text: {SECRET}, {fields}}}")
    assert held(studio)[SECRET] == reason


def test_a_comment_on_a_list_or_atop_a_file_covers_all_of_it(studio):
    studio.edit("zones/yard.yaml", "Orrin\n    dialogue:", "Orrin\n    dialogue:  # all secret")
    assert list(held(studio).values())[-2:] == ["secret", "secret"]
    studio.script("a.yarn", f"// This file is secret.\n\n{yarn(LINE)}")
    assert held(studio) == {LIFT: "secret", SECRET: "secret"}


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        *((text, "I did it.") for text in ["[secret] I did it.", "SECRET: I did it.", "I did it. (secret)"]),
        *((text, "I did it.") for text in ["I did it. #secret", "I did it. trust=secret"]),
        *((text, "") for text in ["The word is [secret].", "[secret] is the word.", "Secret: that is what it is."]),
    ],
)
def test_a_mark_within_the_text(text, secret):
    assert (meant_as_secret(text) or "").strip() == secret


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("quest", "Secret Door"), ("quest", "Secret of the Mill"), ("notes", "points at the secret door"),
        ("notes", "isn't secret"), ("role", "secretary"), ("Secretary", "Ann"), ("audio", "secret.ogg"),
        ("secret_severity", "major"), ("Secret?", "N"),
    ],
)  # fmt: skip
def test_what_is_no_mark(name, value):
    assert not marks_a_secret(name, value)
