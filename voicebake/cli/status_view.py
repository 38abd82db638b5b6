"""What `status` prints."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicebake.cli import ci_reports
from voicebake.cli.options import Report
from voicebake.cli.output import table
from voicebake.domain import Severity, State
from voicebake.errors import Problem, listing
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import counted, json_line
from voicebake.plan.secrets import WITHHELD, Secrets
from voicebake.review.line_state import LineState
from voicebake.review.rekeying.likeness import is_secret
from voicebake.review.signoff.own_words import warnings_of

_STATES = (State.MISSING, State.STALE, State.FAILED, State.PENDING, State.APPROVED, State.REJECTED, State.PASSTHROUGH)


@dataclass(frozen=True)
class StatusReport:
    line_states: Sequence[LineState]
    refusals: Sequence[Problem]  # what `package` would refuse, besides undecided lines
    secrets: Secrets | None  # those to withhold
    gates: bool

    def lines(self, report: Report, rulebook: Rulebook, root: Path, *, as_list: bool) -> Iterator[str]:
        if report is Report.JSON:
            yield from (json_line(self._fields(line_state)) for line_state in self.line_states)
        elif report is Report.TEXT:
            yield from self._listed() if as_list else table(_counts(self.line_states))
            if not as_list and (warned := list(filter(None, map(self._warned_edit, self.line_states)))):
                listed = listing([problem.message for problem in warned], 10)
                yield f"Edits approved with a warning: {len(warned)}. They ship. `status --lines` has all.\n{listed}"
            yield from _notes(self.line_states, rulebook)
        else:
            cases = self._cases()
            problems = list(filter(None, [*cases.values(), *map(self._warned_edit, self.line_states)]))
            if report is Report.JUNIT:
                yield from ci_reports.junit("voicebake status", cases, strict=True)
            elif report is Report.GITHUB:
                yield from ci_reports.github(problems, root)
            else:
                yield from ci_reports.markdown("voicebake status", _counts(self.line_states), problems)

    def _fields(self, line_state: LineState) -> dict[str, object]:
        fields = line_state.as_json()
        if self.secrets:
            for name in ("voiced", "drift_reason"):
                fields[name] = fields[name] and self.secrets.shown(str(fields[name]))
            fields["edit_warnings"] = self._warnings(line_state)
            fields["id"] = self._id(line_state)
            if is_secret(line_state.entry.line, self.secrets):
                fields["base"] = WITHHELD
        return fields

    def _warnings(self, line_state: LineState) -> list[str]:
        return warnings_of(line_state.verdict, self.secrets) if line_state.verdict else []

    def _warned_edit(self, line_state: LineState) -> Problem | None:
        if not (line_state.verdict and (warnings := self._warnings(line_state))):
            return None
        message = f"{line_state.entry.label}, edited by {line_state.verdict.signer}: {'; '.join(warnings)}"
        return Problem(line_state.entry.line.position, "edit", message, Severity.WARNING)

    def _id(self, line_state: LineState) -> str | None:
        """The id of a line from a PO file may be its text."""
        line = line_state.entry.line
        if not (self.secrets and line.id):
            return line.id
        is_the_text = line.text in line.id and is_secret(line, self.secrets)
        return WITHHELD if is_the_text or self.secrets.found_in_phrase(line.id) else line.id

    def _listed(self) -> Iterator[str]:
        for line_state in self.line_states:
            fields = self._fields(line_state)
            signed = f" by {verdict.signer}" if (verdict := line_state.verdict) else ""
            yield f"{line_state.entry.label}  {line_state.described}{signed}\n  base    {fields['base']}"
            if fields["voiced"]:
                yield f"  voiced  {fields['voiced']}"
            yield from (f"  warning {warning}" for warning in self._warnings(line_state))
            if verdict and verdict.override and verdict.waived is None:
                yield "  its override names no findings"
        yield f"{counted(len(self.line_states), 'line')}."

    def _cases(self) -> dict[tuple[str, str], Problem | None]:
        cases = {
            (f"{s.entry.zone.id}.{s.entry.npc.id}", f"{s.entry.key} {self._id(s) or ''}".strip()): _problem(
                s, self.gates
            )
            for s in self.line_states
            if not s.entry.passthrough
        }
        return cases | {("package", f"{p.code} at {p.position} ({n})"): p for n, p in enumerate(self.refusals, 1)}


def _counts(line_states: Sequence[LineState]) -> list[Sequence[object]]:
    by_zone: dict[str, Counter[State]] = defaultdict(Counter)
    for line_state in line_states:
        by_zone[line_state.entry.zone.id][line_state.state] += 1
    return [("zone", *_STATES), *((zone, *(counts[state] for state in _STATES)) for zone, counts in by_zone.items())]


def _problem(line_state: LineState, gates: bool) -> Problem | None:
    if not line_state.is_undecided:
        return None
    entry = line_state.entry
    advice = "review it" if line_state.awaits_review else "bake it"
    message = f"{entry.label} is {line_state.described}; {advice}: {entry.line.text}"
    return Problem(entry.line.position, line_state.state, message, Severity.ERROR if gates else Severity.WARNING)


def _notes(line_states: Sequence[LineState], rulebook: Rulebook) -> Iterator[str]:
    verdicts = [verdict for line_state in line_states if (verdict := line_state.verdict)]
    if signers := Counter(verdict.first_by or verdict.by for verdict in verdicts):
        yield f"Signed by {', '.join(f'{name} ({number})' for name, number in signers.most_common())}."
    if unnamed := sum(verdict.waivers is None for verdict in verdicts):
        yield (
            f"Overrides that name no findings, and so waive every check but markup: {unnamed}. "
            "`status --lines` marks them, and approving one again with --override names its findings."
        )
    if copies := sum(line_state.unchanged for line_state in line_states):
        yield f"Unchanged: {copies} of the pending lines only copy the base text."
    if conflicts := [line_state.entry.label for line_state in line_states if line_state.in_conflict]:
        yield f"Competing decisions, undecided until someone decides again:\n{listing(conflicts)}"
    if stranded := sum(line_state.is_offered_again for line_state in line_states):
        yield (
            f"Stranded by a new seed, tier or id: {counted(stranded, 'decision')}. "
            "`voicebake carry` keeps those that it can prove, and review offers the text again."
        )
    if fallen := sum(
        s.is_undecided and not s.history.heads and any(r.carried_from for r in s.history.records) for s in line_states
    ):
        yield (
            f"Carried from a decision that no longer stands: {counted(fallen, 'line')}. "
            "`voicebake carry` brings any that replaced it."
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
