"""`init`, `schema`, `models` and `doctor`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Exit, Option

from voicebake.cli import options
from voicebake.cli.output import deliver, notify, say, say_json, table
from voicebake.errors import InputError, MachineError
from voicebake.system import cpu


def init(folder: Annotated[Path, Argument(metavar="DIR", help="Created if absent.")]) -> None:
    """Start a project with templates, cultures and sample zones."""
    from voicebake.workflows.starter import init_project

    say(f"Wrote {len(init_project(folder))} files to {folder}.")
    say(f"Next: cd {folder} && voicebake zone sova-transit")


def schema(
    kind: Annotated[Literal["zone", "culture", "setting"], Argument(help="Which kind of file.")] = "zone",
) -> None:
    """Print the JSON Schema of a source file, for editors."""
    from voicebake.workflows.starter import json_schema

    print(json_schema(kind), end="")


def models(
    context: Context,
    action: Annotated[Literal["list", "pull"], Argument(help="`pull` downloads.")] = "list",
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Default: what the project uses.")] = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """List the model presets, or download them.

    \b
    voicebake models pull smollm2-1.7b entailment
    """
    threads = cpu.claim(threads)

    from voicebake.engine.factory import ensure_model
    from voicebake.models import entailment, presets

    if action == "pull":
        opened = options.project_if_any(context, project, threads)
        if not names and not opened:
            raise InputError("name a model from `voicebake models`, or run this in a project")
        for name in names or (
            [opened.config.model, *["entailment"] * opened.config.checks.entailment] if opened else []
        ):
            if name == "entailment":
                say(f"{name}: {entailment.ensure_entailment(notify)}")
            else:
                model = presets.resolve_model(name, opened.root if opened and not names else Path())
                say(f"{name}: {ensure_model(model, threads, notify)}")
        return
    known = [(p.name, p.gigabytes, p.licence, p.path) for p in presets.PRESETS.values()]
    known.append(("entailment", entailment.GIGABYTES, entailment.LICENCE, entailment.entailment_folder()))
    if as_json:
        for name, size, licence, path in known:
            say_json({"name": name, "gigabytes": size, "licence": licence, "path": str(path), "present": path.exists()})
        return
    rows = [(name, size, licence, "yes" if path.exists() else "no") for name, size, licence, path in known]
    deliver([*table([("name", "GB", "licence", "downloaded"), *rows]), f"Kept in {presets.model_folder()}"], None)


def doctor(
    context: Context,
    repair: Annotated[bool, Option("--repair", help="Save what can be saved from a damaged cache.")] = False,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Diagnose threads, memory, the library, models and the cache."""
    opened = options.project_if_any(context, project)

    from voicebake.workflows.doctor import diagnose

    results = list(diagnose(opened, repair=repair))
    if as_json:
        for result in results:
            say_json(result._asdict())
    else:
        deliver(table(results), None)
    if any(result.level == "error" for result in results):
        raise Exit(MachineError.exit_code)
