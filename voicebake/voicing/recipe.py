"""The parts of a project, or of a pack, that shape a line's text and its findings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from voicebake.guards.rulebook import Rulebook
from voicebake.models import adapters
from voicebake.models.presets import Model
from voicebake.prompts.renderer import Renderer
from voicebake.sources.config import Generation
from voicebake.voicing.policy import Policy
from voicebake.voicing.recast import strategy as recast
from voicebake.voicing.steered import strategy as steered
from voicebake.voicing.strategy import Strategy

_POLICIES = {policy.name: policy for policy in (recast.POLICY, steered.POLICY)}


@dataclass(frozen=True)
class Recipe:
    rulebook: Rulebook
    templates: Mapping[str, str]
    profile: str
    generation: Generation

    @cached_property
    def renderer(self) -> Renderer:
        rulebook = self.rulebook
        return Renderer(self.templates, self.profile, rulebook.setting, rulebook.cultures, rulebook.protected_terms)

    def strategies(self, model: Model) -> list[Strategy]:
        """In the order in which they are tried. Only an adapter can recast, and a server may have one."""
        if model.adapter or (model.is_served and self.profile == adapters.PROFILE):
            once = self.generation.model_copy(update={"attempts": 1})
            return [recast.Recast(self.renderer, self.generation), steered.Steered(self.renderer, once)]
        return [steered.Steered(self.renderer, self.generation)]


def policy_named(name: str) -> Policy:
    return _POLICIES.get(name, steered.POLICY)
