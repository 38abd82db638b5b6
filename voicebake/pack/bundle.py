"""What run-time mode needs from a project: its templates, cultures and check rules."""

import operator
from base64 import b64encode
from itertools import product
from typing import Self

from pydantic import Field

from voicebake.checks.rulebook import Rulebook
from voicebake.domain import Access, Affect, Entry, Kind, Line, Position, Tell, Trust, Zone
from voicebake.models.adapters import is_own
from voicebake.models.presets import Adapter
from voicebake.prompts.renderer import Renderer
from voicebake.sources.cast import build_npc
from voicebake.sources.config import CheckOptions, Generation
from voicebake.sources.culture_schema import Culture, Setting
from voicebake.sources.fields import Identifier, Record
from voicebake.sources.zone_schema import NpcSpec


class BundledAdapter(Record):
    name: Identifier
    base64: str | None = None  # of a project's own. Ours comes with voicebake.

    @classmethod
    def of(cls, adapter: Adapter) -> Self:
        data = b64encode(adapter.path.read_bytes()).decode() if is_own(adapter.name) else None
        return cls(name=adapter.name, base64=data)


class Bundle(Record):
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
    adapter: BundledAdapter | None = Field(default=None, exclude_if=operator.not_)

    def rulebook(self) -> Rulebook:
        return Rulebook(self.setting, self.cultures, self.checks)

    def renderer(self, rulebook: Rulebook) -> Renderer:
        return Renderer(self.templates, self.profile, self.setting, self.cultures, rulebook.protected_terms)


def render_every_case(renderer: Renderer, rulebook: Rulebook) -> int:
    """Raises the first template failure that any culture, kind, tier, tell or affect would meet."""
    nowhere, rendered = Position(""), 0
    zone = Zone("any", nowhere)
    speakers = (
        NpcSpec(id="bare", name="Bare"),
        NpcSpec(id="full", name="Full", role="any", mood="calm", traits=tuple(rulebook.setting.traits)),
    )
    for culture, speaker in product(rulebook.cultures.values(), speakers):
        npc = build_npc(speaker, culture, 0, zone.id, nowhere)
        cases = product((Kind.DIALOGUE, Kind.BEHAVIOR), Access, (Trust.SURFACE, Trust.REAL), Affect, (None, *Tell))
        for kind, access, trust, affect, tell in cases:
            line = Line(kind, "counts the crates in Bay 4", nowhere, id=None, access=access, trust=trust, affect=affect)
            renderer.render(Entry("", zone, npc, line, tell))
            rendered += 1
    return rendered
