"""Builds the shipped adapter, one stage on top of another: python -m training.build_adapter [FIRST_STAGE]."""

import sys
import time
from pathlib import Path
from typing import NamedTuple

from training import corpus
from voicebake.tuning.lessons import Lesson, conversations
from voicebake.tuning.trainer import Trainer


class Stage(NamedTuple):
    files: str
    rate: float


STAGES = (Stage("pairs-*.tsv", 5e-4),)
BUILD = corpus.FOLDER.parent / "build" / "adapter"

renderer = corpus.project().renderer_for("recast")
files = sorted((corpus.FOLDER / "voice").glob(STAGES[0].files))
lessons = [Lesson(corpus.entry_of(row), row["voiced"]) for file in files for row in corpus.rows(file)]
steps = conversations(lessons, renderer, 0)
print(*steps[0], sep="\n")
trainer, began = Trainer(Path(sys.argv[1]), None, 2), time.monotonic()
print(sum(len(trainer._chat.encode(s)[0]) for s in steps), "tokens")
for step, loss in enumerate(trainer.train(steps, 5e-4, BUILD / "1.checkpoint"), 1):
    print(f"{step}/{len(steps)} {loss} {time.monotonic() - began:.0f} s", flush=True)
trainer.save(BUILD / "1.gguf")
