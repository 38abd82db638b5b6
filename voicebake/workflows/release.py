"""`package` and `verify`. A release depends on the sources and the ledgers alone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from voicebake.domain import Entry, Finding, Kind, State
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
from voicebake.plan.secrets import WITHHELD, Secrets
from voicebake.review.ledger.records import NO_HISTORY, Record
from voicebake.review.line_state import LineState
from voicebake.system.files import write_atomically
from voicebake.system.sqlite_files import application_id_of
from voicebake.workflows.leaks import secrets_in_prompt_material, secrets_in_tell_behaviors
from voicebake.workflows.outputs import guard
from voicebake.workflows.project import Project
from voicebake.workflows.recheck import errors_by_key
from voicebake.workflows.survey import former_secrets, histories_of


@dataclass(frozen=True)
class Release:
    line_states: list[LineState]
    approved: list[tuple[Entry, Record]]
    undecided: list[LineState]

    @classmethod
    def of(cls, project: Project) -> "Release":
        histories = histories_of(project, for_a_release=True)
        return cls.among([LineState(e, None, histories.get(e.key, NO_HISTORY)) for e in project.catalogue.entries()])

    @classmethod
    def among(cls, line_states: list[LineState]) -> "Release":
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
    if found := faults(project, release, recheck=recheck, remember=True):
        raise GateError(f"nothing was packaged:\n{listing(list(map(str, found)), 1000)}")
    _tell_of_warned_edits(project, release)
    return release


def _tell_of_warned_edits(project: Project, release: Release) -> None:
    if warned := sum(bool(record.warned) for _, record in release.approved):
        project.notify(f"Edits approved with a warning: {warned}. They ship, and `voicebake status` lists them.")


def faults(project: Project, release: Release, *, recheck: bool = False, remember: bool = False) -> list[Problem]:
    """What stops a release, besides undecided lines. `package`, `verify` and `status --check` all ask this."""
    errors = errors_by_key(project.rulebook, project.cache_path, release.approved, recheck=recheck, remember=remember)
    found = [
        *secrets_in_prompt_material(project),
        *_faults_of_approved_text(release, errors, project.secrets),
        *secrets_in_tell_behaviors((line_state.entry.line for line_state in release.line_states), project.secrets),
    ]
    if not found:
        render_every_case(project.recipe)
    return found


def verify(project: Project, pack: Pack, name: Path) -> None:
    """Raises unless the project would package the same content today."""
    release = Release.of(project)
    if found := _differences(project, release, pack):
        raise GateError(f"{name} is sound but does not match the project; package again:\n{listing(found)}")
    if problems := faults(project, release):
        raise GateError(f"{name} is sound but would not be packaged today:\n{listing(list(map(str, problems)))}")
    _tell_of_warned_edits(project, release)


def _differences(project: Project, release: Release, pack: Pack) -> list[str]:
    today, bundle = _contents(project, release), pack.bundle()
    # A pack lacks the fields that are newer than it, which read as their defaults.
    with suppress(ValidationError):
        bundle = Bundle.model_validate(bundle).model_dump(mode="json")
    # Our adapter comes with voicebake and not from the pack, so a newer one changes nothing that was packaged.
    adapters = bundle.get("adapter"), today.bundle["adapter"]
    if all(isinstance(adapter, dict) and not adapter.get("base64") for adapter in adapters):
        bundle = bundle | {"adapter": adapters[1]}
    if bundle == today.bundle:
        today = replace(today, bundle=pack.bundle())
    if serialize(today)[1] == pack.manifest["digest"]:
        return ["the line ids changed"] if pack.has_line_ids and pack.line_ids() != set(today.line_ids) else []
    packed, wanted = ({line.key: line for line in lines} for lines in (pack.lines(), today.lines))
    found, former = [], former_secrets(project)
    bases = {line_state.entry.line.text for line_state in release.line_states}
    for key, line in sorted((packed | wanted).items()):
        if packed.get(key) != wanted.get(key):
            change = (
                "no longer approved" if key not in wanted else "approved since" if key not in packed else "reworded"
            )
            was_made_secret = line.base not in bases and former.may_have_been(line.base)
            base = WITHHELD if was_made_secret else project.secrets.shown(line.base)
            found.append(f"{key[:8]} {line.zone}/{line.npc} is {change}: {base}")
    found += [f"the bundle's {name} changed" for name, value in today.bundle.items() if bundle.get(name) != value]
    found += [f"the {name} changed" for name, value in today.manifest.items() if pack.manifest.get(name) != value]
    return found or ["the tell behaviors changed"]


def _unless_a_pack(path: Path) -> str | None:
    return None if application_id_of(path) == FORMAT.application_id else "is not a pack"


def _faults_of_approved_text(
    release: Release, errors: Mapping[str, Sequence[Finding]], secrets: Secrets
) -> Iterator[Problem]:
    for entry, record in release.approved:
        voiced, position = record.voiced or "", entry.line.position
        if secret := secrets.found_in(voiced):
            message = f"{entry.label} holds the secret at {secret.position}; reword it or reject it"
            yield Problem(position, "secret-repeated", message)
        else:
            for finding in errors.get(entry.key, ()):
                message = (
                    f"{entry.label} is approved as '{voiced}' but fails {finding.rule}: {finding.message}; "
                    "edit it, reject it or, unless its markup is new or broken, approve it again with --override REASON"
                )
                yield Problem(position, finding.code, message)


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
