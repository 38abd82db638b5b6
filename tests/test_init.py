"""`init --from` and `init --ci`."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import takewhile
from pathlib import Path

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


GH = """#!/bin/sh
case "$*" in
  *pulls*) cat "$GITHUB/pulls.json" ;;
  *artifacts*) cat "$GITHUB/artifacts.json" ;;
  "run download"*) for folder; do :; done; mkdir -p "$folder"; cp -r "$GITHUB/$3/." "$folder" ;;
esac
"""


class Runner:
    """Runs the workflow's commands, with a `gh` that answers as GitHub's REST API does. It downloads nothing."""

    def __init__(self, repository, folder):
        self.repository, self.folder, self.workflow = repository, folder, workflow_in(repository.root)
        self.artifacts, self.pulls = [], []
        (folder / "bin").mkdir(parents=True)
        voicebake = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m tests.support.fake_engine "$@"\n'
        for name, text in (("gh", GH), ("voicebake", voicebake)):
            (folder / "bin" / name).write_text(text)
            (folder / "bin" / name).chmod(0o755)

    def job(self, name, shards=(), **variables):
        """Returns the job's own checkout, and what it printed."""
        temporary = Path(tempfile.mkdtemp(dir=self.folder))
        checkout = shutil.copytree(self.repository.root, temporary / "work", ignore=shutil.ignore_patterns("cache"))
        for index, shard in enumerate(shards):
            shutil.copytree(shard, checkout / ".voicebake-shards" / str(index))
        (self.folder / "pulls.json").write_text(json.dumps(self.pulls))
        pages = [json.dumps({"artifacts": [artifact]}) for artifact in self.artifacts] or ['{"artifacts": []}']
        (self.folder / "artifacts.json").write_text("".join(pages))
        environment = os.environ | self.workflow["env"] | {"BRANCH": "trunk", "DEFAULT_BRANCH": "trunk"} | variables
        environment |= {name: temporary / name for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "RUNNER_TEMP")}
        environment |= {"GITHUB": self.folder, "GITHUB_REPOSITORY": "studio/game", "PYTHONPATH": REPOSITORY}
        environment["PATH"] = os.pathsep.join([str(self.folder / "bin"), os.environ["PATH"]])
        steps = self.workflow["jobs"][name]["steps"]
        scripts = [s["run"] for s in steps if "run" in s and not s.get("name", "").startswith(("Install", "Download"))]
        command = ["bash", "-eo", "pipefail", "-c", "\n".join(scripts)]
        return checkout, subprocess.check_output(command, cwd=checkout, env=environment, text=True)

    def upload(self, folder, branch, *, expired=False, head_repository_id=1):
        number = len(self.artifacts) + 1
        shutil.copytree(folder, self.folder / str(number))
        run = {"id": number, "repository_id": 1, "head_repository_id": head_repository_id}
        run |= {"head_branch": branch, "head_sha": f"sha-{number}"}
        self.artifacts.append({"expired": expired, "created_at": f"2026-01-{number:02}T00:00:00Z", "workflow_run": run})


@pytest.fixture
def runner(repository, tmp_path):
    if not shutil.which("jq"):
        pytest.skip("needs jq")
    return Runner(repository, tmp_path / "github")


@pytest.mark.slow
def test_the_workflows_steps_lead_to_a_release_with_an_idle_shard(repository, runner):
    assert runner.workflow["env"]["VOICEBAKE"] == URL
    shards = [runner.job("bake", SHARD=shard, SHARDS="3")[0] / "my voices/cache" for shard in "123"]
    project = repository.at(repository.root / "my voices")
    merged = runner.job("merge", shards)[0] / "voicebake-out/voicebake.db"
    assert project("merge", merged, "--json").json[0]["added"] == 2
    project.approve_all()
    assert "line:a" in (runner.job("package")[0] / "voicebake-out/voices.csv").read_text()


@pytest.mark.slow
def test_the_workflow_takes_up_the_lines_of_its_own_and_merged_branches_alone(repository, runner):
    def generated(**variables):
        return re.search(r"Generated (\d+)", runner.job("bake", SHARD="1", SHARDS="1", **variables)[1])[1]

    project = repository.at(repository.root / "my voices")
    project.bake()
    runner.upload(project.cache.parent, "feature")
    runner.upload(project.cache.parent, "trunk", head_repository_id=2)
    runner.upload(project.cache.parent, "trunk", expired=True)
    runner.pulls = [{"merged_at": None, "head": {"sha": "sha-1"}}]
    assert (generated(), generated(BRANCH="feature")) == ("2", "0")
    runner.pulls[0]["merged_at"] = "2026-01-05T00:00:00Z"
    assert generated() == "0"
    # Even if no shard hands anything in, the next artifact holds the lines.
    runner.upload(runner.job("merge")[0] / "voicebake-out", "trunk")
    runner.pulls = []
    assert generated(BRANCH="another") == "0"


def test_the_workflow_names_no_branch_and_saves_its_downloads_before_it_bakes(repository):
    workflow = workflow_in(repository.root)
    assert workflow[True]["push"]["branches"] == ["**"] and workflow[True]["schedule"]  # YAML reads `on` as true
    steps = workflow["jobs"]["bake"]["steps"]
    before = takewhile(lambda step: not step.get("run", "").startswith("voicebake bake"), steps)
    saved = [step["with"]["path"] for step in before if "cache/save" in step.get("uses", "")]
    assert saved == [".voicebake-venv", "~/.cache/voicebake/models"]


def test_a_shard_with_no_work_still_leaves_a_cache(studio):
    studio.zone.unlink()
    studio("bake", "--shard", "2/2")
    assert studio("merge", studio.cache, "--json").json[0]["added"] == 0
