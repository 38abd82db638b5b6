import shutil
import sqlite3
import struct
from contextlib import closing

import pytest
import xxhash

from tests.support.studio import CAFE, FREIGHT, LIFT, SECRET, VOICEABLE
from voicebake.pack.reader import Pack


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def look_up(studio, text, *flags, code=0):
    return studio("lookup", studio.pack, "--zone", "yard", "--npc", "dessa", "--text", text, *flags, code=code)


def test_undecided_lines_stop_a_release_and_are_listed(baked):
    baked("approve", baked.key(LIFT), "--by", "Test")
    error = baked("package", "-o", baked.pack, code=1).err
    assert "4 hub lines undecided" in error
    assert FREIGHT in error
    assert not baked.pack.exists()


def test_an_incomplete_pack_says_so_and_ships_nothing_unapproved(baked):
    baked("approve", baked.key(LIFT), "--by", "Test", "--note", "a private note")
    baked("reject", baked.key(CAFE), "--by", "Test")
    baked("package", "-o", baked.pack, "--allow-incomplete")
    assert "incomplete, with 3 undecided" in baked("verify", baked.pack).out
    assert sql(baked.pack, "SELECT base FROM lines") == [(LIFT,)]
    for withheld in (SECRET, "spare cups", "freight was moved", "a private note", "Test"):
        assert withheld.encode() not in baked.pack.read_bytes()


def test_the_manifest_and_tell_behaviors(packaged):
    with Pack(packaged.pack) as pack:
        manifest, (tell,) = pack.manifest, pack.tell_behaviors("yard", "dessa")
    assert (manifest["format_version"], manifest["seed"], manifest["zones"], manifest["complete"]) == (
        1,
        9,
        ["yard"],
        True,
    )
    assert [(model["licence"], model["lines"]) for model in manifest["models"]] == [("Apache-2.0", VOICEABLE)]
    assert tell[3:] == ("checks surroundings repeatedly", "scans for exits", "stress")


def test_the_digest_is_as_documented(packaged):
    def field(text):
        return b"\xff" * 4 if text is None else struct.pack("<I", len(text.encode())) + text.encode()

    data = b""
    for table in ("manifest", "lines", "tell_behaviors", "bundle"):
        rows = [row for row in sql(packaged.pack, f"SELECT * FROM {table} ORDER BY 1") if row[0] != "digest"]
        data += field(table) + b"".join(field(value) for row in rows for value in row)
    assert packaged("verify", packaged.pack, "--json").json[0]["digest"] == xxhash.xxh3_128_hexdigest(data)


def test_a_fresh_clone_gives_the_same_bytes_with_no_cache(packaged, tmp_path):
    clone = packaged.at(tmp_path / "clone #1")
    shutil.copytree(packaged.root, clone.root, ignore=shutil.ignore_patterns("cache", "*.pack"))
    clone.ledger.write_text("\r\n".join(reversed(clone.ledger.read_text("utf-8").splitlines())), "utf-8")
    assert clone.finish("package", "-o", clone.pack, env={"PYTHONHASHSEED": "7"}).code == 0
    assert clone.pack.read_bytes() == packaged.pack.read_bytes()
    assert "matches the project" in clone("verify", clone.pack).out
    assert not (clone.root / "cache").exists()


def test_lookup_falls_back_from_tell_to_neutral_to_base(packaged):
    neutral, guarded = packaged.line(FREIGHT), packaged.line(FREIGHT, "guarded")
    assert look_up(packaged, FREIGHT, "--tell", "Guarded").out.strip() == guarded["voiced"]
    assert look_up(packaged, FREIGHT, "--tell", "angry").out.strip() == neutral["voiced"]
    assert look_up(packaged, SECRET, "--json").json[0] == {"text": SECRET, "source": "base", "key": None, "tell": None}
    for line, fallback in ((guarded, neutral["voiced"]), (neutral, FREIGHT)):
        assert packaged("lookup", packaged.pack, "--key", line["key"]).out.strip() == line["voiced"]
        packaged("reject", line["key"], "--by", "Test")
        packaged("package", "-o", packaged.pack)
        assert look_up(packaged, FREIGHT, "--tell", "guarded").out.strip() == fallback
        assert not packaged("lookup", packaged.pack, "--key", line["key"], code=1).out


def test_lookup_normalises_accents(packaged):
    with Pack(packaged.pack) as pack:
        assert pack.lookup("yard", "orrin", CAFE.replace("é", "e\u0301")).text == packaged.line(CAFE)["voiced"]


def test_one_text_at_two_tiers_needs_the_tier(packaged):
    packaged.edit(
        "zones/yard.yaml", "      - text: Orrin", f"      - {{text: {LIFT}, access: peer}}\n      - text: Orrin"
    )
    key = next(line["key"] for line in packaged.lines() if line["state"] == "missing")
    packaged("approve", key, "--by", "Test", "--text", "Lift's slow today.")
    packaged("package", "-o", packaged.pack)
    assert "more than once" in look_up(packaged, LIFT, code=2).err
    assert look_up(packaged, LIFT, "--access", "peer").out == "Lift's slow today.\n"


def test_a_new_error_on_approved_text_stops_packaging_until_overridden(packaged):
    before = packaged.pack.read_bytes()
    packaged.edit("cultures/setting.yaml", "terms: [god,", "terms: [hauls, god,")
    error = packaged("package", "-o", packaged.pack, "--allow-incomplete", code=1).err
    assert "adds 'hauls'" in error
    assert packaged.pack.read_bytes() == before
    key = next(line["key"] for line in packaged.lines() if line["kind"] == "behavior")
    packaged("approve", key, "--by", "Test", "--override", "it is an ordinary word")
    packaged("package", "-o", packaged.pack)


def test_secret_text_cannot_ride_in_an_edit_or_the_bundle(packaged):
    packaged("approve", packaged.key(LIFT), "--by", "Test", "--text", f"Slow lift. {SECRET}", "--override", "why not")
    packaged.edit("cultures/van-maanens-star.yaml", "The canteen is open until ten.", SECRET)
    assert packaged("package", "-o", packaged.pack, code=1).err.count("holds the secret at zones/yard.yaml") == 2


def test_a_template_that_fails_for_one_tell_stops_packaging(packaged):
    packaged.edit("prompts/recast/line.jinja", "{{ tags", "{% if tell == 'friendly' %}{{ oops }}{% endif %}{{ tags")
    assert "prompts/recast/line.jinja:4" in packaged("package", "-o", packaged.pack, code=2).err


def test_package_will_not_replace_a_source(packaged):
    assert "project's own files" in packaged("package", "-o", packaged.ledger, code=2).err
    assert len(packaged.records()) == VOICEABLE


def test_verify_sees_that_the_project_has_moved_on(packaged, tmp_path):
    packaged("reject", packaged.key(LIFT), "--by", "Test")
    assert f"no longer approved: {LIFT}" in packaged("verify", packaged.pack, code=1).err
    assert "is sound:" in packaged.at(tmp_path)("verify", packaged.pack).out


@pytest.mark.parametrize(
    ("damage", "code", "message"),
    [
        (lambda path: sql(path, "UPDATE lines SET voiced = 'Other.'"), 1, "does not match its digest"),
        (lambda path: sql(path, "UPDATE manifest SET value = '10' WHERE name = 'seed'"), 1, "its digest"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), 1, "damaged"),
        (lambda path: path.write_text("not a database, but long enough to have a header " * 9), 1, "damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 2"), 2, "upgrade voicebake"),
        (lambda path: path.unlink(), 2, "there is no pack"),
    ],
)
def test_verify_refuses_a_bad_pack(packaged, damage, code, message):
    damage(packaged.pack)
    assert message in packaged("verify", packaged.pack, code=code).err
