"""`try`: voices a line that is in no zone. Nothing is written to the project."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from voicebake import limits
from voicebake.domain import Access, Affect, Entry, Kind, Line, Npc, Position, Tell, Zone
from voicebake.engine import factory
from voicebake.engine.interface import Engine
from voicebake.errors import InputError, suggest
from voicebake.guards.guards import Guards
from voicebake.language.text import canonical
from voicebake.models.presets import Model, model_folder
from voicebake.sources.cast import build_npc
from voicebake.sources.zone_schema import NpcSpec
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Outcome, Voicer
from voicebake.workflows.leaks import refuse_secrets_in_prompts
from voicebake.workflows.project import Project

_NOWHERE = Position("try")


@dataclass(frozen=True)
class Casting:
    """Who says the line, and how."""

    culture: str | None
    npc: str | None
    tells: Sequence[Tell | None]
    kind: Kind
    access: Access
    affect: Affect

    def entries(self, project: Project, text: str) -> list[Entry]:
        if not (text := canonical(text)) or len(text) > limits.LINE_CHARACTERS or not text.isprintable():
            raise InputError(f"give one line of 1 to {limits.LINE_CHARACTERS:,} printable characters")
        zone, npc = self.speaker(project)
        line = Line(
            self.kind,
            text,
            _NOWHERE,
            access=self.access,
            affect=self.affect,
            relationship_specific=False,
            max_length=npc.max_length,
        )
        entries = [project.catalogue.router.entry(zone, npc, line, tell) for tell in self.tells]
        if reason := entries[0].passthrough:
            raise InputError(f"this line would be served as written ({reason}); try another")
        return entries

    def speaker(self, project: Project) -> tuple[Zone, Npc]:
        if not self.npc:
            if not self.culture:
                raise InputError(f"--culture or --npc says whose voice; {suggest('', project.sources.cultures)}")
            culture = project.rulebook.vocabulary(self.culture).culture
            stranger = build_npc(NpcSpec(id="try", name="Try"), culture, project.config.seed, "try", _NOWHERE)
            return Zone("try", _NOWHERE), stranger
        cast = [(zone, npc) for zone in project.sources.zones for npc in zone.npcs]
        if not (named := [(z, npc) for z, npc in cast if self.npc in (npc.id, f"{z.id}/{npc.id}")]):
            raise InputError(f"unknown NPC '{self.npc}'; {suggest(self.npc, {npc.id for _, npc in cast})}")
        if not (fitting := [(zone, npc) for zone, npc in named if self.culture in (None, npc.culture)]):
            raise InputError(f"{self.npc} is of the culture {named[0][1].culture}; name that one, or leave it out")
        return fitting[0]


class Audition:
    """Keeps the models loaded from one line to the next, while each line may come with a project read afresh."""

    def __init__(self, options: factory.EngineOptions) -> None:
        self._options = options
        self._loaded: tuple[Model, Engine] | None = None
        self._guards: Guards | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._loaded:
            self._loaded[1].close()
            self._loaded = None

    def voice(self, project: Project, entries: Sequence[Entry]) -> list[Outcome]:
        refuse_secrets_in_prompts(project)
        config = project.config
        model = self._options.resolve(config.model, project.root, config.profile)
        if not self._loaded or self._loaded[0] != model:
            self.__exit__()
            prefixes, capacity = model_folder() / "prefixes", factory.BRIEF_CAPACITY
            self._loaded = model, factory.open_engine(model, self._options, project.notify, prefixes, capacity)
        is_kept = self._guards and self._guards.has_judge == config.checks.entailment
        self._guards = (
            self._guards.under(project.rulebook) if self._guards and is_kept else project.guards(self._options.threads)
        )
        outcomes = Voicer(self._loaded[1], self._guards, project.recipe.strategy(model.identity)).run(
            map(Task, entries)
        )
        return sorted(outcomes, key=lambda outcome: entries.index(outcome.task.entry))
