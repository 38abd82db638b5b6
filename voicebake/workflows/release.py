"""`package` and `verify`. A release depends on the sources and the ledgers alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from voicebake.domain import Entry, Kind, State
from voicebake.errors import GateError, Problem, listing
from voicebake.keys import KEY_VERSION
from voicebake.language.text import counted
from voicebake.models.adapters import adapter_in, with_adapter
from voicebake.models.presets import PRESETS, licence_of, resolve_model
from voicebake.pack.bundle import Bundle, BundledAdapter, render_every_case
from voicebake.pack.format import FORMAT, PackedLine, TellBehavior
from voicebake.pack.reader import Pack
from voicebake.pack.shown import shown
from voicebake.pack.writer import Contents, serialize
from voicebake.plan.catalogue import Catalogue
from voicebake.review.ledger.records import NO_HISTORY, Record
from voicebake.review.line_state import LineState
from voicebake.system.files import write_atomically
from voicebake.system.sqlite_files import application_id_of
from voicebake.workflows.leaks import secrets_in_prompt_material, secrets_in_tell_behaviors
from voicebake.workflows.outputs import guard
from voicebake.workflows.project import Project
from voicebake.workflows.recheck import errors_by_key


@dataclass(frozen=True)
class Release:
    line_states: list[LineState]
    approved: list[tuple[Entry, Record]]
    undecided: list[LineState]

    @classmethod
    def of(cls, project: Project) -> "Release":
        histories = project.histories(for_a_release=True)
        line_states = [LineState(e, None, histories.get(e.key, NO_HISTORY)) for e in project.catalogue.entries()]
        approved = [(s.entry, s.verdict) for s in line_states if s.state is State.APPROVED and s.verdict]
        return cls(line_states, approved, [line_state for line_state in line_states if line_state.is_undecided])


def package(
    project: Project, target: Path, *, allow_incomplete: bool = False, force: bool = False, recheck: bool = False
) -> dict[str, object]:
    """Writes the pack and returns its manifest."""
    guard(project.root, target, _unless_a_pack, force=force)
    contents = _contents(project, gated_release(project, allow_incomplete=allow_incomplete, recheck=recheck))
    data, digest = serialize(contents)
    write_atomically(target, data)
    return {**contents.manifest, "digest": digest}


def gated_release(project: Project, *, allow_incomplete: bool, recheck: bool) -> Release:
    """Raises unless the approved text may ship, in whatever format."""
    release = Release.of(project)
    if release.undecided and not allow_incomplete:
        lines = [
            f"{s.entry.line.position}: {s.entry.label}{' (competing decisions)' * s.in_conflict}: {s.entry.line.text}"
            for s in release.undecided
        ]
        raise GateError(
            f"{counted(len(lines), 'hub line')} undecided:\n{listing(lines, 1000)}\n"
            "Decide them with `voicebake review`, or ship what is approved with --allow-incomplete"
        )
    if faults := [str(problem) for problem in _faults(project, release, recheck=recheck)]:
        raise GateError(f"nothing was packaged:\n{listing(faults, 1000)}")
    render_every_case(project.recipe)
    return release


def differences(project: Project, pack: Pack) -> list[str]:
    """How the pack differs from what the project would package today."""
    today, bundle = _contents(project, Release.of(project)), pack.bundle()
    # A pack lacks the fields that are newer than it, which read as their defaults.
    with suppress(ValidationError):
        bundle = Bundle.model_validate(bundle).model_dump(mode="json")
    if bundle == today.bundle:
        today = replace(today, bundle=pack.bundle())
    if serialize(today)[1] == pack.manifest["digest"]:
        return ["the line ids changed"] if pack.has_line_ids and pack.line_ids() != set(today.line_ids) else []
    packed, wanted = ({line.key: line for line in lines} for lines in (pack.lines(), today.lines))
    found = []
    for key, line in sorted((packed | wanted).items()):
        if packed.get(key) != wanted.get(key):
            change = (
                "no longer approved" if key not in wanted else "approved since" if key not in packed else "reworded"
            )
            found.append(f"{key[:8]} {line.zone}/{line.npc} is {change}: {project.secrets.shown(line.base)}")
    found += [f"the bundle's {name} changed" for name, value in today.bundle.items() if bundle.get(name) != value]
    found += [f"the {name} changed" for name, value in today.manifest.items() if pack.manifest.get(name) != value]
    return found or ["the tell behaviors changed"]


def _unless_a_pack(path: Path) -> str | None:
    return None if application_id_of(path) == FORMAT.application_id else "is not a pack"


def _faults(project: Project, release: Release, *, recheck: bool) -> Iterator[Problem]:
    yield from secrets_in_prompt_material(project)
    errors = errors_by_key(
        project.rulebook,
        project.cache_path,
        [(e, record) for e, record in release.approved if not record.override],
        recheck=recheck,
    )
    for entry, record in release.approved:
        voiced, position = record.voiced or "", entry.line.position
        if secret := project.secrets.found_in(voiced):
            message = f"{entry.label} holds the secret at {secret.position}; reword it or reject it"
            yield Problem(position, "secret-repeated", message)
        else:
            for finding in errors.get(entry.key, ()):
                message = (
                    f"{entry.label} is approved as '{voiced}' but fails {finding.rule}: {finding.message}; "
                    "edit it, reject it, or approve it again with --override REASON"
                )
                yield Problem(position, finding.code, message)
    yield from secrets_in_tell_behaviors((line_state.entry.line for line_state in release.line_states), project.secrets)


def _contents(project: Project, release: Release) -> Contents:
    lines = [
        PackedLine(
            key=e.key,
            zone=e.zone.id,
            npc=e.npc.id,
            kind=e.line.kind,
            base=e.line.text,
            access=e.line.access,
            trust=e.line.trust,
            tell=e.tell,
            voiced=shown(e.line, r.voiced or ""),
        )
        for e, r in release.approved
    ]
    tells = [
        TellBehavior(
            key=e.key,
            zone=e.zone.id,
            npc=e.npc.id,
            behavior=e.line.text,
            semantic_core=e.line.semantic_core or "",
            trigger_type=e.line.trigger_type or "",
        )
        for e in (line_state.entry for line_state in release.line_states)
        if e.line.kind is Kind.TELL
    ]
    ids = [(line_id, entry.key) for entry, _ in release.approved for line_id in entry.line.ids]
    return Contents(
        manifest_of(project.config.seed, project.catalogue, release),
        lines,
        tells,
        _bundle(project).model_dump(mode="json"),
        ids,
    )


def manifest_of(seed: int, catalogue: Catalogue, release: Release, **more_counts: int) -> dict[str, object]:
    return {
        "key_version": KEY_VERSION,
        "seed": seed,
        "zones": [zone.id for zone in catalogue.zones()],
        "complete": not release.undecided,
        "counts": {
            "approved": len(release.approved),
            "rejected": sum(line_state.state is State.REJECTED for line_state in release.line_states),
            "undecided": len(release.undecided),
            "passthrough": sum(bool(line_state.entry.passthrough) for line_state in release.line_states),
            "tell_behaviors": sum(line_state.entry.line.kind is Kind.TELL for line_state in release.line_states),
            **more_counts,
        },
        "models": _models([record for _, record in release.approved]),
    }


def _models(records: Sequence[Record]) -> list[dict[str, object]]:
    written = Counter(record.model for record in records if record.model)
    return [
        {"model": model, "licence": licence_of(model), "lines": written[model]}
        | ({"adapter": adapter} if (adapter := adapter_in(model)) else {})
        for model in sorted(written)
    ]


def _bundle(project: Project) -> Bundle:
    config, rulebook = project.config, project.rulebook
    is_preset = config.model.lower() in PRESETS
    adapter = with_adapter(resolve_model(config.model), config.profile, project.root).adapter if is_preset else None
    return Bundle(
        adapter=BundledAdapter.of(adapter) if adapter else None,
        templates=dict(project.recipe.templates),
        profile=config.profile,
        setting=rulebook.setting,
        cultures=dict(rulebook.cultures),
        checks=config.checks,
        generation=config.generation,
        kinds=tuple(sorted(config.kinds)),
        # A build machine's folders mean nothing on a player's.
        model=Path(config.model).name,
        names=tuple(project.names),
        ignore_fields=config.sources.ignore_fields,
    )
