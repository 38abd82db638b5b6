"""The parts of a project, or of a pack, that shape a line's text and its findings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from voicebake.guards.rulebook import Rulebook
from voicebake.models import adapters
from voicebake.models.presets import SERVED
from voicebake.prompts.renderer import FREE_PROFILE, Renderer, with_our_profiles
from voicebake.sources.config import Generation
from voicebake.voicing import free, recast
from voicebake.voicing.policy import Policy
from voicebake.voicing.strategy import Strategy

_POLICIES = {policy.name: policy for policy in (recast.POLICY, recast.UNJUDGED, free.POLICY, free.WARY)}


@dataclass(frozen=True)
class Recipe:
    rulebook: Rulebook
    templates: Mapping[str, str]  # the project's own
    profile: str
    generation: Generation
    _renderers: dict[str, Renderer] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def all_templates(self) -> dict[str, str]:
        return with_our_profiles(self.templates)

    @property
    def renderer(self) -> Renderer:
        return self.renderer_of(self.profile)

    def renderer_of(self, profile: str) -> Renderer:
        if profile not in self._renderers:
            rules = self.rulebook
            self._renderers[profile] = Renderer(self.all_templates, profile, rules.setting, rules.cultures, rules)
        return self._renderers[profile]

    def profile_for(self, model: str) -> str:
        """The profile that a model with this identity is prompted with. Only an adapter can read the adapters' tags."""
        return FREE_PROFILE if self.profile == adapters.PROFILE and not adapters.has_adapter(model) else self.profile

    def strategy(self, model: str) -> Strategy:
        renderer = self.renderer_of(self.profile_for(model))
        is_served = model.startswith(SERVED)
        if renderer.profile == adapters.PROFILE:
            policy = recast.POLICY if self.rulebook.judge else recast.UNJUDGED
            return recast.Recast("recast", policy, renderer, self.rulebook, self.generation, is_served)
        return free.Free("free", free.POLICY, renderer, self.rulebook, self.generation, is_served)


def policy_named(name: str) -> Policy:
    """The policy of this name, which a stored candidate was held to. An unknown name gives the free one."""
    return _POLICIES.get(name, free.POLICY)
