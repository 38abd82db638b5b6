"""Writes the adapter's takes on a round of practice lines, for a blind reading: python -m training.practise ROUND."""

import sys
from contextlib import closing

from training import corpus
from voicebake.checks.judge import Judge
from voicebake.engine.factory import EngineOptions, open_engine
from voicebake.plan.order import prefix_order
from voicebake.system.cpu import available_threads
from voicebake.voicing.recast.strategy import Recast
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Voicer


def main(name: str) -> None:
    project = corpus.scratch_project(corpus.BUILD / name, [corpus.FOLDER / "practice" / f"{name}.yaml"])
    config, options = project.config, EngineOptions(threads=available_threads())
    entries = sorted((entry for entry in project.all_entries if not entry.passthrough), key=prefix_order)
    once = Recast(config.generation.model_copy(update={"attempts": 1}))
    rows = []
    with closing(open_engine(options.resolve(config.model, project.root, config.profile), options, print)) as engine:
        # Without the judge, which is to learn from these.
        for outcome in Voicer(engine, project.renderer, Judge(project.rulebook, None), [once]).run(map(Task, entries)):
            for take in outcome.candidates:
                print(f"{take.text}  {' '.join(finding.code for finding in take.findings)}", flush=True)
                if not take.unchanged and not take.signals.cut_off:
                    written = {"take": take.text, "surprise": f"{take.signals.surprise:.3f}"}
                    rows.append(corpus.row_of(outcome.task.entry) | written)
    corpus.write_rows(project.root / "takes.tsv", rows)


if __name__ == "__main__":
    main(f"round-{sys.argv[1]}")
