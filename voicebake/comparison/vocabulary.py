"""The word lists of the setting and one culture, compiled for matching."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import permutations

from voicebake.comparison import terms
from voicebake.comparison.example_swaps import swaps_in
from voicebake.comparison.side import Side
from voicebake.comparison.tells import DELIVERIES, follow_up, may_follow_up
from voicebake.domain import Kind, Subject
from voicebake.language import dictionary, english, social
from voicebake.language.lexicon import Lexicon, Swap, shared_lexicon, swap_of
from voicebake.language.text import straighten
from voicebake.language.words import Match, Phrases, Word, split, stands_alone
from voicebake.sources.culture_schema import Culture, Setting


class Vocabulary:
    def __init__(
        self,
        setting: Setting,
        culture: Culture,
        cultures: Mapping[str, Culture],
        placeholders: tuple[re.Pattern[str], ...],
        tell_behaviors: Sequence[str],
    ) -> None:
        self.setting, self.culture, self.placeholders = setting.allowing(culture.allowed_tones), culture, placeholders
        self._cultures, self._tell_behaviors = cultures, tell_behaviors
        self.dialect = tuple((straighten(own).lower(), meant.lower()) for own, meant in culture.negations.items())

    def split(self, text: str) -> tuple[Word, ...]:
        return split(text, self.placeholders, self.dialect)

    def side(self, name: str, text: str, subject: Subject) -> Side:
        words = self.split(text)
        return Side(name, text, words, self.social_in(words, subject))

    def growth(self, kind: Kind) -> float:
        """The most that an example of this kind multiplies the words of its base by."""
        examples = (example for example in self.culture.examples if example.kind is kind and not example.tell)
        return max((len(example.voiced.split()) / len(example.base.split()) for example in examples), default=1)

    def glossary(self, subject: Subject) -> tuple[str, ...]:
        return (*self.setting.technology, *self.setting.glossary, *subject.glossary)

    def protected(self, subject: Subject) -> list[tuple[Word, ...]]:
        """Placeholders, names and glossary terms of the base text, in order."""
        words = self.split(subject.base)
        found = [
            *((word,) for word in words if word.kind == "placeholder"),
            *(match.words for match in terms.glossary_terms(words, self.glossary(subject), nouns_only=True)),
            *terms.names(words, subject.names),
        ]
        return sorted(found, key=lambda run: (run[0].index, -len(run)))

    @cached_property
    def tell_behaviors(self) -> dict[str, list[tuple[frozenset[str], ...]]]:
        """The project's tell behaviors, each as the roots of its content words, indexed by each root."""
        by_root = defaultdict(list)
        for text in self._tell_behaviors:
            tell = tuple(dictionary.roots(word.text) for word in self.split(text) if word.is_content)
            for root in frozenset[str]().union(*tell):
                by_root[root].append(tell)
        return dict(by_root)

    @cached_property
    def own_words(self) -> frozenset[str]:
        """Every word that the culture's file has its people say."""
        culture = self.culture
        swaps = (
            wording
            for table in (culture.diction, culture.behavior_diction)
            for row in table.values()
            for wording in row
        )
        said = (*culture.fillers, *culture.greetings, *culture.farewells, *culture.address, *culture.oaths, *swaps)
        return frozenset(
            word.text for text in (*said, *(e.voiced for e in culture.examples)) for word in self.split(text)
        )

    @cached_property
    def own_tones(self) -> frozenset[str]:
        """The tones that the culture's examples add to their bases, and that are therefore its ordinary speech."""
        return frozenset(
            tone
            for tone in self.setting.tones
            for example in self.culture.examples
            if not example.tell
            and self.tone_in(tone, self.split(example.voiced))
            and not self.tone_in(tone, self.split(example.base))
        )

    @cached_property
    def blocked(self) -> Phrases[str]:
        lists = (*self.setting.blocked, *self.culture.blocked)
        return Phrases(
            ((term, item.topic) for item in lists for term in item.terms if not _is_spoken(term)),
            plurals=True,
            cased=True,
        )

    @cached_property
    def blocked_terms(self) -> frozenset[str]:
        return frozenset(term.lower() for item in (*self.setting.blocked, *self.culture.blocked) for term in item.terms)

    @cached_property
    def blocked_spoken_forms(self) -> dict[str, str]:
        lists = (*self.setting.blocked, *self.culture.blocked)
        return {term.lower(): item.topic for item in lists for term in item.terms if _is_spoken(term)}

    @cached_property
    def titles(self) -> Phrases[str]:
        lists = (*self.setting.blocked, *self.culture.blocked)
        return Phrases((title, item.topic) for item in lists for title in item.titles)

    @cached_property
    def innocent(self) -> Phrases[str]:
        return Phrases.of(self.setting.innocent, plurals=True)

    @cached_property
    def swearing(self) -> Phrases[str]:
        foreign = [oath for other in self._cultures.values() for oath in other.oaths if " " in oath]
        return Phrases.of([*self.setting.swearing, *(oath for oath in foreign if oath not in self.culture.oaths)])

    @cached_property
    def _oaths(self) -> Phrases[str]:
        return Phrases.of(self.culture.oaths)

    @cached_property
    def oath_words(self) -> frozenset[str]:
        return frozenset(lemma for word in self.culture.oath_words for lemma in dictionary.lemmas(word.lower()))

    def oaths_in(self, words: Sequence[Word]) -> list[Match[str]]:
        """The culture's own oaths. A one-word oath is also an ordinary word, so it counts only as an exclamation."""
        return [match for match in self._oaths.find(words) if len(match.words) > 1 or _is_set_off(words, match)]

    @cached_property
    def forbidden_address(self) -> Phrases[str]:
        # A word such as "miss" or "boss" is an address only when it is capitalised or stands alone.
        ambiguous = [
            term for term in self.culture.forbidden_address if term.islower() and dictionary.can_be(term, "VERB")
        ]
        return Phrases.of([f", {t}" if t in ambiguous else t for t in self.culture.forbidden_address], cased=True)

    @cached_property
    def feelings(self) -> Phrases[str]:
        return Phrases.of(self.setting.feelings)

    @cached_property
    def invitations(self) -> Phrases[str]:
        return Phrases.of(self.setting.invitations)

    @cached_property
    def _tones(self) -> dict[str, tuple[Phrases[str], frozenset[str]]]:
        return {
            tone: (
                Phrases.of((t for t in listed if not _is_spoken(t)), plurals=True),
                frozenset(filter(_is_spoken, listed)),
            )
            for tone, listed in self.setting.tones.items()
        }

    def tone_in(self, tone: str, words: Sequence[Word]) -> list[Match[str]]:
        if tone not in self._tones:
            return []
        phrases, spoken = self._tones[tone]
        found = phrases.find(words) + [Match(word.raw.lower(), (word,)) for word in words if word.raw.lower() in spoken]
        # What a culture calls everyone is neither chummy nor fond there.
        return [match for match in found if match.text.removeprefix(", ") not in self.culture.address]

    @cached_property
    def _social(self) -> Phrases[str]:
        culture = self.culture
        groups: dict[str, Iterable[str]] = {
            "beat": [
                *social.ASIDES,
                *social.COURTESIES,
                *(beat for delivery in DELIVERIES.values() for beat in delivery.beats),
                *culture.closing_tags,
                *(beat for beats in culture.beats.values() for beat in beats),
            ],
            "filler": [*english.INTERJECTIONS, *culture.fillers],
            "greeting": [*culture.greetings, "hello", "hi"],
            "farewell": [*culture.farewells, *culture.friendly_farewells, "goodbye", "bye"],
            "address": culture.address,
        }
        labels = {_plain(phrase): label for label, phrases in groups.items() for phrase in phrases}
        return Phrases(labels.items())

    def social_in(self, words: Sequence[Word], subject: Subject) -> list[Match[str]]:
        """The fillers, greetings, farewells and oaths among these words, which tell no fact."""
        found = self._social.find(words)
        if markers := subject.markers:
            own = [*((filler, "filler") for filler in markers.filler_words), (markers.greeting, "greeting")]
            found += Phrases(own).find(words)
        found = [match for match in found if _is_set_off(words, match)]
        found += [Match("oath", match.words) for match in self.oaths_in(words)]
        if may_follow_up(subject) and not any(match.indexes.stop == len(words) - 1 for match in found):
            found += follow_up(words, self.split(subject.base))
        return list({match.indexes: match for match in found}.values())

    def lexicons(self, kind: Kind) -> tuple[Lexicon, ...]:
        return shared_lexicon(), self._synonyms, self.own_lexicons[kind]

    @cached_property
    def own_lexicons(self) -> dict[Kind, Lexicon]:
        """The culture's diction and the swaps that its examples make, for each kind of text."""
        culture, shown = self.culture, list[Swap]()
        for example in culture.examples:
            subject = Subject(culture.id, example.kind, example.base)
            shown += swaps_in(self.side("base", example.base, subject), self.side("voiced", example.voiced, subject))
        spoken, acted = (
            [Swap("other", head, wording) for head, wordings in table.items() for wording in wordings]
            for table in (culture.diction, culture.behavior_diction)
        )
        return dict.fromkeys(Kind, Lexicon([*shown, *spoken])) | {Kind.BEHAVIOR: Lexicon([*shown, *spoken, *acted])}

    @cached_property
    def _synonyms(self) -> Lexicon:
        return Lexicon(swap_of(*pair) for group in self.setting.synonyms for pair in permutations(group, 2))

    @cached_property
    def _sides(self) -> dict[str, list[tuple[int, int]]]:
        table: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for group, sides in enumerate(self.setting.opposites):
            for side, spellings in enumerate(sides):
                for word in spellings.lower().split("|"):
                    table[word.strip()].append((group, side))
        return dict(table)

    def sides(self, word: str) -> set[tuple[int, int]]:
        """(group, side) for each group of opposites that the word is in."""
        return {side for lemma in dictionary.lemmas(word) for side in self._sides.get(lemma, ())}


def _plain(phrase: str) -> str:
    return " ".join(word.text for word in split(phrase) if word.kind == "word")


def _is_spoken(term: str) -> bool:
    """Whether a term is a form such as "gonna", which is matched as spelt since `split` makes it "going to"."""
    return term.lower() in english.SPOKEN_FORMS


def _is_set_off(words: Sequence[Word], match: Match[str]) -> bool:
    return stands_alone(words, match.indexes.start, match.indexes.stop)
