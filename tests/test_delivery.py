"""The wheel, and the CI workflow."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest
import yaml

from tests.support.studio import REPOSITORY, VOICEABLE

WORKFLOW = REPOSITORY / ".github/workflows/voices.yml"
pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.model
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_outside_the_checkout(tmp_path, small_model, source):
    copy, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        REPOSITORY, copy, ignore=shutil.ignore_patterns(".venv", ".git", ".*_cache", "build", "tests", "target", "*.kv")
    )
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, copy)
        (target,) = tmp_path.glob("*.whl")
    else:
        for command in ("init", "add .", "-c user.name=Test -c user.email=test@example.invalid commit -m Copy"):
            run("git", *command.split(), cwd=copy)
        target = f"git+{copy.as_uri()}"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        site,
        target,
    )
    shutil.rmtree(copy)
    # -S leaves out the editable install, so only the installed copy can answer.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("purelib")])}

    def voicebake(*arguments, cwd):
        return run(sys.executable, "-S", site / "bin/voicebake", *arguments, cwd=cwd, env=environment)

    voicebake("init", "game", cwd=tmp_path)
    baked = voicebake("zone", "sova-transit", "--model", "smollm2-135m", "--limit", "1", cwd=tmp_path / "game")
    assert "Generated 1 line" in baked
    assert "Wrote 275 lines" in voicebake("export", "sova-transit", "-o", "page.html", cwd=tmp_path / "game")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflow_is_clean_under_actionlint():
    assert run("actionlint", WORKFLOW, cwd=REPOSITORY) == ""


@pytest.mark.model
def test_the_workflows_commands_lead_from_two_shards_to_a_verified_pack(real_studio, small_model, tmp_path):
    jobs, summary = yaml.safe_load(WORKFLOW.read_text())["jobs"], tmp_path / "summary.md"

    def job(name, files=(), **variables):
        """Runs a job's commands in a checkout of its own, which also gets these downloaded files."""
        folder = shutil.copytree(
            real_studio.root, tmp_path / f"{name}{variables.get('SHARD', '')}", ignore=shutil.ignore_patterns("cache")
        )
        for index, file in enumerate(files):
            (folder / "shards" / str(index)).mkdir(parents=True)
            shutil.copy(file, folder / "shards" / str(index))
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
        environment = os.environ | variables | {"PATH": path, "GITHUB_STEP_SUMMARY": str(summary)}
        for step in jobs[name]["steps"]:
            run("bash", "-eo", "pipefail", "-c", step.get("run", ""), cwd=folder, env=environment)
        return folder

    job("lint")
    shards = [
        job("bake", SHARD=str(n), SHARDS="2") / "cache/voicebake.db"
        for n in jobs["bake"]["strategy"]["matrix"]["shard"]
    ]
    merged = job("merge", shards)
    assert "| yard | 0 | 0 |" in summary.read_text()
    assert real_studio("merge", merged / "out/voicebake.db", "--json").json[0]["added"] == VOICEABLE
    real_studio.approve_all()
    for line in real_studio("status", "--state", "failed", "--json").json:
        real_studio("reject", line["key"], "--by", "Test")
    assert "matches the project" in real_studio("verify", job("package") / "voices.pack").out
