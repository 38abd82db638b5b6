"""Every line of a project as an entry, found by zone, by key or by id."""

import difflib
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from voicebake import limits
from voicebake.domain import Entry, Tell, Zone, member_spelt
from voicebake.errors import InputError, listing, suggest
from voicebake.plan.routing import Router
from voicebake.plan.secrets import Secrets

# Where ids look like keys, as 1 to 500 do, anything shorter is a mistyped id and must not pick a line by chance.
_SHORTEST_KEY_AMONG_IDS = 6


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

    @cached_property
    def _by_id(self) -> dict[str, list[Entry]]:
        found = defaultdict(list)
        for entry in self.all_entries:
            for line_id in set(entry.line.ids):
                found[line_id.strip()].append(entry)
        return dict(found)

    def entry(self, name: str) -> Entry:
        """The entry with this line id, `ID@TELL`, key or start of a key. An id comes first."""
        name = name.strip()
        if name in self._by_id:
            return self._with_id(name, None)
        line_id, _, spelling = name.rpartition("@")
        if line_id in self._by_id:
            if not (tell := member_spelt(Tell, spelling)):
                raise InputError(f"unknown tell '{spelling}'; {suggest(spelling, Tell)}")
            return self._with_id(line_id, Tell(tell))
        found = self._with_keys_from(name.lower())
        if len(found) > 1:
            raise InputError(f"{len(found)} keys start with '{name}'; give more of the key")
        if not found:
            ids = {entry.listed_id for entry in self.all_entries if entry.listed_id}
            near = difflib.get_close_matches(name[:100], ids, n=1)
            advice = f"did you mean '{near[0]}'?" if near else "`voicebake status --lines` lists them"
            raise InputError(f"no line has the key or id '{name}'; {advice}")
        return found[0]

    def _with_id(self, line_id: str, tell: Tell | None) -> Entry:
        entries = self._by_id[line_id]
        found = [entry for entry in entries if entry.tell is tell]
        if not found:
            tells = ", ".join(dict.fromkeys(entry.tell for entry in entries if entry.tell)) or "none"
            raise InputError(f"'{line_id}' has no {tell} variant; it has {tells}")
        if len(found) > 1:
            labels = listing([entry.label for entry in found])
            raise InputError(f"{len(found)} lines have the id '{line_id}'; give the key of one:\n{labels}")
        return found[0]

    def _with_keys_from(self, prefix: str) -> list[Entry]:
        is_short = len(prefix) < _SHORTEST_KEY_AMONG_IDS
        if not prefix or (is_short and any(re.fullmatch("[0-9a-fA-F]+", line_id) for line_id in self._by_id)):
            return []
        start, end = (bisect_left(self._by_key, bound, key=lambda entry: entry.key) for bound in (prefix, prefix + "g"))
        return self._by_key[start:end]
