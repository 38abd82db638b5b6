"""`init --from` and `init --ci`."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig

import pytest
import yaml

from tests.support.studio import LIFT, REPOSITORY, Studio
from tests.test_scripts import CSV, PO, XLSX, node

URL = "git+https://example.invalid/voicebake@v0.2.0"
WHEEL = "voicebake-0.3.0-py3-none-any.whl"


@pytest.fixture
def here(tmp_path, capsys, monkeypatch):
    (tmp_path / "game").mkdir()
    return Studio(tmp_path / "game", capsys, monkeypatch)


def write(here, **files):
    for name, content in files.items():
        (here.root / name.replace("_", ".")).write_bytes(content.encode() if isinstance(content, str) else content)


def zone_in(folder):
    (path,) = (folder / "zones").iterdir()
    return yaml.safe_load(path.read_text("utf-8"))


def test_a_zone_is_written_for_the_cast_that_is_found(here):
    yarn = node(
        "D’Arvo: Go on. #line:1", "NO: Stop. #line:2", "{$player}: Hello.", "The sign says: keep out.", "-> Ghost: Boo."
    )
    write(here, a_csv=CSV.replace("line:", "a:").replace("hope", "HOPE"), b_yarn=yarn, c_po=PO.replace("hope", "Hope"))
    assert "4 NPCs with 8 lines" in here("init", "voices", "--from", "a.csv", "b.yarn", "*.po").out
    zone = zone_in(here.root / "voices")
    assert zone["scripts"] == ["../a.csv", "../b.yarn", "../c.po"]
    assert [tuple(npc.values()) for npc in zone["npcs"]] == [
        ("will", "Will"),
        ("hope", "Hope"),
        ("darvo", "D’Arvo"),
        ("no", "NO"),
    ]
    assert here.at(here.root / "voices")("lint", "--strict").out == "No problems.\n"


@pytest.mark.parametrize(
    ("content", "flags"),
    [
        (f"keys,en,de\nlift,{LIFT},Nein.\n", []),
        (f",en\nlift,{LIFT}\n", []),
        (f"Key,Id,Shared Comments,English(en),English(en) Comments\nlift,4711,,{LIFT},\n", []),
        (f"Line ID;Character;Dialogue\nlift;Will;{LIFT}\n", []),
        (f"ref,words\nlift,{LIFT}\n", ["--column", "id=ref", "--column", "text=words"]),
    ],
    ids=["godot", "godot without a heading", "unity", "a writer's", "unusual"],
)
def test_columns_are_recognised(here, content, flags):
    write(here, barks_csv=content)
    here("init", "--from", "barks.csv", "--speaker", "Will", *flags)
    assert [(line["zone"], line["id"], line["npc"], line["base"]) for line in here.lines()] == [
        ("barks", "lift", "will", LIFT)
    ]


def test_a_file_without_speakers_says_what_to_do(here):
    write(here, a_csv=f"keys,en\nlift,{LIFT}\n", b_xlsx=XLSX)
    assert "a.csv:2:1: warning: no speaker" in here("init", "--from", "a.csv", "b.xlsx").err
    assert [problem["code"] for problem in here("lint", "--json").json] == ["no-speaker"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name one folder"),
        ("p --from gone.csv", "no script is at gone.csv"),
        ("p --from a.csv", "no row names the column 'text'"),
        ("p --from a.csv --column txet=b", "did you mean 'text'"),
        ("p --speaker Will", "--from"),
        ("p --ci github", "--install-from"),
        ("p --ci github --install-from voicebake", "neither a URL nor"),
        ("p --ci github --install-from git@example.invalid:a/voicebake.git", "not pinned"),
        ("p --ci github --install-from https://example.invalid/voicebake@main", "not pinned"),
        ("p --ci github --install-from https://me:word@example.invalid/voicebake@v1", "password"),
    ],
)
def test_a_refusal_writes_nothing(here, arguments, message):
    write(here, a_csv="a,b\n1,2\n")
    assert message in here("init", *arguments.split(), code=2).err
    assert [path.name for path in here.root.iterdir()] == ["a.csv"]


def workflow_in(folder):
    return yaml.safe_load((folder / ".github/workflows/voices.yml").read_text())


def test_a_project_that_exists_gets_only_a_workflow_with_its_wheel(studio, tmp_path):
    (tmp_path / WHEEL).write_bytes(b"a wheel")
    studio("init", "--ci", "github", "--install-from", tmp_path / WHEEL)
    assert (studio.root / workflow_in(studio.root)["env"]["VOICEBAKE"]).read_bytes() == b"a wheel"
    assert [path.name for path in (studio.root / "zones").iterdir()] == ["yard.yaml"]
    assert "already exists" in studio("init", "--ci", "github", "--install-from", URL, code=2).err


@pytest.fixture
def repository(here, engine):
    """With the project in a folder below the top."""
    write(here, a_csv=CSV)
    here.git("init")
    here("init", "my voices", "--from", "a.csv", "--ci", "github", "--install-from", URL.removeprefix("git+"))
    here.edit("my voices/voicebake.toml", "entailment = true", "entailment = false")
    return here


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflow_is_clean_under_actionlint(repository):
    run = subprocess.run(["actionlint"], cwd=repository.root, capture_output=True, text=True)
    assert (run.returncode, run.stdout + run.stderr) == (0, "")


@pytest.mark.slow
def test_the_workflows_steps_lead_to_a_release_with_an_idle_shard(repository, tmp_path):
    workflow, program = workflow_in(repository.root), tmp_path / "bin/voicebake"
    assert workflow["env"]["VOICEBAKE"] == URL
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m tests.support.fake_engine "$@"\n')
    program.chmod(0o755)
    runner = {name: str(tmp_path / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    runner |= {"PATH": os.pathsep.join([str(program.parent), sysconfig.get_path("scripts"), os.environ["PATH"]])}

    def job(name, artifacts=(), **variables):
        """In a checkout of its own. Installing needs the network, so that step is left out."""
        ignored = shutil.ignore_patterns("cache")
        folder = shutil.copytree(repository.root, tmp_path / f"{name}{variables.get('SHARD', '')}", ignore=ignored)
        for index, artifact in enumerate(artifacts):
            shutil.copytree(artifact, folder / ".voicebake-shards" / str(index))
        environment = os.environ | workflow["env"] | runner | variables | {"PYTHONPATH": str(REPOSITORY)}
        for step in workflow["jobs"][name]["steps"]:
            if "run" in step and not step.get("name", "").startswith("Install"):
                subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], cwd=folder, env=environment, check=True)
        return folder

    shards = [job("bake", SHARD=shard, SHARDS="3") / "my voices/cache" for shard in "123"]
    project = repository.at(repository.root / "my voices")
    assert project("merge", job("merge", shards) / "voicebake-out/voicebake.db", "--json").json[0]["added"] == 2
    project.approve_all()
    assert "line:a" in (job("package") / "voicebake-out/voices.csv").read_text()


def test_a_shard_with_no_work_still_leaves_a_cache(studio):
    studio.zone.unlink()
    studio("bake", "--shard", "2/2")
    assert studio("merge", studio.cache, "--json").json[0]["added"] == 0
