import ast
import re

import pytest
import typer

from tests.support.studio import REPOSITORY
from voicebake.cli.commands import app

PACKAGE = REPOSITORY / "voicebake"
COMMANDS = typer.main.get_command(app).commands
PAGES = [REPOSITORY / "README.md", *(REPOSITORY / "docs").glob("*.md")]


def imports():
    for path in PACKAGE.rglob("*.py"):
        module = ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((module, prefix + alias.name) for alias in node.names)


@pytest.mark.parametrize(
    ("libraries", "homes"),
    [
        (("llama_cpp", "ctypes"), ("engine.backend",)),
        (("typer", "rich", "textual"), ("cli.",)),
        (("sqlite3", "sqlite_utils"), ("system.sqlite_files", "cache.store", "runtime.store", "pack.")),
    ],
)
def test_libraries_stay_in_their_homes(libraries, homes):
    users = {module for module, name in imports() if name.split(".")[0] in libraries}
    assert users
    assert not [module for module in users if not module.startswith(homes)]


def imported_by(studio, *arguments):
    run = studio.finish(*arguments, module="voicebake", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert run.code == 0, run.err[-500:]
    return {line.rpartition("|")[2].strip() for line in run.err.splitlines()}


def test_help_is_light(studio):
    assert imported_by(studio, "--help").isdisjoint(
        {"llama_cpp", "numpy", "pydantic", "jinja2", "textual", "chardet", "ftfy", "tenacity"}
    )


@pytest.mark.parametrize(
    "command",
    [
        "lint",
        "plan",
        "status",
        "bake",
        "merge cache/voicebake.db",
        "package -o p",
        "verify voices.pack",
        "lookup voices.pack --zone a --npc b --text c",
    ],
)
def test_only_generating_needs_the_inference_library(packaged, command):
    assert "llama_cpp" not in imported_by(packaged, *command.split())


def test_status_opens_the_cache_without_numpy(baked):
    imported = imported_by(baked, "status")
    assert "sqlite_utils.db" in imported
    assert not [name for name in imported if name.startswith("numpy.")]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_and_docs(name):
    assert COMMANDS[name].help
    assert re.search(rf"^\| `{name}\b", (REPOSITORY / "docs/commands.md").read_text("utf-8"), re.M)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_use_real_flags_and_links(page):
    text = page.read_text("utf-8")
    for name, rest in re.findall(r"(?:^|`)voicebake ([a-z]+)([^`\n]*)", text, re.M):
        if name in COMMANDS:
            flags = {
                flag for parameter in COMMANDS[name].params for flag in (*parameter.opts, *parameter.secondary_opts)
            }
            assert set(re.findall(r"(?<= )--?[a-z][\w-]*", rest)) <= flags, name
    assert [link for link in re.findall(r"\]\(([^)#:]+)[)#]", text) if not (page.parent / link).exists()] == []
