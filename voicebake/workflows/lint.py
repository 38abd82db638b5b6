"""`lint`: every problem in the sources, in one run and without a model."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from voicebake.checks import lore
from voicebake.checks.negation import NEGATION
from voicebake.domain import Entry, Kind, Position, Rule, Severity, Subject
from voicebake.errors import InputError, Problem, SourceError
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import garbling
from voicebake.pack.bundle import render_every_case
from voicebake.plan.routing import NAMES_ANOTHER_NPC
from voicebake.plan.secrets import Secrets
from voicebake.prompts.renderer import Renderer, profiles_in
from voicebake.review.ledger.records import History
from voicebake.sources.config import Budget
from voicebake.sources.loader import Sources
from voicebake.voicing.recipe import Recipe
from voicebake.workflows import leaks
from voicebake.workflows.look_alikes import look_alike_problems
from voicebake.workflows.project import Project

_WORDS = {Kind.BEHAVIOR: range(5, 16), Kind.DIALOGUE: range(1, 41)}
_SPARE_TOKENS = 50
_STAND_IN = re.compile(r"\b(?:TODO|TBD|FIXME|XXX+|WIP)\b|(?i:lorem ipsum|^\W*(?:placeholder|todo|tbd)\b)|^\W+$")
_FLAT_BEHAVIOR = re.compile(r"(?i)\w+(?: \w+)?\.?|(?:does|goes about) (?:\w+ )?(?:job|work|things?|stuff|business)\.?")


def lint(project: Project) -> list[Problem]:
    try:
        problems = list(project.unchecked_sources.problems)
        project.accept_sources_as_they_are()
    except SourceError as error:
        return error.problems
    if project.sources.setting:
        problems += leaks.secrets_in_prompt_material(project)
        problems += leaks.secrets_in_tell_behaviors(
            (entry.line for entry in project.catalogue.all_entries), project.secrets
        )
        problems += leaks.withheld_text(project.catalogue)
        problems += _example_problems(project.sources, project.rulebook)
        problems += garbled_lines(project.catalogue.all_entries)
        problems += look_alike_problems(project.catalogue.all_entries, _histories(project))
        problems += _garbled((npc.position, npc.name) for zone in project.sources.zones for npc in zone.npcs)
        problems += _garbled(leaks.prompt_material(project.recipe.templates, project.sources))
        for entry in project.catalogue.all_entries:
            if not (entry.tell or entry.line.is_key):
                problems += _line_problems(entry, project.rulebook)
        problems += _prompt_problems(project.recipe, project.catalogue.all_entries, project.config.budgets)
    return sorted(dict.fromkeys(map(project.secrets.discreet, problems)), key=lambda problem: problem.position)


def secrets_of(project: Project) -> Secrets:
    """Where voicebake.toml cannot be read, no zone is, and no problem is about one."""
    try:
        return project.secrets
    except SourceError:
        return Secrets()


def _histories(project: Project) -> dict[str, History]:
    """A damaged ledger must not hide the sources' problems. Every command that needs it reports it."""
    try:
        return project.histories()
    except InputError:
        return {}


def garbled_lines(entries: Iterable[Entry]) -> Iterator[Problem]:
    texts = ((entry.line.position, entry.line.text) for entry in entries if not entry.tell)
    return _garbled(texts)


def _garbled(texts: Iterable[tuple[Position, str]]) -> Iterator[Problem]:
    for position, text in texts:
        if fault := garbling(text):
            yield Problem(position, "garbled", f"this {fault}, and save the file as UTF-8", Severity.WARNING)


def _line_problems(entry: Entry, rulebook: Rulebook) -> Iterator[Problem]:
    line, npc = entry.line, entry.npc

    def warning(code: str, message: str) -> Problem:
        return Problem(line.position, code, message, Severity.WARNING)

    words = len(line.text.split())
    if _STAND_IN.search(line.text) or (line.kind is Kind.BEHAVIOR and _FLAT_BEHAVIOR.fullmatch(line.text)):
        yield warning("placeholder", "this is a flat placeholder with nothing to voice; write the specific detail")
    elif (usual := _WORDS.get(line.kind)) and words not in usual:
        advice = "add a specific detail" if words < usual.start else "shorten or split it"
        yield warning("length", f"{words} words, where {line.kind} has {usual.start} to {usual[-1]}; {advice}")
    if line.max_length and len(line.text) > line.max_length:
        message = f"the base text has {len(line.text)} characters, and max_length is {line.max_length}"
        yield warning("max-length", f"{message}; shorten it, since it is served wherever no voicing is approved")
    for tell in line.tell_states:
        if tell not in npc.secret_severity.reachable_tells:
            yield warning(
                "unreachable-tell",
                f"{npc.id} cannot reach the tell {tell} with secret_severity {npc.secret_severity}; change one of them",
            )
    if entry.passthrough == NAMES_ANOTHER_NPC:
        whole = [name for name in entry.names if not any(name in other.split() for other in {*entry.names} - {name})]
        yield warning(
            "names-npc",
            f"this names {', '.join(whole)}, so it is passthrough and served as written; "
            "set its field or column relationship_specific to true to confirm that, or to false to have it voiced",
        )
    for code, message in _out_of_setting(rulebook, entry.subject, line.text):
        yield warning(code, f"the base text {message}; reword it")


def _out_of_setting(rulebook: Rulebook, subject: Subject, text: str) -> Iterator[tuple[str, str]]:
    """The checks excuse whatever a base holds, so authored text is checked as a take for an empty one."""
    pair = rulebook.compare(replace(subject, base=""), text)
    own_terms = (*pair.vocabulary.glossary(subject), *subject.names)
    # A world that says nothing of oaths leaves its writers free to swear as they like.
    has_oath_rules = rulebook.setting.swearing or pair.vocabulary.culture.oaths
    for finding in (*lore.check_lore(pair), *(lore.check_oaths(pair) if has_oath_rules else ())):
        if text[finding.span.start : finding.span.end].lower() not in map(str.lower, own_terms):
            yield finding.rule, f"breaks the {finding.rule} rule: {finding.message.replace('adds', 'has', 1)}"


def _example_problems(sources: Sources, rulebook: Rulebook) -> Iterator[Problem]:
    for document in sources.culture_documents:
        for index, example in enumerate(document.record.examples):
            subject = Subject(
                document.record.id,
                example.kind,
                example.base,
                access=example.access,
                tell=example.tell,
                affect=example.affect,
            )
            for side in ("base", "voiced"):
                position = document.position("examples", index, side)
                for code, message in _out_of_setting(rulebook, subject, getattr(example, side)):
                    yield Problem(position, code, f"this example {message}; the model copies examples, so reword it")
            for finding in rulebook.findings(subject, example.voiced):
                if finding.severity is Severity.ERROR and finding.rule not in (Rule.LORE, Rule.OATH):
                    message = f"this example would fail {finding.rule}: {finding.message}; reword it"
                    if finding.code == NEGATION.code:
                        message += ", or declare this culture's own word of denial, as in `negations: {nowt: nothing}`"
                    yield Problem(document.position("examples", index, "voiced"), "example", message, Severity.WARNING)


def _prompt_problems(recipe: Recipe, entries: Iterable[Entry], budgets: Mapping[str, Budget]) -> Iterator[Problem]:
    for profile in dict.fromkeys([recipe.profile, *profiles_in(recipe.templates)]):
        try:
            render_every_case(replace(recipe, profile=profile))
            if profile == recipe.profile:
                yield from _over_budget(recipe.renderer, entries, budgets.get(profile, Budget()))
        except SourceError as error:
            yield from error.problems


def _over_budget(renderer: Renderer, entries: Iterable[Entry], budget: Budget) -> Iterator[Problem]:
    """Among lines whose prompts differ only in their text, those shorter than one that fits easily are skipped."""
    alike = defaultdict(list)
    for entry in entries:
        if not entry.passthrough:
            line = entry.line
            asked = line.kind, line.affect, line.access, line.trust, line.direction, line.max_length
            alike[entry.zone.id, entry.npc.id, entry.tell, asked].append(entry)
    for group in alike.values():
        for entry in sorted(group, key=lambda entry: -len(entry.line.text)):
            tokens, allowed = renderer.render(entry).estimated_tokens, budget.of(entry.line.kind)
            # A prompt may also list words of its text, so a shorter text can make a longer prompt.
            if tokens + len(entry.line.text) + _SPARE_TOKENS <= allowed:
                break
            if tokens > allowed:
                message = (
                    f"the prompt is about {tokens} tokens, over the {renderer.profile} budget of {allowed}; "
                    "shorten the line or the culture's examples, or raise the budget in voicebake.toml"
                )
                yield Problem(entry.line.position, "budget", message, Severity.WARNING)
