"""What `status` prints."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from voicebake.cli import ci_reports
from voicebake.cli.options import Format
from voicebake.cli.output import table
from voicebake.domain import Severity, State
from voicebake.errors import Problem, listing
from voicebake.review.standing import Standing
from voicebake.text import counted, json_line
from voicebake.workflows.project import Project

_STATES = (State.MISSING, State.STALE, State.FAILED, State.PENDING, State.APPROVED, State.REJECTED, State.PASSTHROUGH)


def status_report(
    standings: Sequence[Standing], project: Project, report: Format, *, as_list: bool, gates: bool
) -> Iterator[str]:
    if report is Format.JSON:
        yield from (json_line(standing.as_json()) for standing in standings)
    elif report is Format.TEXT:
        yield from _listed(standings) if as_list else table(_counts(standings))
        yield from _notes(standings, project)
    else:
        cases = {
            (f"{s.entry.zone.id}.{s.entry.npc.id}", f"{s.entry.key} {s.entry.line.id or ''}".strip()): _problem(
                s, gates
            )
            for s in standings
            if not s.entry.passthrough
        }
        problems = list(filter(None, cases.values()))
        if report is Format.JUNIT:
            yield from ci_reports.junit("voicebake status", cases, strict=True)
        elif report is Format.GITHUB:
            yield from ci_reports.github(problems, project.root)
        else:
            yield from ci_reports.markdown("voicebake status", _counts(standings), problems)


def _counts(standings: Sequence[Standing]) -> list[Sequence[object]]:
    by_zone: dict[str, Counter[State]] = defaultdict(Counter)
    for standing in standings:
        by_zone[standing.entry.zone.id][standing.state] += 1
    return [("zone", *_STATES), *((zone, *(counts[state] for state in _STATES)) for zone, counts in by_zone.items())]


def _listed(standings: Sequence[Standing]) -> Iterator[str]:
    for standing in standings:
        yield f"{standing.entry.label}  {standing.described}\n  base    {standing.entry.line.text}"
        if standing.voiced:
            yield f"  voiced  {standing.voiced}"
    yield f"{counted(len(standings), 'line')}."


def _problem(standing: Standing, gates: bool) -> Problem | None:
    if not standing.is_undecided:
        return None
    entry = standing.entry
    advice = "review it" if standing.awaits_review else "bake it"
    message = f"{entry.label} is {standing.described}; {advice}: {entry.line.text}"
    return Problem(entry.line.position, standing.state, message, Severity.ERROR if gates else Severity.WARNING)


def _notes(standings: Sequence[Standing], project: Project) -> Iterator[str]:
    if copies := sum(standing.unchanged for standing in standings):
        yield f"Unchanged: {copies} of the pending lines only copy the base text."
    if conflicts := [standing.entry.label for standing in standings if standing.in_conflict]:
        yield f"Competing decisions, undecided until someone decides again:\n{listing(conflicts)}"
    if stranded := sum(standing.is_offered_again for standing in standings):
        yield f"Stranded by a new seed, tier or id: {counted(stranded, 'decision')}. Review offers the text again."
    if reworded := sum(s.is_undecided and bool(s.earlier) and not s.is_offered_again for s in standings):
        yield f"Voided by new base text: {counted(reworded, 'decision')}. Review shows the earlier wording."
    if not project.config.checks.entailment:
        yield "The entailment model is off, so meaning is checked by rules alone."
    if any(standing.state in (State.MISSING, State.STALE) for standing in standings):
        yield "Next: voicebake bake"
    elif any(standing.is_undecided for standing in standings):
        yield "Next: voicebake review"
