"""Builds the shipped adapter, one stage on top of another: python -m training.build_adapter [STAGE...]."""

import shutil
import sys
import time
from typing import NamedTuple

from training import corpus
from voicebake.keys import draw
from voicebake.models import adapters
from voicebake.models.fetch import fetch_weights
from voicebake.models.presets import resolve_model
from voicebake.system.cpu import available_threads
from voicebake.tuning.lessons import Lesson, conversations
from voicebake.tuning.trainer import Trainer

BUILD = corpus.BUILD / "adapter"


class Stage(NamedTuple):
    rate: float
    share: range  # of the written pairs, in hundredths. The rest is left for later stages.


STAGES = {1: Stage(6e-4, range(60))}


def lessons_of(stage: int) -> list[Lesson]:
    """Written pairs, and the lines that a reader chose or mended from the last stage's takes."""
    folder = corpus.FOLDER / "voice"
    written = [row for file in sorted(folder.glob("pairs-*.tsv")) for row in corpus.rows(file)]
    rows = [row for row in written if draw(row["base"]) % 100 in STAGES[stage].share]
    rows += corpus.rows(folder / f"round-{stage - 1}.tsv") if stage > 1 else []
    return [Lesson(corpus.entry_of(row), row["voiced"]) for row in rows]


def main(stages: list[int]) -> None:
    project = corpus.project()
    model = resolve_model(project.config.model)
    assert model.preset
    weights = fetch_weights(model.preset, print)
    for stage in stages:
        steps = conversations(lessons_of(stage), project.renderer, 0)
        trainer = Trainer(weights, BUILD / f"{stage - 1}.gguf" if stage > 1 else None, available_threads())
        began, checkpoint = time.monotonic(), BUILD / f"{stage}.checkpoint"
        for step, loss in enumerate(trainer.train(steps, STAGES[stage].rate, checkpoint), 1):
            if loss is not None:
                print(f"{stage}: {step}/{len(steps)} loss {loss:.3f} {time.monotonic() - began:.0f} s", flush=True)
        trainer.save(BUILD / f"{stage}.gguf")
        checkpoint.unlink()
        del trainer
    shutil.copy(BUILD / f"{stages[-1]}.gguf", adapters.shipped_path(model))


if __name__ == "__main__":
    main([int(stage) for stage in sys.argv[1:]] or list(STAGES))
