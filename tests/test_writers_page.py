"""A writer's job, with the sheet, the files and the commands of docs/writers.md."""

import re
import shlex
import signal

import openpyxl
import pytest

from tests.support.studio import REPOSITORY, Studio
from tests.test_line_ids import rows_in

PAGE = (REPOSITORY / "docs/writers.md").read_text("utf-8")
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)
EDIT = "Gate's closed until dawn."


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch, engine):
    """A folder that holds only the page's sheet."""
    header, _, *rows = re.search(r"(?:^\|.*\n)+", PAGE, re.M)[0].splitlines()
    book = openpyxl.Workbook()
    for row in (header, *rows):
        book.active.append([cell.strip() or None for cell in row.strip("|").split("|")])
    book.save(tmp_path / "lines.xlsx")
    return Studio(tmp_path, capsys, monkeypatch)


def follow(desk, review):
    """Saves each of the page's files and runs each command, except that `review` stands in for the reviewer."""
    for language, block in BLOCKS:
        if language == "yaml":
            folder, name = "zones" if "npcs:" in block else "cultures", block.split()[1]
            assert f"`{folder}/{name}.yaml`" in PAGE
            (desk.root / folder / f"{name}.yaml").write_text(block, "utf-8")
            continue
        for program, *arguments in map(shlex.split, block.splitlines()):
            if program == "cd":
                desk = desk.at(desk.root / arguments[0])
                desk.edit("voicebake.toml", "entailment = true", "entailment = false")
            elif arguments[0] == "review":
                review(desk, arguments)
            else:
                assert "warning" not in desk(*arguments).err
    return desk


def test_the_page_leads_from_a_sheet_to_a_table_and_a_script(desk, open_tab):
    def review(project, arguments):
        with project.start(*arguments, "--no-open") as server:
            try:
                tab = open_tab(server.stdout.readline().strip())
                tab.find("gate")
                tab.enter("e", EDIT)
                tab.shows("#message", "Approved")
                tab.find("credit")
                tab.press("r")
                tab.shows("#message", "Rejected")
            finally:
                server.send_signal(signal.SIGINT)

    voices = follow(desk, review).root
    assert rows_in(voices / "voices.csv") == [("gate_1", "", EDIT)]
    header, *rows = openpyxl.load_workbook(voices / "recording.xlsx").active.values
    assert [(row[header.index("final")], row[header.index("signed off")]) for row in rows] == [
        (EDIT, "yes"),
        ("I let the raiders in myself.", "not needed"),
        ("What happened here?", "not needed"),
        ("I don't give credit to strangers.", "rejected"),
    ]
