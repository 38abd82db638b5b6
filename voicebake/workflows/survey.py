"""Works out where every line stands. It generates nothing."""

from collections.abc import Sequence
from contextlib import suppress

from voicebake.checks.judge import Judge
from voicebake.domain import Entry, State, Turn
from voicebake.errors import MachineError
from voicebake.review.records import NO_HISTORY
from voicebake.review.standing import Standing
from voicebake.review.stranded import Stranded
from voicebake.workflows.project import Project
from voicebake.workflows.provenance import Provenance


def survey(
    project: Project, entries: Sequence[Entry], *, model: str | None = None, judge: Judge | None = None
) -> list[Standing]:
    """Rows are stale against `model` if one is given, and otherwise against the model that each records."""
    provenance, judge = Provenance(project), judge or Judge(project.rulebook, None)
    histories = project.histories()
    stranded = Stranded(histories, {entry.key for entry in project.all_entries})
    standings, revised = [], []
    with project.store() as store:
        rows = store.load({entry.zone.id for entry in entries})
        for entry in entries:
            standing = Standing(entry, None, histories.get(entry.key, NO_HISTORY))
            standings.append(standing)
            if entry.passthrough:
                continue
            standing.stored = stored = rows.get(entry.key)
            if stranded.records and standing.is_undecided:
                standing.earlier = stranded.earlier_decision(entry)
            if stored and model in (None, stored.model) and stored.inputs == provenance.inputs(entry):
                continue
            standing.is_current = bool(
                stored and model in (None, stored.model) and provenance.is_current(entry, stored)
            )
            if stored and standing.is_current:
                standing.stored, is_complete = provenance.brought_up_to_date(entry, stored, judge)
                revised += [standing.stored] * is_complete
        # The verdicts above stand whether or not they can be kept.
        with suppress(MachineError):
            store.revise(revised)
    return standings


def prompt_of(project: Project, standing: Standing) -> tuple[Turn, ...]:
    """The prompt that wrote the stored text, or else the one that a bake would send."""
    if standing.stored:
        with project.store() as store:
            return store.prompt(standing.entry.key)
    return () if standing.entry.passthrough else project.renderer.render(standing.entry).turns


def made_differently(project: Project, standings: Sequence[Standing], model: str | None) -> list[Standing]:
    """Approved lines that today's prompt or model did not write. Their sign-off stands."""
    provenance = Provenance(project)
    return [
        standing
        for standing in standings
        if standing.state is State.APPROVED
        and standing.verdict
        and standing.verdict.fingerprint
        and standing.verdict.fingerprint
        != provenance.fingerprint(standing.entry, model or standing.verdict.model or "")
    ]
