import errno
import os
import random
import resource
import signal
import time
from pathlib import Path

import pytest

from tests.support.studio import LIFT, VOICEABLE
from tests.test_release import sql
from tests.test_sheets import approving, save
from voicebake.cache.store import Store
from voicebake.system.tables import read_table

pytestmark = pytest.mark.slow
SLOWLY = {"FAKE_SECONDS": "0.02"}


def stored_keys(studio):
    if not studio.cache.exists():
        return set()
    assert sql(studio.cache, "PRAGMA integrity_check") == [("ok",)]
    with Store(studio.project().cache_path) as store:
        return set(store.load())


def wait_for_a_line(process):
    assert any(line.startswith("1/") for line in process.stderr)


def approve_in_a_sheet(studio):
    studio("export", "big", "-o", "sheet.csv")
    save(studio, approving([row.cells for row in read_table(studio.root / "sheet.csv", ("key", "voiced", "stamp"))]))


def kill_at_random(studio, command, times, reset, check):
    """Half of the moments are spread over the whole run, and half over its end, where the writing is."""
    reset()
    started = time.monotonic()
    assert studio.finish(*command).code == 0
    seconds, moments = time.monotonic() - started, random.Random(command[0])
    for turn in range(times):
        reset()
        with studio.start(*command) as process:
            time.sleep(seconds * moments.uniform(0.7 * (turn % 2), 1))
            process.kill()
        check()
    assert studio.finish(*command).code == 0


def test_kill_9_at_fifty_moments(studio):
    lines = 120
    studio.add_lines(lines)
    kept = set()

    def bake_lost_nothing():
        assert kept <= stored_keys(studio)
        kept.update(stored_keys(studio))

    def start_over_if_done():
        if len(stored_keys(studio)) == lines + VOICEABLE:
            studio.cache.unlink()
            kept.clear()

    kill_at_random(studio, ["bake"], 14, start_over_if_done, bake_lost_nothing)
    shard = studio.cache.rename(studio.root / "shard.db")

    def merged_all_or_nothing():
        assert len(stored_keys(studio)) in (0, lines + VOICEABLE)

    kill_at_random(studio, ["merge", shard], 12, lambda: studio.cache.unlink(missing_ok=True), merged_all_or_nothing)

    approve_in_a_sheet(studio)

    def imported_all_or_nothing():
        assert sum(line["state"] == "approved" for line in studio.lines()) in (0, lines)

    command = ["import", "sheet.csv", "--by", "Test"]
    kill_at_random(studio, command, 12, lambda: [path.unlink() for path in studio.ledgers], imported_all_or_nothing)

    command = ["package", "-o", studio.pack, "--allow-incomplete"]
    studio(*command)
    kill_at_random(studio, command, 12, lambda: None, lambda: studio("verify", studio.pack))
    assert not list(studio.root.rglob("*.part"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_bake_carries_on(studio, number):
    studio.add_lines(100)
    with studio.start("bake", env=SLOWLY) as process:
        wait_for_a_line(process)
        process.send_signal(number)
        error = process.stderr.read()
    assert process.returncode == 130
    assert "run the command again" in error
    assert "Traceback" not in error
    done = len(stored_keys(studio))
    assert 0 < done == studio.bake()["cached"] < 100


def limited_to(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def test_a_full_disk_loses_nothing(studio):
    studio.add_lines(100)
    run = studio.finish("bake", **limited_to(60_000))
    assert (run.code, "free some space" in run.err) == (3, True)
    assert 0 < len(stored_keys(studio)) == studio.bake()["cached"]

    studio("approve", studio.key("The crate marked 0 is in the store."), "--by", "Test")
    studio("package", "-o", studio.pack, "--allow-incomplete")
    approve_in_a_sheet(studio)
    before = [path.read_bytes() for path in (studio.pack, *studio.ledgers)]
    for command in (["import", "sheet.csv", "--by", "Test"], ["package", "-o", studio.pack, "--allow-incomplete"]):
        run = studio.finish(*command, **limited_to(9_000))
        assert (run.code, "free some disk space" in run.err) == (3, True)
    assert [path.read_bytes() for path in (studio.pack, *studio.ledgers)] == before


def test_a_read_only_folder_is_explained(baked, monkeypatch):
    def refuse(path, *_):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS), str(path))

    key = baked.key(LIFT)
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert (
        ".jsonl: Read-only file system; make it and its folder writable"
        in baked("approve", key, "--by", "T", code=3).err
    )


def test_two_bakes_and_reviewers_at_once(baked):
    baked.add_lines(80)
    keys = [line["key"] for line in baked.lines() if line["state"] == "pending"]
    processes = [baked.start("zone", "big", env=SLOWLY) for _ in range(2)]
    processes += [baked.start("approve", key, "--by", "Test") for key in keys]
    assert [(process.communicate()[1].count("error"), process.returncode) for process in processes] == [(0, 0)] * 7
    assert len(stored_keys(baked)) == 80 + VOICEABLE
    assert sorted(record["key"] for record in baked.records()) == sorted(keys)


def test_a_closed_pipe_is_no_error(studio):
    studio.add_lines(2000)
    with studio.start("plan", "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""
