"""Every place where a secret's words stand outside the secret, or a field has slipped into a text."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from voicebake import limits
from voicebake.domain import Kind, Line, Npc, Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.plan.catalogue import Catalogue
from voicebake.plan.routing import REPEATS_A_SECRET
from voicebake.plan.secrets import Secrets, descriptions
from voicebake.plan.stray_fields import protection_in, stray_field
from voicebake.review.ledger.records import Decision
from voicebake.review.line_state import LineState
from voicebake.sources.documents import Document
from voicebake.sources.loader import Sources
from voicebake.workflows.project import Project

_CODE = "secret-repeated"


def prompt_material(templates: Mapping[str, str], sources: Sources) -> Iterator[tuple[Position, str]]:
    for name, template in templates.items():
        yield from ((Position(f"prompts/{name}", number), text) for number, text in enumerate(template.split("\n"), 1))
    documents: list[Document[Any] | None] = [*sources.culture_documents, sources.setting_document]
    for document in filter(None, documents):
        yield from ((document.position_of(node), node.value) for node in document.root.texts())


def secrets_in_prompt_material(project: Project) -> Iterator[Problem]:
    """Cultures, the setting and templates reach both prompts and packs."""
    found = [
        (position, project.secrets.found_in_phrase(text))
        for position, text in prompt_material(project.recipe.templates, project.sources)
    ]
    reported = {(position.file, secret) for position, secret in found if secret}
    for name, template in project.recipe.templates.items():
        # A template's sentence may be wrapped over several lines.
        if (f"prompts/{name}", secret := project.secrets.found_in(template)) not in reported:
            found.append((Position(f"prompts/{name}"), secret))
    for position, secret in found:
        if secret:
            message = f"this holds the secret at {secret.position}, and would put it in prompts and packs; reword it"
            yield Problem(position, _CODE, message)


def refuse_secrets_in_prompts(project: Project) -> None:
    """Every prompt shares this text, so there is no one line to hold back."""
    if problems := list(secrets_in_prompt_material(project)):
        raise SourceError(problems)


def secrets_in_tell_behaviors(lines: Iterable[Line], secrets: Secrets) -> Iterator[Problem]:
    for line in lines:
        texts = (line.text, line.semantic_core or "", line.trigger_type or "") if line.kind is Kind.TELL else ()
        if secret := next(filter(None, map(secrets.found_in, texts)), None):
            yield Problem(line.position, _CODE, f"this tell behavior holds the secret at {secret.position}; reword it")


def withheld_text(catalogue: Catalogue) -> Iterator[Problem]:
    """What the router keeps from the model although its writer did not ask for that."""
    for entry in catalogue.all_entries:
        line = entry.line
        if not line.is_secret and (name := stray_field(line.text)):
            yield _stray(line.position, name, "the line is served as written and never sent")
        elif entry.passthrough == REPEATS_A_SECRET and (secret := catalogue.secrets.found_in(line.text)):
            message = (
                f"this repeats the secret at {secret.position}, so it is served as written and never sent; "
                "reword it or mark it secret"
            )
            yield Problem(line.position, _CODE, message)
    for zone in catalogue.all_zones:
        for npc in zone.npcs:
            yield from dict.fromkeys(_withheld_descriptions(npc, catalogue.secrets))
            yield from _withheld_directions(npc.lines, catalogue.secrets)


def retake_note(line_state: LineState, secrets: Secrets, warn: Callable[[Iterable[Problem]], None]) -> str | None:
    """What the standing requests for a retake ask, as far as that may go into a prompt."""
    entry, notes = line_state.entry, []
    for note in dict.fromkeys(r.note for r in line_state.history.heads if r.decision is Decision.RETAKE and r.note):
        if secret := secrets.found_in_phrase(note):
            message = f"the note on {entry.label} holds the secret at {secret.position}, so it is left out of prompts"
            warn([Problem(entry.line.position, _CODE, message, Severity.WARNING)])
        else:
            notes.append(note)
    return "; ".join(notes)[: limits.LINE_CHARACTERS] or None


def _withheld_descriptions(npc: Npc, secrets: Secrets) -> Iterator[Problem]:
    for field, text in descriptions(npc):
        position = npc.field_positions.get(field, npc.position)
        if name := stray_field(text):
            yield _stray(position, name, f"`{field}` is left out of prompts")
        elif secret := secrets.found_in_phrase(text):
            message = f"`{field}` holds the secret at {secret.position}, so it is left out of prompts; reword it"
            yield Problem(position, _CODE, message)


def _withheld_directions(lines: Iterable[Line], secrets: Secrets) -> Iterator[Problem]:
    """A secret's own direction reaches no prompt, so it may say anything."""
    for line in lines:
        if line.is_secret or not line.direction:
            continue
        if name := protection_in(line.direction):
            yield _stray(line.position, name, "the line is served as written and never sent", "this line's direction")
        elif secret := secrets.found_in_phrase(line.direction):
            message = f"`direction` holds the secret at {secret.position}, so it is left out of prompts; reword it"
            yield Problem(line.position, _CODE, message)


def _stray(position: Position, name: str, outcome: str, where: str = "this text") -> Problem:
    message = (
        f"{where} holds what looks like the field `{name}`, so {outcome}; "
        "indent the field like the one above it, or reword the text"
    )
    return Problem(position, "field-in-text", message, Severity.WARNING)
