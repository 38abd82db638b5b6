"""What each request means: the pack, then the run-time cache, then the base text."""

from collections.abc import Iterator

from voicebake.domain import Entry, Kind, Position, Zone
from voicebake.errors import InputError, VoicebakeError, suggest
from voicebake.pack.bundle import Bundle
from voicebake.pack.reader import Pack
from voicebake.plan.names import Cast
from voicebake.plan.order import prefix_order
from voicebake.plan.routing import NAMES_ANOTHER_NPC, Router
from voicebake.plan.secrets import Secrets
from voicebake.runtime import requests
from voicebake.runtime.store import RuntimeStore, Tried
from voicebake.runtime.supervisor import Supervisor
from voicebake.sources.cast import build_line, build_npc

Reply = dict[str, object]
_NOWHERE = Position("request")


class Service:
    def __init__(self, pack: Pack, bundle: Bundle, store: RuntimeStore | None, supervisor: Supervisor) -> None:
        self._pack, self._bundle, self._store, self._supervisor = pack, bundle, store, supervisor
        self._hubs = frozenset(pack.manifest["zones"])
        self._cast = Cast(bundle.names)
        self.ignore_fields = bundle.ignore_fields

    def get(self, request: requests.Get) -> Reply:
        (entry,) = self._entries(request)
        text, source = None, "base"
        if entry.zone.id in self._hubs:
            text, source = self._packed(request, entry), "pack"
        elif not entry.passthrough:
            tried = self._tried(entry)
            text, source = tried and tried.text, "runtime"
            if self._wants_voicing(tried):
                self._supervisor.add([entry], request.priority)
        return {"text": text, "source": source} if text else {"text": entry.line.text, "source": "base"}

    def enqueue(self, request: requests.Enqueue) -> Reply:
        entries = list({entry.key: entry for entry in self._entries(request)}.values())
        voiceable = [entry for entry in entries if not entry.passthrough and entry.zone.id not in self._hubs]
        wanted = sorted((entry for entry in voiceable if self._wants_voicing(self._tried(entry))), key=prefix_order)
        queued = self._supervisor.add(wanted, request.priority)
        return {
            "queued": queued,
            "dropped": len(wanted) - queued,
            "done": len(voiceable) - len(wanted),
            "passthrough": len(entries) - len(voiceable),
        }

    def prioritize(self, request: requests.Prioritize) -> Reply:
        return {"moved": self._supervisor.prioritize(request.zone, request.priority)}

    def cancel(self, request: requests.Cancel) -> Reply:
        return {"cancelled": self._supervisor.cancel(request.zone)}

    def pause(self, _: requests.Bare) -> Reply:
        self._supervisor.pause(True)
        return {"paused": True}

    def resume(self, _: requests.Bare) -> Reply:
        self._supervisor.pause(False)
        return {"paused": False}

    def status(self, _: requests.Bare) -> Reply:
        return self._supervisor.status()

    def _entries(self, request: requests.InZone, *, with_tells: bool = True) -> Iterator[Entry]:
        seed = self._pack.manifest["seed"] if request.zone in self._hubs else request.seed
        zone, cultures = Zone(request.zone, _NOWHERE, False, request.glossary), self._bundle.cultures
        present = {*request.other_npcs, *(said.npc.name for said in request.utterances())}
        placeholders = self._bundle.checks.placeholders
        lines = [build_line(said.line, said.line.kind, said.npc, _NOWHERE) for said in request.utterances()]
        casts = self._cast, Cast(present)
        router = Router(seed, self._bundle.kinds, *casts, secrets=Secrets(lines), placeholders=placeholders)
        for said, line in zip(request.utterances(), lines, strict=True):
            if (culture := said.npc.culture or request.culture) not in cultures:
                raise InputError(f"unknown culture '{culture}'; {suggest(culture, cultures)}")
            npc = build_npc(said.npc, cultures[culture], seed, zone.id, _NOWHERE)
            # As at build time, a behavior has variants only where it lists them. For a hub, the pack knows.
            varies = line.kind is Kind.DIALOGUE or said.line.tell in line.tell_states or zone.id in self._hubs
            yield router.entry(zone, npc, line, said.line.tell if with_tells and varies else None)

    def _packed(self, request: requests.Get, entry: Entry) -> str | None:
        # If the pack holds a line that names another NPC, its source released it from that rule.
        if entry.passthrough not in (None, NAMES_ANOTHER_NPC):
            return None
        (neutral,) = self._entries(request, with_tells=False) if entry.tell else (entry,)
        try:
            return self._pack.by_key(entry.key) or self._pack.by_key(neutral.key)
        except VoicebakeError:
            return None

    def _tried(self, entry: Entry) -> Tried | None:
        try:
            return self._store.get(entry.key) if self._store else None
        except VoicebakeError as error:
            self._supervisor.switch_off(str(error))
            return None

    def _wants_voicing(self, tried: Tried | None) -> bool:
        """A line that failed is tried again only with another model or pack."""
        return not tried or (not tried.text and tried.made_by != self._supervisor.made_by)
