"""Builds the shipped adapter, one stage on top of another: python -m training.build_adapter [STAGE...]."""

import shutil
import sys
import time

from training import corpus
from voicebake.models import adapters
from voicebake.models.fetch import fetch_weights
from voicebake.models.presets import resolve_model
from voicebake.system.cpu import available_threads
from voicebake.tuning.lessons import Lesson, conversations
from voicebake.tuning.trainer import Trainer

BUILD = corpus.FOLDER.parent / "build" / "adapter"
RATES = {1: 5e-4, 2: 2e-4, 3: 1.5e-4}


def _written(pattern: str) -> list[Lesson]:
    files = sorted((corpus.FOLDER / "voice").glob(pattern))
    return [Lesson(corpus.entry_of(row), row["voiced"]) for file in files for row in corpus.rows(file)]


def lessons_of(stage: int) -> list[Lesson]:
    """First the written pairs. Then, after each round, the take of each line that its reader liked best."""
    return _written("pairs-*.tsv" if stage == 1 else f"round-{stage - 1}.tsv")


def main(stages: list[int]) -> None:
    project = corpus.project()
    model = resolve_model(project.config.model)
    assert model.preset
    weights = fetch_weights(model.preset, print)
    for stage in stages:
        steps = conversations(lessons_of(stage), project.renderer, 0)
        trainer = Trainer(weights, BUILD / f"{stage - 1}.gguf" if stage > 1 else None, available_threads())
        began, checkpoint = time.monotonic(), BUILD / f"{stage}.checkpoint"
        for step, loss in enumerate(trainer.train(steps, RATES[stage], checkpoint), 1):
            if loss is not None:
                print(f"{stage}: {step}/{len(steps)} loss {loss:.3f} {time.monotonic() - began:.0f} s", flush=True)
        trainer.save(BUILD / f"{stage}.gguf")
        checkpoint.unlink()
        del trainer
    shutil.copy(BUILD / f"{stages[-1]}.gguf", adapters.shipped_path(model))


if __name__ == "__main__":
    main([int(stage) for stage in sys.argv[1:]] or list(RATES))
