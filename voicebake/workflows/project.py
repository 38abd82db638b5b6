"""A project folder, read on demand. A command opens one, and hands each stage the part that it needs."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from voicebake.cache.snapshots import Snapshots
from voicebake.domain import Entry, Kind, Severity
from voicebake.errors import InputError, Problem, SourceError, suggest
from voicebake.guards.guards import Guards
from voicebake.guards.rulebook import Rulebook, known_codes
from voicebake.models.judge import SHIPPED_JUDGE, Judge
from voicebake.plan.catalogue import Catalogue
from voicebake.plan.names import Cast
from voicebake.plan.routing import Router
from voicebake.plan.secrets import Secrets
from voicebake.prompts.renderer import read_templates
from voicebake.review.ledger.folder import Ledger
from voicebake.review.ledger.records import History
from voicebake.sources.config import CONFIG_NAME, Config, locate, read_config
from voicebake.sources.documents import read_document
from voicebake.sources.loader import Sources, load_sources
from voicebake.sources.scripts.casting import Scripts
from voicebake.sources.zone_schema import ZoneSpec
from voicebake.sources.zones import ZoneBuilder
from voicebake.system.files import read_text
from voicebake.voicing.recipe import Recipe

Notify = Callable[[str], None]


def find_root(given: Path | None) -> Path:
    if given:
        root = given.parent if given.name == CONFIG_NAME else given
        if not (root / CONFIG_NAME).is_file():
            raise InputError(f"{root} has no {CONFIG_NAME}; `voicebake init {root}` starts a project there")
        return root.resolve()
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / CONFIG_NAME).is_file():
            return folder
    raise InputError(f"there is no {CONFIG_NAME} here or above; pass --project, or start one with `voicebake init DIR`")


class Project:
    def __init__(self, root: Path, notify: Notify = lambda _: None, *, with_zones: bool = True) -> None:
        self.root, self.notify, self._with_zones = root, notify, with_zones
        self.cache_path = root / "cache" / "voicebake.db"
        self.snapshots = Snapshots(root / "cache" / "zones")
        self.ledger = Ledger(root)
        self._warned: set[Problem] = set()

    @cached_property
    def config(self) -> Config:
        config = read_config(self.root)
        for code in config.checks.severity:
            if code not in known_codes():
                position = locate(read_text(self.root / CONFIG_NAME), code.split(".")[-1:])
                raise SourceError.at(position, "schema", f"unknown check '{code}'; {suggest(code, known_codes())}")
        return config

    @cached_property
    def unchecked_sources(self) -> Sources:
        return load_sources(self.root, self.config.seed, self.config.sources.ignore_fields, with_zones=self._with_zones)

    @cached_property
    def sources(self) -> Sources:
        if self.unchecked_sources.errors:
            raise SourceError(map(self.secrets.discreet, self.unchecked_sources.problems))
        self.warn(self.unchecked_sources.problems)
        return self.unchecked_sources

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets.of(self.unchecked_sources.zones, self.unchecked_sources.unvoiced)

    def accept_sources_as_they_are(self) -> None:
        """For lint, which reports on whatever could be read."""
        self.sources = self.unchecked_sources

    @cached_property
    def rulebook(self) -> Rulebook:
        assert self.sources.setting
        judge = SHIPPED_JUDGE.identity if self.config.checks.entailment else None
        lines = (line for zone in self.sources.zones for npc in zone.npcs for line in npc.lines)
        tells = (line.text for line in lines if line.kind is Kind.TELL)
        return Rulebook(self.sources.setting, self.sources.cultures, self.config.checks, judge, tells)

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe(self.rulebook, read_templates(self.root), self.config.profile, self.config.generation)

    def guards(self, threads: int, *, quietly: bool = False) -> Guards:
        if self.config.checks.entailment:
            return Guards(self.rulebook, Judge(SHIPPED_JUDGE, threads, lambda note: self.notify(note)))
        if not quietly:
            self.notify("The entailment model is off in voicebake.toml, so meaning is checked by rules alone.")
        return Guards(self.rulebook)

    @cached_property
    def names(self) -> list[str]:
        return sorted(npc.name for zone in self.sources.zones for npc in zone.npcs)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.sources.zones, self._router_with(self.secrets), self.secrets)

    def _router_with(self, secrets: Secrets, *others: Cast) -> Router:
        config, casts = self.config, (Cast(self.names), *others)
        return Router(config.seed, config.kinds, *casts, secrets=secrets, placeholders=config.checks.placeholders)

    def entries_in(self, path: Path) -> list[Entry]:
        """The entries of a zone file that need not be in the project."""
        sources, problems = self.sources, list[Problem]()
        if not path.is_file():
            raise InputError(f"there is no zone file at {path}; check the path")
        seed, ignore_fields = self.config.seed, self.config.sources.ignore_fields
        scripts = Scripts(self.root, ignore_fields, problems)
        document = read_document(path.parent, path, ZoneSpec, ignore_fields, problems)
        zone = document and ZoneBuilder(document, sources.cultures, seed, scripts, problems).build()
        unvoiced = [*sources.unvoiced, *scripts.leftovers()]
        if not zone or any(problem.severity is Severity.ERROR for problem in problems):
            raise SourceError(problems)
        self.warn(problems)
        router = self._router_with(Secrets.of([*sources.zones, zone], unvoiced), Cast(npc.name for npc in zone.npcs))
        return list(router.zone_entries(zone))

    def histories(self, *, for_a_release: bool = False) -> dict[str, History]:
        reading = self.ledger.read([zone.id for zone in self.unchecked_sources.zones])
        if for_a_release and reading.doubts:
            raise SourceError(reading.doubts)
        self.warn(reading.warnings)
        return reading.histories

    def warn(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if problem not in self._warned:
                self._warned.add(problem)
                self.notify(str(self.secrets.discreet(problem)))
