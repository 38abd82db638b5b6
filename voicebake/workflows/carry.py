"""`carry`: sign-offs follow their lines to the keys that a rename or a new seed gave them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from voicebake.review.ledger.records import NO_HISTORY
from voicebake.review.line_state import LineState
from voicebake.review.rekeying.carry import CarryPlan, CarryPlanner
from voicebake.review.rekeying.old_keys import OldKeys
from voicebake.review.rekeying.stranded import Stranded
from voicebake.review.signoff.decisions import Reviewer
from voicebake.sources.config import CONFIG_NAME
from voicebake.system import git
from voicebake.workflows.project import Project
from voicebake.workflows.survey import former_secrets, histories_of

_COMMITTED_SEED = re.compile(r"""^[-+]\s*["']?seed["']?\s*=\s*(\w+)""", re.MULTILINE | re.ASCII)


def carry(project: Project, reviewer: Reviewer, old_seeds: Sequence[int], *, dry_run: bool) -> CarryPlan:
    # As for a release: an approval that a damaged record may have taken back must not get a clean new key.
    histories = histories_of(project, for_a_release=True)
    old_keys = OldKeys([project.config.seed, *old_seeds, *_committed_seeds(project.root)], project.sources.cultures)
    entries = project.catalogue.all_entries
    plan = CarryPlanner(Stranded(histories, entries, former_secrets(project)), histories, entries, old_keys).plan()
    if not dry_run:
        project.ledger.append(
            [
                reviewer.carry(LineState(entry, history=histories.get(entry.key, NO_HISTORY)), record)
                for record, entry in plan.moves
            ]
        )
    return plan


def _committed_seeds(root: Path) -> list[int]:
    """Only guesses, which a key then proves, so a project without git loses nothing else."""
    seeds = []
    for written in _COMMITTED_SEED.findall(git.changes_to(root / CONFIG_NAME)):
        with suppress(ValueError):
            seeds.append(int(written, 0))
    return [seed for seed in seeds if seed < 2**64]
