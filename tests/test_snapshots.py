"""Baked zones that are kept in git."""

import pytest

from tests.support.studio import REPOSITORY
from tests.test_release import sql
from voicebake.engine.factory import EngineOptions
from voicebake.workflows.project import Project
from voicebake.workflows.snapshot import snapshot

FIRST, SECOND = "The crate marked 0 is in the store.", "The crate marked 1 is in the store."
FILE = "cache/zones/big.db"


@pytest.fixture
def shared(studio):
    studio.add_lines(3)
    studio.bake()
    studio("snapshot")
    studio.commit()
    return studio


@pytest.fixture
def clone(shared, tmp_path):
    shared.git("clone", ".", tmp_path / "clone")
    return shared.at(tmp_path / "clone")


def test_a_clone_has_every_line_and_bakes_none_again(shared, clone):
    assert not clone.cache.exists()
    assert clone.lines() == shared.lines()
    assert clone("show", clone.key(FIRST)).out == shared("show", shared.key(FIRST)).out
    assert clone.bake()["generated"] == 0
    clone.approve_all()
    assert clone.line(FIRST)["state"] == "approved"


def test_an_edit_bakes_one_line_and_leaves_the_tree_clean(clone):
    clone.edit("zones/big.yaml", FIRST, "The crate is in the shed.")
    clone.commit()
    assert clone.bake()["generated"] == 1
    assert clone.git("status", "--porcelain") == ""
    assert "big" in clone("snapshot", "--check", code=1).err
    clone("snapshot")
    assert clone.git("status", "--porcelain") == f"M {FILE}"
    assert FIRST.encode() not in (clone.root / FILE).read_bytes()
    clone("snapshot", "--check")


def test_writing_the_same_lines_again_changes_no_file(clone):
    assert not any(zone["changed"] for zone in clone("snapshot", "--json").json)
    assert clone.git("status", "--porcelain") == ""


def test_the_working_cache_comes_first_unless_it_is_stale(shared, clone):
    clone.bake("--force", "--model", "smollm2-360m")
    assert clone.line(FIRST)["model"].startswith("smollm2-360m")
    shared.edit("zones/big.yaml", "name: Hand0", "name: Hand0\n    mood: weary")
    shared.bake()
    shared("snapshot")
    shared.commit()
    clone.git("pull")
    assert clone.line(FIRST) == shared.line(FIRST)
    assert clone.line(FIRST)["state"] == "pending"


def test_a_retake_of_a_committed_line_is_baked_once(clone):
    clone("reject", clone.key(FIRST), "--retake", "--by", "Test")
    assert [clone.bake()["generated"] for _ in range(2)] == [1, 0]


def test_new_rules_are_applied_once_and_change_no_committed_file(clone):
    clone.edit("voicebake.toml", '"epistemic.swap" = "warning"', '"epistemic.swap" = "error"')
    assert clone.bake()["generated"] == 0
    assert clone.git("status", "--porcelain") == "M voicebake.toml"
    assert (FIRST,) in sql(clone.cache, "SELECT base FROM entries")


def test_a_file_holds_no_secret_stale_row_prompt_or_path(shared):
    shared.edit("zones/big.yaml", f"- {FIRST}", f"- {{text: {FIRST}, trust: secret}}")
    shared.edit("zones/big.yaml", f"- {SECOND}", f"- {{text: {SECOND}, direction: slowly}}")
    (zone,) = shared("snapshot", "big", "--json").json
    assert (zone["lines"], zone["unbaked"]) == (1, 1)
    content = (shared.root / FILE).read_bytes()
    assert [
        text for text in ("marked 0", "marked 1", "working-class", str(shared.root)) if text.encode() in content
    ] == []


def test_the_file_of_a_zone_that_is_gone_is_deleted(shared):
    (shared.root / "zones" / "big.yaml").unlink()
    assert "deleted" in shared("snapshot").out
    assert not (shared.root / FILE).exists()


@pytest.mark.parametrize("content", [b"version https://git-lfs.github.com/spec/v1\n" * 4, b""])
def test_a_damaged_file_is_named_and_left_alone(clone, content):
    (clone.root / FILE).write_bytes(content)
    assert "big.db" in clone("bake", code=2).err
    assert (clone.root / FILE).read_bytes() == content


def test_a_project_that_ignored_the_whole_cache_can_commit_one(baked):
    (baked.root / ".gitignore").write_text("*.pack\n/cache/\n")
    baked("snapshot")
    baked.commit()
    assert baked.git("ls-files", "cache") == "cache/zones/yard.db"


def test_the_sample_hub_is_committed_and_current(tmp_path):
    """To mend it: voicebake zone sova-transit && voicebake snapshot sova-transit"""
    project = Project(REPOSITORY)
    project.cache_path = tmp_path / "empty.db"
    (zone,) = snapshot(project, ["sova-transit"], 1, write=False)
    assert zone.lines > 200
    assert (zone.changed, zone.unbaked) == (False, 0)
    default = EngineOptions().identity(project.config.model, project.root, project.config.profile)
    assert {row.tried_with or row.model for row in project.snapshots.load(zone.zone).values()} == {default}
