"""`init`, `schema`, `models` and `doctor`."""

import shlex
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Exit, Option

from voicebake.cli import options
from voicebake.cli.output import deliver, notify, say, say_json, table
from voicebake.errors import InputError, MachineError
from voicebake.language.text import counted
from voicebake.system import cpu


def init(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="DIR", help="Created if absent. Default with --blank, --from or --ci: here."),
    ] = None,
    scripts: Annotated[
        list[Path] | None,
        Option("--from", metavar="FILE...", help="CSV, XLSX, PO or Yarn files to make a zone of, in place of samples."),
    ] = None,
    blank: Annotated[bool, Option("--blank", help="Start your own world, with no samples.")] = False,
    speaker: Annotated[
        str | None, Option("--speaker", help="With --from: who speaks in a file with no speakers.")
    ] = None,
    columns: Annotated[
        list[str] | None, Option("--column", metavar="FIELD=NAME", help="With --from: the column that holds a field.")
    ] = None,
    ci: Annotated[
        Literal["github"] | None, Option("--ci", help="Write a workflow, also for a project that exists.")
    ] = None,
    source: Annotated[
        str | None,
        Option("--install-from", metavar="URL|WHEEL", help="With --ci: a git URL that ends in @TAG, or a wheel."),
    ] = None,
) -> None:
    """Start a project, from sample zones, from nothing or from your game's files.

    \b
    voicebake init my-game
    voicebake init my-game --blank
    voicebake init voices --from game/barks.csv game/*.yarn
    voicebake init voices --ci github --install-from git+https://example.com/you/voicebake@v0.2.0
    """
    folder, scripts = _folder_and_scripts(paths or [], scripts or [], may_be_here=bool(blank or scripts or ci))
    if (speaker or columns) and not scripts:
        raise InputError("--speaker and --column say how to read scripts; name those with --from")
    if bool(ci) != bool(source):
        raise InputError(
            "--ci github and --install-from go together: voicebake is on no package index, so the workflow needs "
            "a git URL that ends in @TAG or @COMMIT, or a wheel"
        )

    from voicebake.sources.config import CONFIG_NAME
    from voicebake.workflows.ci_workflow import Workflow
    from voicebake.workflows.starter import BLANK_CULTURE, init_project
    from voicebake.workflows.zone_draft import draft_zone

    # Whatever can be refused is, before anything is written.
    workflow = Workflow(folder, source) if source else None
    draft = draft_zone(folder, scripts, speaker, columns or []) if scripts else None
    is_new = blank or draft or not (workflow and (folder / CONFIG_NAME).is_file())
    is_here = folder == Path()
    if is_new:
        written = init_project(folder, {draft.file: draft.text} if draft else None, blank=blank)
        say(f"Wrote {len(written)} files to {folder.resolve() if is_here else folder}.")
    if draft:
        for warning in draft.warnings:
            notify(warning)
        cast = f"{counted(draft.npcs, 'NPC')} with {counted(draft.lines, 'line')}"
        say(f"zones/{draft.file} has {cast}. Move the player to its ignore_speakers.")
    elif blank:
        say("Put your lines in zones/, as the README.md there shows.")
    if draft or blank:
        say(f"Say how your people talk in cultures/{BLANK_CULTURE}.yaml. cultures/setting.yaml forbids nothing yet.")
    if workflow:
        say(f"Wrote the workflow. Commit {' and '.join(map(str, workflow.write(notify)))}.")
    if is_new:
        step = "voicebake lint && voicebake bake --limit 20" if draft or blank else "voicebake zone sova-transit"
        say(f"Next: {step}" if is_here else f"Next: cd {shlex.quote(str(folder))} && {step}")


def _folder_and_scripts(paths: list[Path], scripts: list[Path], *, may_be_here: bool) -> tuple[Path, list[Path]]:
    """An option takes one value, so the rest of `--from a.csv b.csv` arrive beside the folder."""
    from voicebake.sources.scripts.files import is_script

    more = [path for path in paths if scripts and (is_script(path) or path.is_file())]
    folders = [path for path in paths if path not in more]
    if len(folders) > 1 or not (folders or may_be_here):
        raise InputError("name one folder for the project, as in `voicebake init my-game`")
    return folders[0] if folders else Path(), [*scripts, *more]


def schema(
    kind: Annotated[Literal["zone", "culture", "setting"], Argument(help="Which kind of file.")] = "zone",
) -> None:
    """Print the JSON Schema of a source file, for editors."""
    from voicebake.workflows.starter import json_schema

    print(json_schema(kind), end="")


def models(
    context: Context,
    action: Annotated[
        Literal["list", "pull", "path", "adapter"],
        Argument(help="`pull` downloads. `path` and `adapter` print where a model and its adapter are, for a server."),
    ] = "list",
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Default: what the project uses.")] = None,
    peft: Annotated[
        Path | None, Option("--peft", metavar="DIR", help="With `adapter`: write it here in the form that vLLM loads.")
    ] = None,
    threads: options.Threads = None,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """List the model presets, download them, or find their files.

    \b
    voicebake models pull smollm2-1.7b entailment
    llama-server -m "$(voicebake models path)" --lora "$(voicebake models adapter)"
    """
    threads = cpu.claim(threads)
    if peft and action != "adapter":
        raise InputError("--peft goes with `voicebake models adapter`")

    from voicebake.engine.factory import ensure_model
    from voicebake.models import judge, presets

    opened = options.project_if_any(context, project, threads) if action != "list" else None
    wanted, relative_to = names or [], Path()
    if opened and not names:
        wanted, relative_to = [opened.config.model, *["entailment"] * opened.config.checks.entailment], opened.root
    if action != "list" and not wanted:
        raise InputError("name a model from `voicebake models`, or run this in a project")
    if action in ("path", "adapter"):
        if names and len(names) > 1:
            raise InputError(f"`voicebake models {action}` takes one model's name")

        from voicebake.workflows.serving import adapter_to_serve

        model = presets.resolve_model(wanted[0], relative_to)
        if action == "path":
            path = ensure_model(model, threads, notify)
        else:
            path = adapter_to_serve(model, opened.root if opened else None, peft, threads, notify)
        if as_json:
            say_json({"name": model.name, "path": str(path.absolute())})
        else:
            say(str(path.absolute()))
        return
    if action == "pull":
        for name in wanted:
            if name == "entailment":
                say(f"{name}: {judge.SHIPPED_JUDGE.ensure(notify)}")
            else:
                say(f"{name}: {ensure_model(presets.resolve_model(name, relative_to), threads, notify)}")
        return
    known = [(p.name, p.gigabytes, p.licence, p.path) for p in presets.PRESETS.values()]
    known.append(("entailment", judge.GIGABYTES, judge.LICENCE, judge.SHIPPED_JUDGE.folder))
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
