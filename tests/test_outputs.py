"""An output replaces only a file of its own kind that holds no unsaved work."""

import shutil

import openpyxl
import pytest
from openpyxl.comments import Comment

from tests.support.studio import LIFT
from tests.test_sheets import approving, exported, load, save

EXPORT = ("export", "-o", "sheet.csv", "--by-npc")


def refused(studio, path, *command):
    before = (studio.root / path).read_bytes()
    error = studio(*command, code=2).err
    assert (studio.root / path).read_bytes() == before
    return error


@pytest.mark.parametrize("command", ["lint", "status", "package", "eval"])
def test_not_even_force_replaces_a_source_or_a_ledger(studio, tmp_path, command):
    studio.zone_ledger.touch()
    (studio.root / "link").symlink_to("zones")
    studio.zone.symlink_to(studio.zone.rename(tmp_path / "linked.yaml"))
    other = shutil.copytree(studio.root, tmp_path / "other") / "prompts/free/line.jinja"
    for path in ("zones/yard.yaml", "link/yard.yaml", "../linked.yaml", "voicebake.toml", "reviews/yard.jsonl", other):
        assert "project's own files" in refused(studio, path, command, "-o", path, "--force")
    studio(command, "-o", "reviews/new.jsonl", code=2)


def test_another_kind_of_file_needs_force(studio):
    names = {"lint": ["a"], "status": ["a"], "package": ["a"], "eval": ["a"], "export": ["a.csv", "a.html"]}
    for command, name in [(writer, file) for writer, files in names.items() for file in files]:
        (studio.root / name).write_text("id,text\n1,mine\n")
        assert "--force" in refused(studio, name, command, "-o", name)
    studio("status", "-o", "a", "--force")
    assert (studio.root / "a").read_text().startswith("zone")


def test_a_report_replaces_a_report_in_any_format(studio):
    for report in ("text", "json", "junit", "github", "markdown"):
        for command in ("lint", "status"):
            studio(command, "--format", report, "-o", "report")
    written = (studio.root / "report").read_text()
    for flags in (["--lines"], ["--state", "approved"], []):
        studio("status", *flags, "-o", "report")
    (studio.root / "report").write_text(written + "Ask Ana about these.\n")
    refused(studio, "report", "status", "-o", "report")


def test_a_page_replaces_only_its_like(studio):
    for _ in range(2):
        studio("export", "-o", "page.html")
    refused(studio, "page.html", "eval", "-o", "page.html")


def test_a_sheet_with_work_in_it_is_kept(baked):
    rows = exported(baked)
    for column in ("decision", "voiced", "note", "override", "base", "mine"):
        save(baked, [rows[0] | {column: "Mine."}, *rows[1:]])
        assert "--force" in refused(baked, "sheet.csv", *EXPORT)
    baked(*EXPORT, "--force")
    assert exported(baked) == rows


def test_a_sheet_is_replaced_once_imported_or_while_untouched(baked, engine):
    exported(baked)
    baked.edit("zones/yard.yaml", "spare cups", "clean cups")
    engine.write = lambda base, seed: "Lift's slow today." if base == LIFT else base
    baked.bake("--force")
    save(baked, approving([exported(baked)[1] | {"note": "good"}]))
    assert "not in the ledger (1 row, from row 2)" in refused(baked, "sheet.csv", *EXPORT)
    load(baked)
    baked("reject", baked.key(LIFT), "--by", "Other")
    baked(*EXPORT)


def test_an_old_decision_does_not_pass_for_the_sheets(baked):
    key = baked.key(LIFT)
    baked("reject", key, "--by", "Test")
    baked("approve", key, "--by", "Test", "--text", "Lift's slow today.")
    save(baked, [exported(baked)[1] | {"decision": "reject"}])
    refused(baked, "sheet.csv", *EXPORT)


def test_a_workbooks_comments_and_tabs_are_work(studio):
    for change, message in (
        (lambda book: setattr(book.active["G2"], "comment", Comment("flat", "Ana")), "comments"),
        (lambda book: book.create_sheet("Ideas").append(["more slang"]), "the tab 'Ideas'"),
    ):
        studio("export", "-o", "reviews/a.xlsx", "--force")
        studio("export", "-o", "reviews/a.xlsx")
        change(book := openpyxl.load_workbook(studio.root / "reviews/a.xlsx"))
        book.save(studio.root / "reviews/a.xlsx")
        assert message in refused(studio, "reviews/a.xlsx", "export", "-o", "reviews/a.xlsx")


def test_a_judged_blind_sheet_keeps_itself_and_its_key(studio):
    command = ("eval", "--profile", "free", "--limit", "1", "--min-pass-rate", "0", "--blind")
    for _ in range(2):
        studio(*command, "blind.csv")
    studio.edit("blind.csv", ",,,\n", ",yes,yes,2\n")
    assert "judgements" in refused(studio, "blind.csv", *command, "blind.csv")
    assert "answer key of blind.csv" in refused(studio, "blind.key.json", *command, "blind.xlsx")
