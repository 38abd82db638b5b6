"""Writes takes for a blind reading, to build/round.tsv: python -m training.practise FROM TO.

The shipped adapter voices the bases of that share of the written pairs, which it must not have been trained on.
"""

import sys
from contextlib import closing
from dataclasses import replace

from training import corpus
from training.lessons import written_pairs
from voicebake.engine.factory import EngineOptions, open_engine
from voicebake.guards.guards import Guards
from voicebake.keys import digest
from voicebake.plan.order import prefix_order
from voicebake.system.cpu import available_threads
from voicebake.voicing.recast.strategy import Recast
from voicebake.voicing.strategy import Task
from voicebake.voicing.voicer import Voicer


def main(share: range) -> None:
    project, options = corpus.project(), EngineOptions(threads=available_threads())
    config, cultures = project.config, project.sources.cultures
    # A culture that exists only for training has no examples, and so no prompt like a bake's.
    entries = [lesson.entry for lesson in written_pairs(share) if cultures[lesson.entry.npc.culture].examples]
    tasks = [Task(replace(entry, key=digest(corpus.row_of(entry)))) for entry in sorted(entries, key=prefix_order)]
    model, rows = options.resolve(config.model, project.root, config.profile), list[dict[str, object]]()
    recast = Recast(project.recipe.renderer, config.generation.model_copy(update={"attempts": 1}))
    with closing(open_engine(model, options, print, project.cache_path.with_name("prefixes"))) as engine:
        voicer = Voicer(engine, Guards(project.rulebook), [recast])
        for done, outcome in enumerate(voicer.run(tasks), 1):
            print(f"{done}/{len(tasks)}", flush=True)
            for take in outcome.candidates:
                if take.passed and take.strategy == recast.name:
                    is_accounted = project.rulebook.compare(outcome.task.entry.subject, take.text).is_accounted
                    marks = {"surprise": f"{take.signals.surprise:.3f}", "accounted": int(is_accounted)}
                    rows.append({**corpus.row_of(outcome.task.entry), "take": take.text, **marks})
    corpus.write_rows(corpus.BUILD / "round.tsv", rows)


if __name__ == "__main__":
    main(range(*map(int, sys.argv[1:])))
