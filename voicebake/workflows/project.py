"""A project folder, read on demand."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from voicebake import limits
from voicebake.cache.store import Store
from voicebake.checks.judge import Judge
from voicebake.checks.rulebook import RETIRED_CODES, Rulebook, known_codes
from voicebake.domain import Entry, Severity, Zone
from voicebake.errors import InputError, Problem, SourceError, suggest
from voicebake.models.entailment import EntailmentModel
from voicebake.plan.names import Cast
from voicebake.plan.routing import Router
from voicebake.plan.secrets import Secrets
from voicebake.prompts.renderer import Renderer, read_templates
from voicebake.review.ledger import Ledger
from voicebake.review.records import History
from voicebake.sources.config import CONFIG_NAME, Config, locate, read_config
from voicebake.sources.documents import read_document
from voicebake.sources.loader import Sources, load_sources
from voicebake.sources.scripts.casting import Scripts
from voicebake.sources.zone_schema import ZoneSpec
from voicebake.sources.zones import ZoneBuilder
from voicebake.system.files import read_text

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
        self.ledger = Ledger(root)
        self._warned: set[Problem] = set()

    @cached_property
    def config(self) -> Config:
        config = read_config(self.root)
        for code in config.checks.severity:
            if code not in (*known_codes(), *RETIRED_CODES):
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
        return Rulebook(self.sources.setting, self.sources.cultures, self.config.checks)

    @cached_property
    def templates(self) -> dict[str, str]:
        return read_templates(self.root)

    @cached_property
    def renderer(self) -> Renderer:
        return self.renderer_for(self.config.profile)

    def renderer_for(self, profile: str) -> Renderer:
        rulebook = self.rulebook
        return Renderer(self.templates, profile, rulebook.setting, rulebook.cultures, rulebook.protected_terms)

    def judge(self, threads: int, *, quietly: bool = False) -> Judge:
        if self.config.checks.entailment:
            return Judge(self.rulebook, EntailmentModel(threads, lambda note: self.notify(note)))
        if not quietly:
            self.notify("The entailment model is off in voicebake.toml, so meaning is checked by rules alone.")
        return Judge(self.rulebook, None)

    @cached_property
    def names(self) -> list[str]:
        return sorted(npc.name for zone in self.sources.zones for npc in zone.npcs)

    @cached_property
    def router(self) -> Router:
        return self._router_with(self.secrets)

    def _router_with(self, secrets: Secrets, *others: Cast) -> Router:
        config, casts = self.config, (Cast(self.names), *others)
        return Router(config.seed, config.kinds, *casts, secrets=secrets, placeholders=config.checks.placeholders)

    @cached_property
    def all_entries(self) -> list[Entry]:
        if (
            sum(1 + len(line.tell_states) for z in self.sources.zones for n in z.npcs for line in n.lines)
            > limits.ENTRIES
        ):
            raise InputError(f"the zones hold over {limits.ENTRIES:,} lines and variants; split the project")
        return [entry for zone in self.sources.zones for entry in self.router.zone_entries(zone)]

    def entries(self, zones: Iterable[Zone]) -> list[Entry]:
        wanted = {zone.id for zone in zones}
        return [entry for entry in self.all_entries if entry.zone.id in wanted]

    def entries_in(self, path: Path) -> list[Entry]:
        """The entries of a zone file that need not be in the project."""
        sources, problems = self.sources, list[Problem]()
        if not path.is_file():
            raise InputError(f"there is no zone file at {path}; check the path")
        seed, ignore_fields = self.config.seed, self.config.sources.ignore_fields
        scripts = Scripts(self.root, ignore_fields, problems)
        document = read_document(path.parent, path, ZoneSpec, ignore_fields, problems)
        zone = document and ZoneBuilder(document, sources.cultures, sources.setting, seed, scripts, problems).build()
        unvoiced = [*sources.unvoiced, *scripts.leftovers()]
        if not zone or any(problem.severity is Severity.ERROR for problem in problems):
            raise SourceError(problems)
        self.warn(problems)
        router = self._router_with(Secrets.of([*sources.zones, zone], unvoiced), Cast(npc.name for npc in zone.npcs))
        return list(router.zone_entries(zone))

    def zones(self, names: Sequence[str] = ()) -> list[Zone]:
        """The named zones, or else every hub."""
        by_id = {zone.id: zone for zone in self.sources.zones}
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

    def histories(self, *, for_a_release: bool = False) -> dict[str, History]:
        reading = self.ledger.read([zone.id for zone in self.unchecked_sources.zones])
        if for_a_release and reading.doubts:
            raise SourceError(reading.doubts)
        self.warn(reading.warnings)
        return reading.histories

    def store(self, *, create: bool = False) -> Store:
        return Store(self.cache_path, create=create)

    def warn(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if problem not in self._warned:
                self._warned.add(problem)
                self.notify(str(self.secrets.discreet(problem)))
