"""Options that several commands share, and opening the project that they name."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Context, Option

from voicebake.cli.output import notify
from voicebake.domain import member_spelt
from voicebake.errors import InputError, suggest
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.workflows.project import Project


class Report(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUNIT = "junit"
    GITHUB = "github"
    MARKDOWN = "markdown"


MODEL_VARIABLE = "VOICEBAKE_MODEL"

Choice = TypeVar("Choice", bound=StrEnum)

ProjectFolder = Annotated[
    Path | None, Option("--project", help="The folder with voicebake.toml. Default: found from here upward.")
]
Zones = Annotated[list[str] | None, Argument(metavar="[ZONE]...", help="Default: every hub.")]
Json = Annotated[bool, Option("--json", help="Print JSON Lines.")]
ReportFormat = Annotated[Report, Option("--format", help="junit, github and markdown are for CI.")]
ReportFile = Annotated[Path | None, Option("--output", "-o", help="Write the report to this file.")]
Replace = Annotated[
    bool, Option("--force", help="Replace the output file whatever it holds, unless it is a source, script or ledger.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Say what would happen, and change nothing.")]
By = Annotated[str | None, Option("--by", help="Who signs. Default: git's user.name.")]
Model = Annotated[str | None, Option("--model", help="A preset or a GGUF path. Default: voicebake.toml's.")]
Generator = Annotated[
    str | None,
    Option(
        "--model",
        envvar=MODEL_VARIABLE,
        help="A preset, a GGUF path, or a served model's name. Default: $VOICEBAKE_MODEL, or voicebake.toml's.",
    ),
]
Threads = Annotated[int | None, Option("--threads", min=1, help="Caps every thread pool. Default: the CPUs allowed.")]
GpuLayers = Annotated[int, Option("--gpu-layers", min=-1, help="Layers to offload, with a GPU build of the library.")]
Endpoint = Annotated[
    str | None,
    Option(
        "--endpoint",
        envvar="VOICEBAKE_ENDPOINT",
        help="Generate on this OpenAI-compatible server. Default: $VOICEBAKE_ENDPOINT. Key: $VOICEBAKE_API_KEY.",
    ),
]


def open_project(
    context: Context, folder: Path | None, threads: int | None = None, *, with_zones: bool = True
) -> "Project":
    cpu.claim(threads)

    from voicebake.workflows.project import Project, find_root

    return Project(find_root(folder or context.obj), notify, with_zones=with_zones)


def project_if_any(
    context: Context, folder: Path | None, threads: int | None = None, *, with_zones: bool = True
) -> "Project | None":
    """A project that is named must exist."""
    try:
        return open_project(context, folder, threads, with_zones=with_zones)
    except InputError:
        if folder or context.obj:
            raise
        return None


def project_or_sample(
    context: Context, folder: Path | None, threads: int, *, with_zones: bool = True, quietly: bool = False
) -> "Project":
    from voicebake.system.package import starter_folder
    from voicebake.workflows.project import Project

    if opened := project_if_any(context, folder, threads, with_zones=with_zones):
        return opened
    if not quietly:
        notify("There is no project here, so the sample cultures and rules apply.")
    return Project(starter_folder(), notify, with_zones=with_zones)


def choice(choices: type[Choice], spelling: str) -> Choice:
    if not (member := member_spelt(choices, spelling)):
        raise InputError(f"unknown {choices.__name__.lower()} '{spelling}'; {suggest(spelling, choices)}")
    return choices(member)
