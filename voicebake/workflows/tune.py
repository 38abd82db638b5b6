"""`tune`: trains a project's own adapter on what its reviewers approved, on top of ours."""

from dataclasses import dataclass

from voicebake.domain import Entry, Line, Position, State, Zone
from voicebake.errors import InputError, MachineError
from voicebake.keys import digest, draw
from voicebake.language.text import counted, wording
from voicebake.models import adapters
from voicebake.models.fetch import fetch_weights
from voicebake.models.presets import PRESETS, resolve_model
from voicebake.review.ledger.records import NO_HISTORY
from voicebake.review.line_state import LineState
from voicebake.review.signoff.own_words import is_doubted
from voicebake.sources.cast import build_npc
from voicebake.sources.zone_schema import NpcSpec
from voicebake.tuning.lessons import Lesson, conversations
from voicebake.workflows.bake import Progress
from voicebake.workflows.leaks import refuse_secrets_in_prompts
from voicebake.workflows.project import Project
from voicebake.workflows.survey import histories_of

_RATE = 2e-4
_HELD_BACK_ONE_IN = 6
_MOST_WORSE_TAKES = 3  # of one line
_NOWHERE = Position("tune")


@dataclass(frozen=True)
class TuneReport:
    trained_on: int
    held_back: int
    steps: int
    resumed_at: int
    device: str
    surprise_before: float
    surprise_after: float
    adapter: str | None  # the file, if it was written


def lessons_of(project: Project) -> list[Lesson]:
    """Approved lines, edits among them, each with the takes that were passed over, and the cultures' examples.

    An override, or an edit that the judge doubted, would teach the model to change what a line means.
    """
    histories, lessons = histories_of(project), []
    for entry in project.catalogue.all_entries:
        line_state = LineState(entry, None, histories.get(entry.key, NO_HISTORY))
        verdict = line_state.verdict
        if line_state.state is State.APPROVED and verdict and not (verdict.override or is_doubted(verdict)):
            worse = [take for take in verdict.passed_over if not project.secrets.found_in(take)]
            lessons.append(Lesson(entry, verdict.voiced or "", tuple(worse[:_MOST_WORSE_TAKES])))
    for culture in project.sources.cultures.values():
        npc = build_npc(NpcSpec(id="example", name="Example"), culture, project.config.seed, "", _NOWHERE)
        for example in culture.examples:
            line = Line(example.kind, example.base, _NOWHERE, access=example.access, affect=example.affect)
            lessons.append(Lesson(Entry("", Zone("", _NOWHERE), npc, line, example.tell), example.voiced))
    return [
        lesson
        for lesson in lessons
        if wording(lesson.voiced) != wording(lesson.entry.line.text)
        and not any(map(project.secrets.found_in, (lesson.voiced, lesson.entry.line.text)))
    ]


def tune(project: Project, name: str | None, passes: int, threads: int, progress: Progress) -> TuneReport:
    model = resolve_model(name or project.config.model, project.root)
    if not model.preset or not model.preset.is_tunable:
        tunable = ", ".join(preset.name for preset in PRESETS.values() if preset.is_tunable)
        raise InputError(f"{model.name} cannot be tuned here; use one of: {tunable}")
    if project.config.profile != adapters.PROFILE:
        raise InputError(f'an adapter applies only with profile = "{adapters.PROFILE}"; set that in voicebake.toml')
    refuse_secrets_in_prompts(project)
    lessons = lessons_of(project)
    # By the base text, so that a line and its variants stay on one side, in this run and in every later one.
    held = [lesson for lesson in lessons if draw(lesson.entry.line.text) % _HELD_BACK_ONE_IN == 0]
    taught = [lesson for lesson in lessons if draw(lesson.entry.line.text) % _HELD_BACK_ONE_IN]
    if not held or not taught:
        raise InputError(f"there are only {counted(len(lessons), 'line')} to learn from; approve more, or add examples")
    try:
        from voicebake.tuning.trainer import Trainer
    except ImportError as error:
        raise MachineError(
            f"tuning needs torch ({error}); run `make install-tuning`, or install the extra [tune]"
        ) from error

    weights, target = fetch_weights(model.preset, project.notify), adapters.own_path(model, project.root)
    ours = adapters.with_adapter(model, adapters.PROFILE, None).adapter
    trainer = Trainer(weights, ours.path if ours else None, threads)
    exam = conversations(held, project.recipe.renderer, 0)
    before = (Trainer(weights, target, threads) if target.exists() else trainer).surprise(exam)
    steps = [step for number in range(passes) for step in conversations(taught, project.recipe.renderer, number)]
    checkpoint = project.cache_path.with_name(
        f"tune-{digest(steps, model.identity, ours and ours.name)[:12]}.checkpoint"
    )
    progress.start(f"Tuning {model.name} on {counted(len(taught), 'line')} ({trainer.device})", len(steps), "steps")
    resumed_at = 0
    for loss in trainer.train(steps, _RATE, checkpoint):
        resumed_at += loss is None
        progress.advance()
    after = trainer.surprise(exam)
    if after < before:
        trainer.save(target)
    for path in checkpoint.parent.glob("tune-*.checkpoint"):
        path.unlink()
    return TuneReport(
        trained_on=len(taught),
        held_back=len(held),
        steps=len(steps),
        resumed_at=resumed_at,
        device=str(trainer.device),
        surprise_before=round(before, 3),
        surprise_after=round(after, 3),
        adapter=target.relative_to(project.root).as_posix() if after < before else None,
    )
