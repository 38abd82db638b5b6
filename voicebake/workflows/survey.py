"""Works out where every line stands. It generates nothing and writes nothing."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from voicebake.cache.freshness import Freshness
from voicebake.cache.snapshots import uppermost
from voicebake.cache.store import Store
from voicebake.domain import Entry, State, Turn, Zone
from voicebake.guards.guards import Guards
from voicebake.plan.renames import former_names_in
from voicebake.review.ledger.lineage import joined
from voicebake.review.ledger.records import History
from voicebake.review.line_state import LineState, line_states_of
from voicebake.review.rekeying.likeness import FormerSecrets
from voicebake.review.rekeying.stranded import Stranded
from voicebake.voicing.recipe import Recipe
from voicebake.workflows.project import Project


def histories_of(project: Project, *, for_a_release: bool = False) -> dict[str, History]:
    """Each key's decisions, with those under the keys that its line had before a rename or after one."""
    live_keys = {entry.key for entry in project.catalogue.all_entries}
    return joined(project.histories(for_a_release=for_a_release), live_keys)


def former_secrets(project: Project) -> FormerSecrets:
    return FormerSecrets(project.secrets, project.catalogue.all_entries, project.sources.unvoiced)


def survey(
    project: Project,
    entries: Sequence[Entry],
    *,
    model: str | None = None,
    guards: Guards | None = None,
    for_a_release: bool = False,
) -> list[LineState]:
    """Rows are stale against `model` if one is given, and otherwise against the model that each records."""
    histories = histories_of(project, for_a_release=for_a_release)
    stranded = Stranded(histories, project.catalogue.all_entries, former_secrets(project))
    freshness = Freshness(project.recipe)
    with Store(project.cache_path) as store:
        rows = store.rows_of(entries)
    if beneath := project.snapshots.rows_of(entries):
        rows = {e.key: row for e in entries if (row := uppermost(e, [rows.get(e.key), beneath.get(e.key)], freshness))}
    assess = partial(freshness.assess, guards=guards or Guards(project.rulebook), model=model)
    return list(line_states_of(entries, rows, histories, stranded, assess))


def former_names(zones: Sequence[Zone], cache: Path, work: Sequence[LineState]) -> dict[str, tuple[str, ...]]:
    """By key: the names for which a line would be passthrough, had their NPCs not been renamed or removed."""
    with Store(cache) as store:
        return former_names_in((line_state.entry for line_state in work), zones, store.namings())


def prompt_of(recipe: Recipe, cache: Path, line_state: LineState) -> tuple[Turn, ...]:
    """The prompt that wrote the stored text, or else the one that a bake would send."""
    if line_state.entry.passthrough:
        return ()
    renderer = recipe.renderer
    if stored := line_state.stored:
        with Store(cache) as store:
            if turns := store.prompt(stored):
                return turns
        renderer = recipe.renderer_of(recipe.profile_for(stored.model))
    return renderer.render(line_state.entry).turns


def made_differently(recipe: Recipe, line_states: Sequence[LineState], model: str | None) -> list[LineState]:
    """Approved lines that today's prompt or model did not write. Their sign-off stands."""
    freshness = Freshness(recipe)
    return [
        line_state
        for line_state in line_states
        if line_state.state is State.APPROVED
        and (verdict := line_state.verdict)
        and verdict.fingerprint
        and not freshness.would_write(line_state.entry, model or verdict.model or "", verdict.fingerprint)
    ]
