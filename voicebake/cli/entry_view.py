"""What `show` prints."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from textwrap import indent

from voicebake.domain import Candidate, Turn
from voicebake.review.line_state import LineState
from voicebake.review.priority import priority


def entry_json(line_state: LineState, prompt: Sequence[Turn]) -> dict[str, object]:
    candidates = line_state.stored.candidates if line_state.stored else ()
    return line_state.as_json() | {
        "fingerprint": line_state.stored and line_state.stored.fingerprint,
        "prompt": [turn._asdict() for turn in prompt],
        "attempts": [asdict(c) | {"findings": [finding.as_json() for finding in c.findings]} for c in candidates],
        "history": [asdict(record) for record in line_state.history.records],
    }


def remarks_on(candidate: Candidate, *, is_first: bool) -> Iterator[str]:
    """What was found about a take, as indented lines."""
    yield from (f"      {f.severity} {f.code}: {f.message}" for f in candidate.findings)
    if candidate.drift is not None:
        yield f"      drift {candidate.drift:.3f}: {candidate.drift_reason}"
    # A take from an old cache names no policy, and nothing says whether it could be served.
    if candidate.policy and candidate.passed and not (is_first or candidate.is_servable or candidate.unchanged):
        yield "      held back as too doubtful, awkward or slight a change; a reviewer may still pick it"


def entry_text(line_state: LineState, prompt: Sequence[Turn]) -> Iterator[str]:
    entry, line, stored = line_state.entry, line_state.entry.line, line_state.stored
    facts = {
        "key": entry.key,
        "id": ", ".join(line.ids),
        "source": line.position,
        "speaker": f"{entry.npc.name} ({entry.zone.id}/{entry.npc.id}, {entry.npc.culture})",
        "line": ", ".join(filter(None, [line.kind, line.access, line.trust, entry.tell])),
        "state": line_state.described,
        "base": line.text,
        "voiced": line_state.voiced,
        "why here": line_state.awaits_review and priority(line_state).reason,
        "written": stored and stored.voiced and f"by the {stored.candidates[0].strategy} strategy",
        "made by": stored and f"{stored.model}, profile {stored.profile}, fingerprint {stored.fingerprint}",
    }
    yield from (f"{name:<8} {value}" for name, value in facts.items() if value)
    if stored:
        yield "\nAttempts, best first"
        for place, candidate in enumerate(stored.candidates):
            verdict = "passed" if candidate.passed else "failed"
            yield f"  attempt {candidate.attempt}, {verdict}, {candidate.strategy}: {candidate.text}"
            yield from remarks_on(candidate, is_first=not place)
    if records := [*line_state.other_keys_records, *line_state.history.records]:
        yield "\nHistory"
        for record in records:
            yield f"  {record.at} {record.decision} by {record.signer}: {record.voiced or ''}"
            details = {"under an earlier key, for": record.key != entry.key and record.base}
            details |= {"note": record.note or "", "override": record.override or "", "reason": record.reason or ""}
            yield from (f"      {name}: {value}" for name, value in details.items() if value)
            yield from (f"      waives: {waiver}" for waiver in record.waivers or ())
            yield from (f"      warning: {warning}" for warning in record.warned)
            yield from (f"      passed over: {text}" for text in record.passed_over)
    if prompt:
        yield "\nPrompt"
        yield from (f"  [{turn.role}]\n{indent(turn.content, '    ')}" for turn in prompt)
