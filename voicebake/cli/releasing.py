"""`package`, `verify`, `lookup` and `prevoice`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Context, Option

from voicebake.cli import options
from voicebake.cli.output import notify, say, say_json
from voicebake.domain import Access, Kind, Tell, Trust
from voicebake.errors import GateError, InputError, suggest
from voicebake.language.text import canonical, counted
from voicebake.system import cpu

if TYPE_CHECKING:
    from voicebake.pack.reader import Pack


def package(
    context: Context,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The file to write.")],
    file_format: Annotated[
        Literal["pack", "csv", "json", "po"] | None,
        Option("--format", case_sensitive=False, help="csv, json and po hold the text by line id. Default: pack."),
    ] = None,
    allow_incomplete: Annotated[
        bool, Option("--allow-incomplete", help="Ship what is approved although lines are undecided or lack an id.")
    ] = False,
    recheck: Annotated[bool, Option("--recheck", help="Run the checks even on text that is known to pass.")] = False,
    force: options.Replace = False,
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Build the file that ships, from the sources and ledgers.

    \b
    voicebake package -o voices.pack
    voicebake package --format csv -o voices.csv
    """
    opened = options.open_project(context, project)

    from voicebake.workflows import release, table_release

    if file_format is None or file_format == "pack":
        manifest = release.package(opened, output, allow_incomplete=allow_incomplete, force=force, recheck=recheck)
        if not file_format and (ending := output.suffix.lower()[1:]) in ("csv", "json", "po"):
            notify(f"warning: {output} is a SQLite pack; for text by line id, add --format {ending} --force")
    else:
        manifest = table_release.package(
            opened, output, file_format, allow_incomplete=allow_incomplete, force=force, recheck=recheck
        )
    if as_json:
        say_json(manifest)
    else:
        say(f"Wrote {output}: {_described(manifest)}")


def verify(
    context: Context,
    pack: Annotated[Path, Argument(help="The pack to check.")],
    as_json: options.Json = False,
    project: options.ProjectFolder = None,
) -> None:
    """Check a pack, and that it matches the project if in one."""
    opened = options.project_if_any(context, project)

    from voicebake.pack.reader import Pack
    from voicebake.system.sqlite_files import Damaged

    try:
        with Pack(pack) as reader:
            reader.verify()
            if opened:
                from voicebake.workflows import release

                release.verify(opened, reader, pack)
    except Damaged as error:
        raise GateError(str(error)) from error
    if as_json:
        say_json(reader.manifest | {"compared_with_project": bool(opened)})
    else:
        say(f"{pack} is sound{' and matches the project' * bool(opened)}: {_described(reader.manifest)}")


def _described(manifest: dict[str, Any]) -> str:
    counts = manifest["counts"]
    state = "complete" if manifest["complete"] else f"incomplete, with {counts['undecided']} undecided"
    if counts.get("without_id"):
        state += f" and {counts['without_id']} left out for want of an id"
    lines = f"{counted(counts['approved'], 'approved line')} in {counted(len(manifest['zones']), 'zone')}"
    return f"{lines}, {state}. Digest {manifest['digest']}."


def lookup(
    pack_path: Annotated[Path | None, Argument(metavar="PACK", help="The pack to read.")] = None,
    key_argument: Annotated[str | None, Argument(metavar="[KEY]", help="The same as --key.")] = None,
    pack: Annotated[Path | None, Option("--pack", help="The same as PACK.")] = None,
    key: Annotated[str | None, Option("--key", help="Find this entry or nothing (exit 1).")] = None,
    line_id: Annotated[
        str | None, Option("--id", help="Find the line with this id. Without approved text: --text, or exit 1.")
    ] = None,
    zone: Annotated[str | None, Option("--zone", help="The zone's id.")] = None,
    npc: Annotated[str | None, Option("--npc", help="The NPC's id.")] = None,
    text: Annotated[str | None, Option("--text", help="The base text.")] = None,
    tell_state: Annotated[str | None, Option("--tell", help="The NPC's current tell.")] = None,
    kind: Annotated[str | None, Option("--kind", help="Where the NPC has the text more than once.")] = None,
    access: Annotated[str | None, Option("--access", help="Where the NPC has the text more than once.")] = None,
    trust: Annotated[str | None, Option("--trust", help="Where the NPC has the text more than once.")] = None,
    as_json: options.Json = False,
) -> None:
    """Answer from a pack as the game would.

    \b
    voicebake lookup voices.pack --zone sova-transit --npc torvek --text "You need a keycard for that door."
    voicebake lookup voices.pack --id line:00ab --tell guarded
    """
    from voicebake.pack.reader import Answer, Pack

    if pack and pack_path and not key_argument:
        key_argument = str(pack_path)
    path, key = pack or pack_path, key or key_argument
    if not path or (any((line_id, zone, npc, text, tell_state)) if key else not (line_id or all((zone, npc, text)))):
        raise InputError("give a pack, and either --key, --id or all of --zone, --npc and --text")
    with Pack(path) as reader:
        if line_id:
            found = reader.by_id(line_id, _choice(Tell, tell_state), zone=zone, npc=npc)
            if not (found or text):
                raise GateError(f"{path} has no approved text for the id '{line_id}', so the game shows its own")
            answer = found or Answer(text or "", "base")
        elif not key:
            answer = reader.lookup(
                zone or "", npc or "", text or "", _choice(Tell, tell_state),
                kind=_choice(Kind, kind), access=_choice(Access, access), trust=_choice(Trust, trust),
            )  # fmt: skip
            if answer.source == "base":
                _note_an_unknown_speaker(reader, canonical(zone or ""), canonical(npc or ""))
        elif (voiced := reader.by_key(key)) is not None:
            answer = Answer(voiced, "pack", key)
        else:
            raise GateError(f"{path} has no line with the key {key}")
    if as_json:
        say_json(answer._asdict())
    else:
        say(answer.text)


def _note_an_unknown_speaker(pack: "Pack", zone: str, npc: str) -> None:
    """The game gets base text all the same, so this is no error."""
    if zone not in (zones := pack.manifest["zones"]):
        notify(f"warning: unknown zone '{zone}' in this pack, so the base text is served; {suggest(zone, zones)}")
    elif npc not in (npcs := pack.speakers(zone)):
        advice = f"; {suggest(npc, npcs)}" if npcs else ""
        notify(
            f"warning: the NPC '{npc}' is unknown in {zone} or has no approved line, so the base text is served{advice}"
        )


def _choice(choices: type[StrEnum], spelling: str | None) -> str | None:
    return options.choice(choices, spelling) if spelling else None


def prevoice(
    pack: Annotated[Path, Option("--pack", help="The pack that shipped with the game.")],
    cache: Annotated[Path, Option("--cache", help="The player's run-time cache. Created if absent.")],
    model: Annotated[str | None, Option("--model", help="A preset or a GGUF path. Default: the pack's.")] = None,
    threads: Annotated[int | None, Option("--threads", min=1, help="Default: half of the CPUs allowed.")] = None,
    download: Annotated[bool, Option("--download", help="Fetch missing models.")] = False,
    voicing: Annotated[bool, Option("--voicing/--no-voicing", help="Without it, only serve.")] = True,
    idle_seconds: Annotated[float, Option("--idle-seconds", min=0, help="Unload the model after this long.")] = 60,
    queue_size: Annotated[int, Option("--queue-size", min=1, help="The most lines that may wait.")] = 2000,
    reserve_mb: Annotated[int, Option("--reserve-mb", min=0, help="Memory to leave free for the game.")] = 512,
    gpu_layers: options.GpuLayers = 0,
) -> None:
    """Serve the game over stdin and stdout, voicing new zones."""
    threads = cpu.claim(threads or max(cpu.available_threads() // 2, 1))

    from voicebake.runtime.server import serve
    from voicebake.runtime.settings import Settings

    settings = Settings(
        model=model,
        threads=threads,
        gpu_layers=gpu_layers,
        download=download,
        voicing=voicing,
        idle_seconds=idle_seconds,
        queue_size=queue_size,
        reserve_mb=reserve_mb,
    )
    serve(pack, cache, settings, notify)
