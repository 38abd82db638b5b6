"""What Windows does differently, as far as Linux can imitate it."""

import errno
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import psutil
import pytest

from tests.support.studio import LIFT
from tests.test_prevoice import playing
from voicebake.pack.reader import Pack
from voicebake.runtime import worker_process
from voicebake.system.sqlite_files import immutable_uri

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the imitations are Linux's")


def test_no_library_finds_the_protocols_pipe_on_stdin(packaged):
    """On Windows, numpy's DLL would wait there for a read by another thread to end."""
    with playing(packaged) as game:
        game.get(LIFT)
        assert game.drain()["voiced"] == 1
        (worker,) = game.workers()
        assert [Path(f"/proc/{pid}/fd/0").readlink() for pid in (game.process.pid, worker.pid)] == [
            Path(os.devnull)
        ] * 2


def test_pause_and_unloading_reach_the_model_behind_a_launcher(packaged):
    with playing(packaged, env={"FAKE_SECONDS": "0.05", "FAKE_LAUNCHER": "1"}) as game:
        game.enqueue("far", 20)
        game.until(lambda status: status["voiced"])
        (launcher,) = game.workers()
        (model,) = launcher.children()
        game.ask("pause")
        game.until(lambda _: model.status() == psutil.STATUS_STOPPED)
        game.ask("resume")
        assert game.drain()["voiced"] == 20
        game.ask("pause")
    _, left = psutil.wait_procs([model], timeout=1)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in left)


def test_one_resume_undoes_any_number_of_pauses(monkeypatch):
    """Windows counts suspensions."""
    suspensions = []
    monkeypatch.setattr(psutil.Process, "suspend", lambda process: suspensions.append(process.pid))
    monkeypatch.setattr(psutil.Process, "resume", lambda process: suspensions.remove(process.pid))
    monkeypatch.setattr(worker_process, "COMMAND", ("sleep", "60"))
    worker = worker_process.WorkerProcess("setup", lambda *_: None)
    try:
        worker.freeze(True)
        worker.freeze(True)
        assert len(suspensions) == 1
        worker.freeze(False)
        assert suspensions == []
    finally:
        worker.stop()
        worker.wait()


@pytest.mark.parametrize(
    "spelling", [r"\\studio\game\voices.pack", r"\\?\UNC\studio\game\v.pack", r"C:\é 50% #1\v.pack"]
)
def test_sqlite_is_given_a_windows_path_as_it_is_spelt(packaged, spelling):
    """Here the whole path is one file's name, in the working folder."""
    packaged.pack.rename(packaged.root / spelling)
    with closing(sqlite3.connect(immutable_uri(PureWindowsPath(spelling)), uri=True)) as connection:
        assert ("seed",) in connection.execute("SELECT name FROM manifest").fetchall()


def test_a_pack_opens_by_a_path_that_begins_with_two_slashes(packaged):
    with Pack(f"/{packaged.pack}") as pack:
        assert pack.manifest["seed"] == 9


@pytest.fixture
def hold(monkeypatch):
    """Excel lets nobody replace the file that it has open, and on some drives lets nobody read it."""

    def holding(sheet, *, readable):
        replace, open_ = Path.replace, Path.open

        def refuse(path):
            if Path(path).absolute() == sheet:
                raise PermissionError(errno.EACCES, "Access is denied", str(path))

        monkeypatch.setattr(Path, "replace", lambda path, target: refuse(target) or replace(path, target))
        if not readable:
            monkeypatch.setattr(Path, "open", lambda path, *a, **k: refuse(path) or open_(path, *a, **k))

    return holding


@pytest.mark.parametrize("name", ["sheet.xlsx", "sheet.csv"])
def test_exporting_over_a_sheet_that_is_open_in_excel_says_so(baked, hold, name):
    baked("export", "-o", name)
    before, files = (baked.root / name).read_bytes(), set(baked.root.iterdir())
    hold(baked.root / name, readable=True)
    assert f"{name}: the file is open in Excel" in baked("export", "-o", name, code=3).err
    assert ((baked.root / name).read_bytes(), set(baked.root.iterdir())) == (before, files)


@pytest.mark.parametrize("command", ["import sheet.xlsx --by Test", "export -o sheet.xlsx"])
def test_reading_a_sheet_that_is_open_in_excel_says_so(baked, hold, command):
    baked("export", "-o", "sheet.xlsx")
    hold(baked.root / "sheet.xlsx", readable=False)
    error = baked(*command.split(), code=2).err
    assert "sheet.xlsx: the file is open in Excel" in error
    assert "--force" not in error


def test_a_script_that_is_open_in_excel_is_one_of_lints_problems(studio, hold):
    hold(studio.script("barks.csv", f"id,speaker,text\n1,Will,{LIFT}\n"), readable=False)
    problems = studio("lint", "--json", code=1).json
    assert [p["file"] for p in problems if "open in Excel" in p["message"]] == ["game/barks.csv"]
