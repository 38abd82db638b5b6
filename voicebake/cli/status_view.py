"""What `status` prints."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicebake.cli import ci_reports
from voicebake.cli.options import Report
from voicebake.cli.output import table
from voicebake.domain import Severity, State
from voicebake.errors import Problem, listing
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import counted, json_line
from voicebake.review.line_state import LineState

_STATES = (State.MISSING, State.STALE, State.FAILED, State.PENDING, State.APPROVED, State.REJECTED, State.PASSTHROUGH)


def status_report(
    line_states: Sequence[LineState], rulebook: Rulebook, root: Path, report: Report, *, as_list: bool, gates: bool
) -> Iterator[str]:
    if report is Report.JSON:
        yield from (json_line(line_state.as_json()) for line_state in line_states)
    elif report is Report.TEXT:
        yield from _listed(line_states) if as_list else table(_counts(line_states))
        yield from _notes(line_states, rulebook)
    else:
        cases = {
            (f"{s.entry.zone.id}.{s.entry.npc.id}", f"{s.entry.key} {s.entry.line.id or ''}".strip()): _problem(
                s, gates
            )
            for s in line_states
            if not s.entry.passthrough
        }
        problems = list(filter(None, cases.values()))
        if report is Report.JUNIT:
            yield from ci_reports.junit("voicebake status", cases, strict=True)
        elif report is Report.GITHUB:
            yield from ci_reports.github(problems, root)
        else:
            yield from ci_reports.markdown("voicebake status", _counts(line_states), problems)


def _counts(line_states: Sequence[LineState]) -> list[Sequence[object]]:
    by_zone: dict[str, Counter[State]] = defaultdict(Counter)
    for line_state in line_states:
        by_zone[line_state.entry.zone.id][line_state.state] += 1
    return [("zone", *_STATES), *((zone, *(counts[state] for state in _STATES)) for zone, counts in by_zone.items())]


def _listed(line_states: Sequence[LineState]) -> Iterator[str]:
    for line_state in line_states:
        yield f"{line_state.entry.label}  {line_state.described}\n  base    {line_state.entry.line.text}"
        if line_state.voiced:
            yield f"  voiced  {line_state.voiced}"
    yield f"{counted(len(line_states), 'line')}."


def _problem(line_state: LineState, gates: bool) -> Problem | None:
    if not line_state.is_undecided:
        return None
    entry = line_state.entry
    advice = "review it" if line_state.awaits_review else "bake it"
    message = f"{entry.label} is {line_state.described}; {advice}: {entry.line.text}"
    return Problem(entry.line.position, line_state.state, message, Severity.ERROR if gates else Severity.WARNING)


def _notes(line_states: Sequence[LineState], rulebook: Rulebook) -> Iterator[str]:
    if copies := sum(line_state.unchanged for line_state in line_states):
        yield f"Unchanged: {copies} of the pending lines only copy the base text."
    if conflicts := [line_state.entry.label for line_state in line_states if line_state.in_conflict]:
        yield f"Competing decisions, undecided until someone decides again:\n{listing(conflicts)}"
    if stranded := sum(line_state.is_offered_again for line_state in line_states):
        yield (
            f"Stranded by a new seed, tier or id: {counted(stranded, 'decision')}. "
            "`voicebake carry` keeps those that it can prove, and review offers the text again."
        )
    if reworded := sum(s.is_undecided and bool(s.earlier) and not s.is_offered_again for s in line_states):
        yield f"Voided by new base text: {counted(reworded, 'decision')}. Review shows the earlier wording."
    if unjudged := sum(line_state.is_unjudged(rulebook) for line_state in line_states):
        yield (
            f"Not read by today's judge: {counted(unjudged, 'approved line')}. They still ship. "
            "`status --unjudged` lists them, and approving one again has it read."
        )
    if not rulebook.options.entailment:
        yield "The entailment model is off, so meaning is checked by rules alone."
    if any(line_state.state in (State.MISSING, State.STALE) for line_state in line_states):
        yield "Next: voicebake bake"
    elif any(line_state.is_undecided for line_state in line_states):
        yield "Next: voicebake review"
