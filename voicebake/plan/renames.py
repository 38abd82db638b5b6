"""Finds lines that were passthrough for naming an NPC, and are voiced now that nobody has that name."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from voicebake.domain import Entry, Zone
from voicebake.plan.names import Cast


class Naming(NamedTuple):
    zone: str
    npc: str
    name: str


def namings(zones: Iterable[Zone]) -> list[Naming]:
    return [Naming(zone.id, npc.id, npc.name) for zone in zones for npc in zone.npcs]


def former_names_in(
    entries: Iterable[Entry], zones: Sequence[Zone], remembered: Collection[Naming]
) -> dict[str, tuple[str, ...]]:
    """By key, for the entries that hold any."""
    today = namings(zones)
    former = {*remembered, *_suggested_by_ids(today, remembered)}.difference(today)
    everyone, own = Cast({naming.name for naming in former}), defaultdict(list)
    for naming in former:
        own[naming.zone, naming.npc].append(naming.name)
    found = {}
    for entry in entries if former else ():
        text, speaker = entry.line.text, entry.npc.name
        if entry.line.relationship_specific is None and (names := everyone.named_in(text, speaker)[0]):
            harmless = {*entry.names, *Cast(own[entry.zone.id, entry.npc.id]).named_in(text, speaker)[0]}
            if names := tuple(name for name in names if name not in harmless):
                found[entry.key] = names
    return found


def _suggested_by_ids(today: Iterable[Naming], remembered: Iterable[Naming]) -> Iterator[Naming]:
    """Where no bake has seen an NPC, as in a fresh clone, an id such as `orrin` tells what the name was."""
    seen = {naming[:2] for naming in remembered}
    for zone, npc, name in today:
        if (zone, npc) not in seen and npc.isalpha() and npc.casefold() not in name.casefold().split():
            yield Naming(zone, npc, npc.capitalize())
