"""Every line of a project as an entry, found by zone or by key."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from voicebake import limits
from voicebake.domain import Entry, Zone
from voicebake.errors import InputError, suggest
from voicebake.plan.routing import Router
from voicebake.plan.secrets import Secrets


class Catalogue:
    def __init__(self, zones: Sequence[Zone], router: Router, secrets: Secrets) -> None:
        self.all_zones, self.router, self.secrets = zones, router, secrets

    @cached_property
    def all_entries(self) -> list[Entry]:
        lines = (line for zone in self.all_zones for npc in zone.npcs for line in npc.lines)
        if sum(1 + len(line.tell_states) for line in lines) > limits.ENTRIES:
            raise InputError(f"the zones hold over {limits.ENTRIES:,} lines and variants; split the project")
        return [entry for zone in self.all_zones for entry in self.router.zone_entries(zone)]

    def entries(self, zones: Sequence[str] = ()) -> list[Entry]:
        """Those of the named zones, or else of every hub."""
        wanted = {zone.id for zone in self.zones(zones)}
        return [entry for entry in self.all_entries if entry.zone.id in wanted]

    def zones(self, names: Sequence[str] = ()) -> list[Zone]:
        """The named zones, or else every hub."""
        by_id = {zone.id: zone for zone in self.all_zones}
        for name in names:
            if name not in by_id:
                raise InputError(f"unknown zone '{name}'; {suggest(name, by_id)}")
        return [by_id[name] for name in dict.fromkeys(names)] or [zone for zone in by_id.values() if zone.hub]

    @cached_property
    def _by_key(self) -> list[Entry]:
        return sorted(self.all_entries, key=lambda entry: entry.key)

    def entry(self, prefix: str) -> Entry:
        wanted = prefix.strip().lower()
        start, end = (bisect_left(self._by_key, bound, key=lambda entry: entry.key) for bound in (wanted, wanted + "g"))
        found = self._by_key[start:end] if wanted else []
        if not found:
            raise InputError(
                f"no line has the key '{prefix}'; its text may have changed, so see `voicebake status --lines`"
            )
        if len(found) > 1:
            raise InputError(f"{len(found)} keys start with '{prefix}'; give more of the key")
        return found[0]
