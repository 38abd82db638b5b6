"""Which of the stranded decisions are certainly about the line that they match, and why the others are not."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from voicebake.domain import Entry
from voicebake.review.ledger.records import NO_HISTORY, Decision, History, Record
from voicebake.review.rekeying.old_keys import Audience, OldKeys
from voicebake.review.rekeying.speakers import Speaker, Speakers
from voicebake.review.rekeying.stranded import PLACES, Said, Stranded, said_by, said_in


class Obstacle(StrEnum):
    NO_LINE = "No line has this base text and tell now"
    CHANGED = "The culture or a tier has changed"
    UNPROVED = "The old key cannot be computed again; if the seed has changed, give the old one with --old-seed"
    OTHER_SPEAKER = "Only another NPC says this now"
    AMBIGUOUS = "More than one line or decision could be meant"
    CONFLICT = "Competing decisions were never settled"
    PASSTHROUGH = "The line is now served as written"
    DECIDED = "The line has another decision, which stands"


class Move(NamedTuple):
    record: Record
    entry: Entry


@dataclass
class CarryPlan:
    moves: list[Move] = field(default_factory=list)
    left: dict[Obstacle, list[Record]] = field(default_factory=lambda: defaultdict(list))


class CarryPlanner:
    def __init__(
        self, stranded: Stranded, histories: Mapping[str, History], entries: Sequence[Entry], old_keys: OldKeys
    ) -> None:
        self._stranded, self._histories, self._old_keys = stranded, histories, old_keys
        self._speakers = Speakers(histories.values(), entries)
        self._lines: dict[Said, dict[Audience, list[Entry]]] = defaultdict(lambda: defaultdict(list))
        for entry in {entry.key: entry for entry in entries}.values():
            self._lines[said_by(entry)][Audience.of(entry)].append(entry)
        carried = {record.carried_from for history in histories.values() for record in history.heads}
        self._waiting = [r for r in reversed(stranded.records) if r.id not in carried or histories[r.key].in_conflict]
        self._plan = CarryPlan()

    def plan(self) -> CarryPlan:
        for (said, audience), records in self._proved().items():
            self._match(list(self._newest_of_each_speaker(records)), self._lines[said][audience])
        return self._plan

    def _proved(self) -> dict[tuple[Said, Audience], list[Record]]:
        """The records whose text, culture, tiers and tell some line still has."""
        for record in self._waiting:
            if (likely := self._lines.get(said_in(record))) and not self._old_keys.audience_of(record, likely):
                self._old_keys.search(record, likely)
        groups = defaultdict(list)
        for record in self._waiting:
            if not (likely := self._lines.get(said_in(record))):
                self._leave(record, Obstacle.NO_LINE)
            elif not (audience := self._old_keys.audience_of(record, likely)):
                self._leave(record, Obstacle.UNPROVED)
            elif audience not in likely:
                self._leave(record, Obstacle.CHANGED)
            else:
                groups[said_in(record), audience].append(record)
        return groups

    def _newest_of_each_speaker(self, records: Iterable[Record]) -> Iterator[Record]:
        """One record for each speaker. A line that was decided under several seeds has only the clock to order them."""
        by_speaker = defaultdict(list)
        for record in sorted(records, key=lambda record: record.at):
            by_speaker[Speaker.in_record(record)].append(record)
        for *older, newest in by_speaker.values():
            if any(other.at == newest.at and other.outcome != newest.outcome for other in older):
                self._leave(newest, Obstacle.AMBIGUOUS)
            else:
                yield newest

    def _match(self, records: list[Record], entries: list[Entry]) -> None:
        for place in PLACES:
            matches = defaultdict(list)
            for entry in entries:
                for record in self._stranded.of_same_text(entry, place):
                    matches[record.id].append(entry)
            options = {record: self._options(record, matches[record.id]) for record in records}
            claims = Counter(entry.key for found in options.values() for entry in found)
            for record, found in options.items():
                if len(found) == 1 == claims[found[0].key]:
                    self._move(record, found[0])
                elif found:
                    self._leave(record, Obstacle.AMBIGUOUS)
            records = [record for record, found in options.items() if not found]
            entries = [entry for entry in entries if entry.key not in claims]
        for record in records:
            self._leave(record, Obstacle.OTHER_SPEAKER)

    def _options(self, record: Record, entries: Sequence[Entry]) -> list[Entry]:
        old, speakers = Speaker.in_record(record), self._speakers
        found = [entry for entry in entries if speakers.may_have_become(old, Speaker.of(entry))]
        if len(found) < 2:
            return found
        most_shared = max(speakers.shared(old, Speaker.of(entry)) for entry in found)

        def is_someone_elses(entry: Entry) -> bool:
            own = self._histories.get(entry.key, NO_HISTORY).records
            return bool(own) and (own[0].at <= record.at or speakers.shared(old, Speaker.of(entry)) < most_shared)

        found = [entry for entry in found if not is_someone_elses(entry)]
        return [entry for entry in found if record.line in entry.line.ids] or found

    def _move(self, record: Record, entry: Entry) -> None:
        source, target = self._histories[record.key], self._histories.get(entry.key, NO_HISTORY)
        if source.in_conflict:
            self._leave(record, Obstacle.CONFLICT)
        elif entry.passthrough:
            self._leave(record, Obstacle.PASSTHROUGH)
        elif target.verdict and target.verdict.outcome == record.outcome:
            return
        elif target.heads:
            self._leave(record, Obstacle.DECIDED)
        # A request for another take is carried only where it takes back a decision.
        elif record.decision is not Decision.RETAKE or target.records:
            self._plan.moves.append(Move(record, entry))

    def _leave(self, record: Record, obstacle: Obstacle) -> None:
        if record.decision is not Decision.RETAKE or self._histories[record.key].in_conflict:
            self._plan.left[obstacle].append(record)
