"""The wheel, and the CI workflow."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.studio import REPOSITORY
from voicebake.workflows.ci_workflow import render_workflow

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


def test_the_workflow_is_the_one_that_init_writes():
    assert WORKFLOW.read_text() == render_workflow(".", ".", has_scripts=False), "run `make workflow`"
