"""Counts stamps (openers, oaths and tags) on a speaker's lines, so that none is on more than a share of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.contract import CONTRACTS
from voicebake.domain import Affect, Entry
from voicebake.guards.rulebook import Rulebook
from voicebake.language.text import wording
from voicebake.language.words import Word
from voicebake.voicing import weights

Group = tuple[str, ...]

_LONGEST_STAMP = 6  # in words
_OPENING_WORDS = 3


def groups_of(entry: Entry) -> Iterator[Group]:
    """The groups of lines in which this one's stamps count: its speaker's, and its zone's high-affect lines."""
    yield entry.zone.id, entry.npc.id, entry.line.kind
    if entry.line.affect is Affect.HIGH and CONTRACTS[entry.line.kind].is_spoken:
        yield (entry.zone.id,)


def stamps_on(pair: Comparison) -> set[str]:
    """The phrases of a take that owe nothing to its base, and so could be on any line."""
    base, take = pair.sides
    phrases: list[Sequence[Word]] = [match.words for match in take.social]
    if parts := take.phrases:
        edges = [part for part in (parts[0], parts[-1]) if len(parts) > 1 and len(part) <= _LONGEST_STAMP]
        opening = [parts[0][:_OPENING_WORDS]] * (len(parts[0]) >= _OPENING_WORDS and parts[0] not in edges)
        phrases += [part for part in (*edges, *opening) if not any(w.is_content and base.has(w) for w in part)]
    spelt = {wording(take.text[words[0].start : words[-1].end]) for words in phrases}
    return {stamp for stamp in spelt if f" {stamp} " not in f" {wording(base.text)} "}


class Tally:
    def __init__(self, rulebook: Rulebook, entries: Iterable[Entry] = ()) -> None:
        """Takes every entry of the groups to count. In any other group, no stamp wears out."""
        self._rulebook = rulebook
        self._sizes = Counter(group for entry in entries for group in groups_of(entry))
        self._uses: dict[Group, Counter[str]] = defaultdict(Counter)

    def count(self, entry: Entry, text: str) -> None:
        for group in groups_of(entry):
            self._uses[group].update(self._stamps(entry, text))

    def worn(self, entry: Entry) -> frozenset[str]:
        """The stamps that are already on as many lines of this entry's groups as they may be."""
        return frozenset(
            stamp
            for group in groups_of(entry)
            for stamp, uses in self._uses[group].items()
            if self._sizes[group] and uses >= max(self._sizes[group] // weights.LINES_FOR_EACH_STAMP, 1)
        )

    def is_worn(self, entry: Entry, text: str) -> bool:
        return not self.worn(entry).isdisjoint(self._stamps(entry, text))

    def _stamps(self, entry: Entry, text: str) -> set[str]:
        return stamps_on(self._rulebook.compare(entry.subject, text))
