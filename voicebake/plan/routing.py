"""Decides which text the model may see, and keys every line."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from voicebake.domain import Entry, Kind, Line, Npc, Tell, Zone
from voicebake.keys import line_key
from voicebake.language.markup import why_unvoiceable
from voicebake.plan.names import Cast
from voicebake.plan.secrets import Secrets
from voicebake.plan.stray_fields import protection_in, stray_field

NAMES_ANOTHER_NPC = "names another NPC"
REPEATS_A_SECRET = "repeats a secret"


class Router:
    def __init__(
        self, seed: int, kinds: Collection[Kind], *casts: Cast, secrets: Secrets, placeholders: Sequence[str] = ()
    ) -> None:
        self._seed, self._kinds, self._casts, self._placeholders = seed, kinds, casts, placeholders
        self._secrets = secrets

    def zone_entries(self, zone: Zone) -> Iterator[Entry]:
        for npc in map(self._secrets.as_prompted, zone.npcs):
            for line in npc.lines:
                neutral = self._entry(zone, npc, line, None)
                yield neutral
                if not neutral.passthrough:
                    for tell in line.tell_states:
                        yield replace(neutral, key=self._key(zone, npc, line, tell), tell=tell)

    def entry(self, zone: Zone, npc: Npc, line: Line, tell: Tell | None = None) -> Entry:
        return self._entry(zone, self._secrets.as_prompted(npc), line, tell)

    def _entry(self, zone: Zone, npc: Npc, line: Line, tell: Tell | None) -> Entry:
        names, names_another = tuple[str, ...](), False
        for cast in self._casts:
            found, is_another = cast.named_in(line.text, npc.name)
            names, names_another = names + found, names_another or is_another
        reason = self._passthrough(line, names_another)
        return Entry(
            self._key(zone, npc, line, tell),
            zone=zone,
            npc=npc,
            line=self._secrets.line_as_prompted(line),
            tell=tell,
            passthrough=reason,
            names=names,
            listed_id=self._secrets.listed_id(line),
        )

    def _key(self, zone: Zone, npc: Npc, line: Line, tell: Tell | None) -> str:
        return line_key(
            self._seed,
            culture=npc.culture,
            zone=zone.id,
            npc=npc.id,
            kind=line.kind,
            base=line.text,
            access=line.access,
            trust=line.trust,
            tell=tell,
        )

    def _passthrough(self, line: Line, names_another: bool) -> str | None:
        if line.is_secret:
            return "secret"
        if line.is_key:
            return "a key without a text"
        if line.kind is Kind.TELL:
            return "tell behavior"
        if line.anchor:
            return "anchor"
        if line.relationship_specific:
            return "relationship-specific"
        if line.relationship_specific is None and names_another:
            return NAMES_ANOTHER_NPC
        if stray_field(line.text) or protection_in(line.direction):
            return "holds what looks like a field"
        if line.kind not in self._kinds:
            return f"this project does not voice {line.kind}"
        if self._secrets.found_in(line.text):
            return REPEATS_A_SECRET
        return why_unvoiceable(line.text, self._placeholders)
