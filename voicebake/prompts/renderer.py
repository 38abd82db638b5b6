"""Renders the Jinja templates in a sandbox. Game text is only ever a variable's value."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Protocol

from jinja2 import DictLoader, StrictUndefined, TemplateSyntaxError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from voicebake.domain import Affect, Entry, Kind, Line, NpcExample, Position, Subject, Tell, Turn
from voicebake.errors import SourceError, suggest
from voicebake.sources.culture_schema import Culture, Example, Setting
from voicebake.system.files import read_text
from voicebake.system.package import starter_folder

_LINE_TEMPLATE = "line.jinja"
_DIRECTION_TEMPLATE = "direction.jinja"
_NOT_PROFILES = ("line", "parts")
FREE_PROFILE = "free"


@dataclass(frozen=True, slots=True)
class Prompt:
    turns: tuple[Turn, ...]
    shared_turns: int

    def __str__(self) -> str:
        return "\n".join(f"[{turn.role}]\n{turn.content}" for turn in self.turns)

    @property
    def estimated_tokens(self) -> int:
        """Without a model: English runs at about four characters a token, and a turn's markers at five tokens."""
        return sum(round(len(turn.content) / 3.8) + 5 for turn in self.turns)


def read_templates(root: Path) -> dict[str, str]:
    folder = root / "prompts"
    paths = sorted(path for path in folder.rglob("*.jinja") if path.is_file() and not path.name.startswith("."))
    names = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: read_text(path, f"prompts/{name}") for name, path in names.items()}


@cache
def _our_templates() -> dict[str, str]:
    return read_templates(starter_folder())


def with_our_profiles(templates: Mapping[str, str]) -> dict[str, str]:
    """A project's templates, with ours for each profile that it has none for, and for directions if it lacks those."""
    return {
        name: text
        for name, text in _our_templates().items()
        if Path(name).name == _DIRECTION_TEMPLATE
        or f"{Path(name).parts[0].removesuffix('.jinja')}.jinja" not in templates
    } | dict(templates)


def profiles_in(templates: Mapping[str, str]) -> list[str]:
    names = (name.removesuffix(".jinja") for name in templates if "/" not in name)
    return [name for name in names if name not in _NOT_PROFILES]


class Terms(Protocol):
    """Finds the words of a base that a prompt asks the model to keep."""

    def protected_terms(self, subject: Subject) -> tuple[str, ...]: ...

    def procedural_words(self, subject: Subject) -> tuple[str, ...]: ...


class Renderer:
    """A prompt is the profile's lead, which many lines share, then the NPC's examples, then the line's own turn."""

    def __init__(
        self,
        templates: Mapping[str, str],
        profile: str,
        setting: Setting,
        cultures: Mapping[str, Culture],
        terms: Terms,
    ) -> None:
        if profile not in (profiles := profiles_in(templates)):
            message = f"there is no prompt profile '{profile}'; {suggest(profile, profiles)}"
            raise SourceError.at(Position(f"prompts/{profile}.jinja"), "template", message)
        self.profile = profile
        choices = (f"{profile}/{_LINE_TEMPLATE}", _LINE_TEMPLATE, f"{FREE_PROFILE}/{_LINE_TEMPLATE}")
        self._line_template = next((name for name in choices if name in templates), _LINE_TEMPLATE)
        own = f"{profile}/{_DIRECTION_TEMPLATE}"
        self._direction_template = own if own in templates else f"{FREE_PROFILE}/{_DIRECTION_TEMPLATE}"
        self._setting, self._cultures, self._terms = setting, cultures, terms
        self._traits = {name.lower(): modifier for name, modifier in setting.traits.items()}
        self._environment = ImmutableSandboxedEnvironment(
            loader=_NamedLoader(templates),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.context_class = _DeferringContext
        self._leads: dict[tuple[str, Kind, Tell | None, Affect], Prompt] = {}

    def render(self, entry: Entry, avoid: Sequence[str] = (), note: str | None = None) -> Prompt:
        """`avoid` lists phrases that the speaker has worn out, and `note` is what a reviewer asked of a retake."""
        if entry.passthrough:
            raise ValueError(f"{entry.label} is passthrough and must never reach a prompt")
        npc, line = entry.npc, entry.line
        lead = self._lead(npc.culture, line.kind, entry.tell, line.affect)
        examples = [example for example in npc.examples if _suits(example, line.kind, entry.tell, line.affect)]
        shown = [turn for example in examples for turn in self._worked(entry, example)]
        *opening, request = self._line_turns(entry, avoid)
        asked = self._direction(entry, [example.voiced for example in examples if not example.base], note)
        return Prompt((*lead.turns, *opening, *shown, Turn("user", asked + request.content)), lead.shared_turns)

    def _worked(self, entry: Entry, example: NpcExample) -> tuple[Turn, ...]:
        """An NPC's example as a line of theirs that was asked for and answered."""
        if not example.base:
            return ()
        line = Line(example.kind, example.base, entry.line.position, access=example.access, affect=example.affect)
        request = self._line_turns(replace(entry, line=line, tell=example.tell, names=()), ())[-1]
        return request, Turn("assistant", example.voiced)

    def _direction(self, entry: Entry, samples: Sequence[str], note: str | None) -> str:
        """What opens the line's turn. It has a template of its own, so that it reaches every profile's prompt."""
        line, voice = entry.line, entry.npc.voice
        if not (voice or samples or line.direction or note or line.max_length):
            return ""
        asked = self._turns(
            self._direction_template,
            culture=self._cultures[entry.npc.culture],
            kind=line.kind,
            tell=entry.tell,
            affect=line.affect,
            voice=_on_one_line(voice),
            samples=[*map(_on_one_line, samples)],
            direction=_on_one_line(line.direction),
            note=_on_one_line(note),
            max_length=line.max_length,
        )
        return "".join(f"{turn.content}\n" for turn in asked.turns)

    def _line_turns(self, entry: Entry, avoid: Sequence[str]) -> tuple[Turn, ...]:
        npc, line = entry.npc, entry.line
        own = self._turns(
            self._line_template,
            culture=self._cultures[npc.culture],
            kind=line.kind,
            tell=entry.tell,
            affect=line.affect,
            markers=npc.markers,
            traits=[self._traits.get(trait, trait) for trait in sorted(npc.traits)],
            trait_names=sorted(npc.traits),
            mood=npc.mood,
            role=npc.role,
            access=line.access,
            trust=line.trust,
            protected=_Deferred(self._terms.protected_terms, entry.subject),
            procedural=_Deferred(self._terms.procedural_words, entry.subject),
            avoid=avoid,
            base=line.text,
        )
        if not own.turns or own.turns[-1].role != "user" or line.text not in own.turns[-1].content:
            message = 'the template must end with a {% call turn("user") %} block that holds {{ base }}'
            raise SourceError.at(Position(f"prompts/{self._line_template}"), "template", message)
        return own.turns

    def _lead(self, culture_id: str, kind: Kind, tell: Tell | None, affect: Affect) -> Prompt:
        if (key := (culture_id, kind, tell, affect)) not in self._leads:
            culture = self._cultures[culture_id]
            common: list[dict[str, object]] = []
            particular: list[dict[str, object]] = []
            for example in culture.examples:
                if _suits(example, kind, tell, affect):
                    is_common = example.tell is None and example.affect is Affect.NEUTRAL
                    (common if is_common else particular).append(self._example(culture_id, example))
            self._leads[key] = self._turns(
                f"{self.profile}.jinja",
                culture=culture,
                kind=kind,
                tell=tell,
                affect=affect,
                examples=common,
                particular_examples=particular,
            )
        return self._leads[key]

    def _example(self, culture: str, example: Example) -> dict[str, object]:
        return dict(example) | {"protected": self._terms.protected_terms(Subject(culture, example.kind, example.base))}

    def _turns(self, name: str, **variables: object) -> Prompt:
        turns: list[Turn] = []
        shared = [0]

        def turn(role: str, caller: Callable[[], str]) -> str:
            if role not in ("system", "user", "assistant"):
                raise ValueError(f"'{role}' is not a role; use system, user or assistant")
            turns.append(Turn(role, caller().strip()))
            return ""

        def shared_prefix_ends() -> str:
            shared[0] = len(turns)
            return ""

        try:
            stray = self._environment.get_template(name).render(
                variables, setting=self._setting, turn=turn, shared_prefix_ends=shared_prefix_ends
            )
        # A template is a user's program, and can fail in any way that Python can.
        except Exception as error:
            message = f"the template fails ({type(error).__name__}: {error}); docs/prompts.md lists what it can use"
            raise SourceError.at(_failure_position(error, name), "template", message) from error
        if stray.strip():
            message = (
                f"'{stray.strip()[:40]}' is outside every turn and would be lost; put it in a {{% call turn(...) %}}"
            )
            raise SourceError.at(Position(f"prompts/{name}"), "template", message)
        return Prompt(tuple(turns), shared[0])


def _suits(example: Example | NpcExample, kind: Kind, tell: Tell | None, affect: Affect) -> bool:
    return example.kind is kind and example.tell in (None, tell) and example.affect in (Affect.NEUTRAL, affect)


def _on_one_line(text: str | None) -> str:
    """So that no part of it can pass for another line of the prompt."""
    return " ".join((text or "").split())


class _Deferred(partial[object]):
    """A variable that is worked out only for a template that names it."""


class _DeferringContext(Context):
    def resolve_or_missing(self, key: str) -> object:
        value = super().resolve_or_missing(key)
        return value() if isinstance(value, _Deferred) else value


class _NamedLoader(DictLoader):
    """Gives each template a file name, so that a traceback says which one failed."""

    def get_source(self, environment: object, template: str) -> tuple[str, str, Callable[[], bool]]:  # type: ignore[override]
        if template not in self.mapping:
            raise FileNotFoundError(f"prompts/{template} is missing")
        return self.mapping[template], f"prompts/{template}", lambda: True


def _failure_position(error: Exception, name: str) -> Position:
    if isinstance(error, TemplateSyntaxError):
        return Position(error.filename or f"prompts/{name}", error.lineno)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".jinja")]
    return Position(frames[-1].filename, frames[-1].lineno or 1) if frames else Position(f"prompts/{name}")
