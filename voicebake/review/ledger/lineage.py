"""Joins the keys that `carry` gave one line, so that a carried decision stands or falls with its source."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from voicebake.review.ledger.records import Decision, History, Record


def joined(histories: Mapping[str, History], live_keys: Collection[str]) -> dict[str, History]:
    """Each key's history, together with what was decided under the same line's other keys."""
    records = {record.id: record for history in histories.values() for record in history.records}
    links: dict[str, set[str]] = defaultdict(set)
    for record in records.values():
        for earlier in (record.carried_from, *record.supersedes):
            if earlier in records and (key := records[earlier].key) != record.key:
                links[key].add(record.key)
                links[record.key].add(key)
    void = frozenset(_without_a_source(records))
    result = dict(histories)
    for key in {*links, *(records[record_id].key for record_id in void)}:
        # Two keys that the sources both have are two lines, whatever they once were.
        others = [other for other in _reached(links, key) if not (key in live_keys and other in live_keys)]
        elsewhere = [record for other in others for record in histories[other].records]
        result[key] = History(histories[key].records, elsewhere, void)
    return result


def _without_a_source(records: Mapping[str, Record]) -> Iterator[str]:
    """The ids of carried records whose source, however many renames back, was undone or is gone from the ledger."""
    undone = {earlier for r in records.values() if r.decision is Decision.UNDO for earlier in r.supersedes}
    for record in records.values():
        source, seen = record.carried_from, set()
        while source and source in records and source not in undone and source not in seen:
            seen.add(source)
            source = records[source].carried_from
        if source:
            yield record.id


def _reached(links: Mapping[str, set[str]], start: str) -> list[str]:
    found = [start]
    for key in found:
        found += sorted(links.get(key, set()).difference(found))
    return found[1:]
