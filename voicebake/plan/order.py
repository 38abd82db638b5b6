"""The order that lets prompts share the most, and an even split of that order."""

from collections.abc import Sequence
from itertools import groupby

from voicebake.domain import Entry


def prefix_order(entry: Entry) -> tuple[str, ...]:
    """Follows the prompt from its start: the culture's lead, then the NPC, then the tier."""
    npc, line = entry.npc, entry.line
    return (
        npc.culture,
        line.kind,
        entry.tell or "",
        line.affect,
        entry.zone.id,
        npc.id,
        line.access,
        line.trust,
        entry.key,
    )


_SPEAKER_DEPTH = 6


def shard(entries: Sequence[Entry], index: int, count: int) -> list[Entry]:
    """Shard `index` (from 1) of `count`. It depends on the sources alone, so all machines agree on it."""
    ordered = sorted((entry for entry in entries if not entry.passthrough), key=prefix_order)
    chosen: set[str] = set()
    done = 0
    for _, speaker in groupby(ordered, key=lambda entry: prefix_order(entry)[:_SPEAKER_DEPTH]):
        lines = list(speaker)
        # An NPC's lines stay together unless that would unbalance the shards.
        groups = [lines] if len(lines) <= len(ordered) / count / 4 else [[entry] for entry in lines]
        for group in groups:
            if int((done + len(group) / 2) * count / len(ordered)) == index - 1:
                chosen.update(entry.key for entry in group)
            done += len(group)
    passthrough = [entry for entry in entries if entry.passthrough]
    chosen.update(entry.key for entry in passthrough if int(entry.key[:8], 16) % count == index - 1)
    return [entry for entry in entries if entry.key in chosen]
