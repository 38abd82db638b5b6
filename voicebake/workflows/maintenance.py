"""Joining, pruning and repairing caches. None of these touches a ledger."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from voicebake.cache.freshness import Freshness
from voicebake.cache.records import Stored
from voicebake.cache.store import FORMAT, Store, readable_rows
from voicebake.language.text import counted
from voicebake.plan.catalogue import Catalogue
from voicebake.plan.renames import Naming
from voicebake.review.ledger.records import NO_HISTORY
from voicebake.system.clock import now
from voicebake.system.files import replacing
from voicebake.system.sqlite_files import Damaged
from voicebake.workflows.project import Project
from voicebake.workflows.survey import histories_of


@dataclass
class MergeReport:
    added: int = 0
    replaced: int = 0
    kept: int = 0
    decided: int = 0


def merge(project: Project, paths: Sequence[Path]) -> MergeReport:
    """Every file is checked before anything is written, and one transaction covers it all."""
    freshness, histories = Freshness(project.recipe), histories_of(project)
    entries = {entry.key: entry for entry in project.catalogue.all_entries if not entry.passthrough}

    def preference(row: Stored) -> tuple[object, ...]:
        """A total order on what a bake wrote, so that the result does not depend on the order of merging."""
        is_current = row.key in entries and freshness.is_current(entries[row.key], row)
        # A row that a later bake kept has its old date, and would be baked again if its older copy won.
        age = row.baked_at, row.tried_with or ""
        return (is_current, row.retakes, bool(row.voiced), age, row.fingerprint, row.candidates_json)

    report = MergeReport()
    with ExitStack() as stack:
        best: dict[str, tuple[Stored, Store]] = {}
        namings: set[Naming] = set()
        for path in paths:
            source, rows = _open_whole(stack, path)
            namings |= source.namings()
            for key, row in rows.items():
                if key not in best or preference(row) > preference(best[key][0]):
                    best[key] = row, source
        target = stack.enter_context(Store(project.cache_path, create=True))
        own, chosen = target.load(), []
        for key, (row, source) in best.items():
            if histories.get(key, NO_HISTORY).verdict:
                report.decided += 1
            elif key in own and preference(row)[:-1] <= preference(own[key])[:-1]:
                report.kept += 1
            else:
                report.replaced += key in own
                report.added += key not in own
                chosen.append((row, source))
        with target.transaction():
            target.remember(sorted(namings))
            for row, source in chosen:
                target.save(row, source.prompt(row))
    return report


def _open_whole(stack: ExitStack, path: Path) -> tuple[Store, dict[str, Stored]]:
    advice = replace(FORMAT, if_damaged="nothing was merged, so download or bake that file again")
    try:
        source = stack.enter_context(Store(path, foreign=True))
        source.check_integrity()
        rows = source.load()
        for row in rows.values():
            if row.voiced and row.voiced != row.candidates[0].text:
                raise ValueError("a row contradicts itself")
    except Damaged as error:
        raise Damaged(path, advice, error.cause) from error
    except (ValueError, TypeError, KeyError, IndexError) as error:
        raise Damaged(path, advice, error) from error
    return source, rows


def orphans(catalogue: Catalogue, cache: Path) -> list[Stored]:
    """Rows whose line is gone or is now served as written."""
    voiceable = {entry.key for entry in catalogue.all_entries if not entry.passthrough}
    with Store(cache) as store:
        return [row for key, row in store.load().items() if key not in voiceable]


def drop(cache: Path, rows: Sequence[Stored]) -> None:
    with Store(cache, create=True) as store:
        store.delete(row.key for row in rows)


def repair_cache(path: Path) -> str | None:
    """Replaces a damaged cache with its readable rows, keeping the original. Says what it did, if anything."""
    try:
        with Store(path) as store:
            store.check_integrity()
        return None
    except Damaged:
        pass
    kept = path.with_name(f"damaged-{now().replace(':', '')}.db")
    saved = 0
    with replacing(path) as draft:
        with Store(draft, create=True) as store, store.transaction():
            for row, prompt in readable_rows(path):
                store.save(row, prompt)
                saved += 1
        kept.write_bytes(path.read_bytes())
        path.with_name(path.name + "-journal").unlink(missing_ok=True)
    return (
        f"The cache was damaged. {counted(saved, 'line')} could be saved, and a bake writes any other undecided line "
        f"again. The original is now {kept}."
    )
