"""What `show` prints."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from textwrap import indent

from voicebake.domain import Turn
from voicebake.review.standing import Standing


def entry_json(standing: Standing, prompt: Sequence[Turn]) -> dict[str, object]:
    candidates = standing.stored.candidates if standing.stored else ()
    return standing.as_json() | {
        "fingerprint": standing.stored and standing.stored.fingerprint,
        "prompt": [turn._asdict() for turn in prompt],
        "attempts": [asdict(c) | {"findings": [finding.as_json() for finding in c.findings]} for c in candidates],
        "history": [asdict(record) for record in standing.history.records],
    }


def entry_text(standing: Standing, prompt: Sequence[Turn]) -> Iterator[str]:
    entry, line, stored = standing.entry, standing.entry.line, standing.stored
    facts = {
        "key": entry.key,
        "source": line.position,
        "speaker": f"{entry.npc.name} ({entry.zone.id}/{entry.npc.id}, {entry.npc.culture})",
        "line": ", ".join(filter(None, [line.kind, line.access, line.trust, entry.tell])),
        "state": standing.described,
        "base": line.text,
        "voiced": standing.voiced,
        "made by": stored and f"{stored.model}, profile {stored.profile}, fingerprint {stored.fingerprint}",
    }
    yield from (f"{name:<8} {value}" for name, value in facts.items() if value)
    if stored:
        yield "\nAttempts, best first"
        for candidate in stored.candidates:
            yield f"  attempt {candidate.attempt}, {'passed' if candidate.passed else 'failed'}: {candidate.text}"
            yield from (f"      {f.severity} {f.code}: {f.message}" for f in candidate.findings)
    if records := [*filter(None, [standing.earlier]), *standing.history.records]:
        yield "\nHistory"
        for record in records:
            yield f"  {record.at} {record.decision} by {record.by}: {record.voiced or ''}"
            details = {"under an earlier key, for": record is standing.earlier and record.base}
            details |= {"note": record.note or "", "override": record.override or ""}
            yield from (f"      {name}: {value}" for name, value in details.items() if value)
    if prompt:
        yield "\nPrompt"
        yield from (f"  [{turn.role}]\n{indent(turn.content, '    ')}" for turn in prompt)
