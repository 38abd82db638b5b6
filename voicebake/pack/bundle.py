"""What run-time mode needs from a project: its templates, cultures and check rules."""

from base64 import b64encode
from dataclasses import replace
from itertools import product
from typing import Self

from voicebake.domain import Access, Affect, Entry, Kind, Line, NpcExample, Position, Tell, Trust, Zone
from voicebake.guards.rulebook import Rulebook
from voicebake.models.adapters import is_own
from voicebake.models.presets import Adapter
from voicebake.sources.cast import build_npc
from voicebake.sources.config import CheckOptions, Generation
from voicebake.sources.culture_schema import Culture, Setting
from voicebake.sources.fields import Identifier, Schema
from voicebake.sources.zone_schema import NpcSpec
from voicebake.voicing.recipe import Recipe


class BundledAdapter(Schema):
    name: Identifier
    base64: str | None = None  # of a project's own. Ours comes with voicebake.

    @classmethod
    def of(cls, adapter: Adapter) -> Self:
        data = b64encode(adapter.path.read_bytes()).decode() if is_own(adapter.name) else None
        return cls(name=adapter.name, base64=data)


class Bundle(Schema):
    templates: dict[str, str]
    profile: str
    setting: Setting
    cultures: dict[str, Culture]
    checks: CheckOptions
    generation: Generation
    kinds: tuple[Kind, ...]
    model: str
    names: tuple[str, ...]
    ignore_fields: tuple[str, ...]
    adapter: BundledAdapter | None = None

    def recipe(self, judge: str | None, tell_behaviors: list[str]) -> Recipe:
        rulebook = Rulebook(self.setting, self.cultures, self.checks, judge, tell_behaviors)
        return Recipe(rulebook, self.templates, self.profile, self.generation)


def render_every_case(recipe: Recipe) -> int:
    """Raises the first template failure that any culture, kind, tier, tell or affect would meet."""
    nowhere, rendered, rulebook = Position(""), 0, recipe.rulebook
    zone = Zone("any", nowhere)
    speakers = (
        NpcSpec(id="bare", name="Bare"),
        NpcSpec(id="full", name="Full", role="any", mood="calm", traits=(*rulebook.setting.traits, "other")),
    )
    for culture, speaker in product(rulebook.cultures.values(), speakers):
        npc = build_npc(speaker, culture, 0, zone.id, nowhere)
        cases = product((Kind.DIALOGUE, Kind.BEHAVIOR), Access, (Trust.SURFACE, Trust.REAL), Affect, (None, *Tell))
        for kind, access, trust, affect, tell in cases:
            line = Line(kind, "counts the crates in Bay 4", nowhere, id=None, access=access, trust=trust, affect=affect)
            recipe.renderer.render(Entry("", zone, npc, line, tell))
            rendered += 1
        directed = replace(npc, voice="low", examples=(NpcExample("Shut."), NpcExample("Shut.", "It is shut.")))
        for kind in (Kind.DIALOGUE, Kind.BEHAVIOR):
            line = Line(kind, "counts the crates", nowhere, direction="slowly", max_length=80)
            recipe.renderer.render(Entry("", zone, directed, line), note="shorter")
    return rendered
