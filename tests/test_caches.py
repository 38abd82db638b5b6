"""Shards, merging, pruning and repair."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.studio import CAFE, DATA, LIFT, VOICEABLE
from tests.test_release import sql
from voicebake.cache.store import FORMAT, Store, readable_rows
from voicebake.errors import InputError
from voicebake.plan.order import shard
from voicebake.system.sqlite_files import connect
from voicebake.workflows.maintenance import repair_cache


def baked_aside(studio, name, *flags):
    studio.bake(*flags)
    return studio.cache.rename(studio.root / name)


def rows(studio):
    with Store(studio.project().cache_path) as store:
        return store.load()


@pytest.mark.parametrize("count", [1, 2, 4, 7, 400])
def test_shards_split_the_work_evenly_and_once(sample, count):
    entries = sample.catalogue.all_entries
    shards = [shard(entries, index, count) for index in range(1, count + 1)]
    assert sorted(entry.key for part in shards for entry in part) == sorted(entry.key for entry in entries)
    sizes = [sum(not entry.passthrough for entry in part) for part in shards]
    assert max(sizes) - min(sizes) <= max(1, sum(sizes) / count / 4)
    assert {entry.key for entry in shard(entries[::-1], 1, count)} == {entry.key for entry in shards[0]}


def test_a_shard_keeps_an_npcs_dialogue_together(sample):
    speakers = [
        {
            e.npc.id
            for e in shard(sample.catalogue.all_entries, n, 2)
            if e.line.kind == "dialogue" and e.line.affect == "neutral" and not (e.tell or e.passthrough)
        }
        for n in (1, 2)
    ]
    assert speakers[0].isdisjoint(speakers[1])


def test_merge_order_does_not_matter(studio):
    files = [
        baked_aside(studio, f"{n}.db", *flags)
        for n, flags in enumerate((["--shard", "1/2"], ["--shard", "2/2"], ["--limit", "3"]))
    ]
    studio("merge", *files)
    expected = rows(studio)
    assert len(expected) == VOICEABLE

    @settings(max_examples=10, suppress_health_check=list(HealthCheck))
    @given(st.permutations(files + files[:1]), st.integers(1, 3))
    def merged_in_any_order(order, split):
        studio.cache.unlink()
        studio("merge", *order[:split])
        studio("merge", *order[split:])
        assert rows(studio) == expected

    merged_in_any_order()
    assert studio("merge", *files, "--json").json == [{"added": 0, "replaced": 0, "kept": VOICEABLE, "decided": 0}]


def test_merge_prefers_current_rows_and_never_overrides_a_decision(studio):
    current = baked_aside(studio, "current.db")
    studio.edit("voicebake.toml", "temperature = 0.7", "temperature = 0.1")
    studio.bake()
    studio("approve", studio.key(LIFT), "--by", "Test", "--text", "Lift's slow today.")
    studio.edit("voicebake.toml", "temperature = 0.1", "temperature = 0.7")
    assert studio("merge", current, "--json").json == [{"added": 0, "replaced": 4, "kept": 0, "decided": 1}]
    assert (studio.line(LIFT)["voiced"], studio.line(CAFE)["state"]) == ("Lift's slow today.", "pending")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "nothing was merged"),
        (lambda path: sql(path, "UPDATE entries SET candidates_json = '['"), "nothing was merged"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer voicebake"),
        (lambda path: path.write_bytes(b""), "not a voicebake cache"),
        (lambda path: path.unlink(), "there is no cache"),
    ],
)
def test_one_bad_file_stops_a_merge_with_nothing_changed(studio, damage, message):
    good, bad = baked_aside(studio, "good.db"), baked_aside(studio, "bad.db")
    damage(bad)
    assert message in studio("merge", good, bad, code=2).err
    assert not studio.cache.exists()


def test_gc_shows_first_and_leaves_the_ledger(packaged):
    packaged.edit("zones/yard.yaml", "slow today", "slow again")
    ledger = packaged.ledger.read_bytes()
    assert LIFT in packaged("gc").out
    assert len(rows(packaged)) == VOICEABLE
    assert LIFT in packaged("gc", "--yes").out
    assert len(rows(packaged)) == VOICEABLE - 1
    assert packaged.ledger.read_bytes() == ledger


def test_gc_does_not_take_a_broken_zone_for_a_deleted_one(baked):
    baked.zone.write_text("id: [")
    baked("gc", "--yes", code=2)
    assert len(sql(baked.cache, "SELECT key FROM entries")) == VOICEABLE


def test_a_newer_cache_is_left_alone(baked):
    sql(baked.cache, "PRAGMA user_version = 99")
    before = baked.cache.read_bytes()
    assert "upgrade voicebake" in baked("bake", code=2).err
    assert baked.cache.read_bytes() == before


def test_a_bake_saves_what_it_can_from_a_damaged_cache(studio):
    studio.add_lines(60)
    studio.bake()
    data = studio.cache.read_bytes()
    studio.cache.write_bytes(data[: len(data) * 3 // 4])
    assert "doctor --repair" in studio("status", code=2).err
    assert 0 < studio.bake()["generated"] < 40
    assert sql(studio.cache, "PRAGMA integrity_check") == [("ok",)]
    assert len(list(studio.cache.parent.glob("damaged-*.db"))) == 1


def test_doctor_repairs_a_cache_that_is_no_database(baked):
    baked.cache.write_bytes(b"junk" * 2000)
    baked("doctor", code=3)
    repaired = baked("doctor", "--repair").out
    assert "0 lines could be saved" in repaired and "sound" not in repaired
    assert "sound, with 0 lines" in baked("doctor").out


def spoil_page_with(path, text):
    data = bytearray(path.read_bytes())
    start = data.index(text.encode()) // 4096 * 4096
    data[start : start + 4096] = b"\xff" * 4096
    path.write_bytes(data)


@pytest.mark.parametrize("row_id", ["rowid + 25000", "rowid * 30000", "rowid + (rowid > 30) * 5000000000"])
def test_a_repair_loses_only_the_damaged_page_whatever_the_row_ids(studio, row_id):
    studio.add_lines(60)
    studio.bake()
    before = rows(studio)
    sql(studio.cache, f"UPDATE entries SET rowid = {row_id}")
    sql(studio.cache, "VACUUM")
    spoil_page_with(studio.cache, "The crate marked 25 is")
    studio("doctor", "--repair")
    after = rows(studio)
    assert len(before) - 5 <= len(after) < len(before)
    assert after.items() <= before.items()


@pytest.mark.parametrize("released", ["format-1/fixture-cache.db", "b71c6f6/cache.db"])
def test_a_damaged_cache_of_a_released_version_is_saved_and_migrated(tmp_path, released):
    path = shutil.copy(DATA / released, tmp_path / "old.db")
    with Store(path) as store:
        whole = [(row, store.prompt(row)) for row in store.load().values()]
    ((index_page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE type = 'index' AND tbl_name = 'entries'")
    with path.open("r+b") as file:
        file.seek((index_page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert whole and list(readable_rows(path)) == whole
    assert f"{len(whole)} lines could be saved" in repair_cache(path)


def test_a_row_that_a_migration_cannot_read_costs_only_itself(tmp_path):
    path = shutil.copy(DATA / "format-1/fixture-cache.db", tmp_path / "old.db")
    ((number,),) = sql(path, "SELECT count(*) FROM entries")
    sql(path, "UPDATE entries SET request = '[[' WHERE rowid = (SELECT min(rowid) FROM entries)")
    assert f"{number - 1} lines could be saved" in repair_cache(path)


def test_a_merge_remembers_that_a_later_bake_kept_a_row(baked):
    shard = shutil.copy(baked.cache, baked.root / "shard.db")
    sql(shard, "UPDATE entries SET tried_with = 'served:other'")
    baked("merge", shard)
    assert sql(baked.cache, "SELECT DISTINCT tried_with FROM entries") == [("served:other",)]


def test_a_migration_keeps_every_row_or_changes_nothing(baked, tmp_path):
    def add_column(database):
        database.table("entries").add_column("extra", str)

    def fail(database):
        raise sqlite3.OperationalError("interrupted")

    path = shutil.copy(baked.cache, tmp_path / "old.db")
    with pytest.raises(InputError):
        connect(
            path,
            replace(FORMAT, version=FORMAT.version + 2, migrations=[*FORMAT.migrations, add_column, fail]),
            create=True,
        )
    assert sql(path, "PRAGMA user_version") == [(FORMAT.version,)]
    newer = replace(FORMAT, version=FORMAT.version + 1, migrations=[*FORMAT.migrations, add_column])
    with closing(connect(path, newer)) as read:
        assert read.execute("SELECT count(*), count(extra) FROM entries").fetchone() == (VOICEABLE, 0)
    assert sql(path, "PRAGMA user_version") == [(FORMAT.version,)]
    with closing(connect(path, newer, create=True)):
        assert sql(path, "SELECT count(*), count(extra) FROM entries") == [(VOICEABLE, 0)]
