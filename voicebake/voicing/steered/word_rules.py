"""Which words of a base text a take must keep as they are, and which speech can do without."""

from collections.abc import Iterator, Sequence, Set

from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Access, Kind, Tell
from voicebake.language import dictionary, english, forms
from voicebake.language.words import Phrases, Word

_PIVOTS = Phrases.of([*english.RELATIONS, *english.QUANTITIES])
_POINTED = english.QUESTION_WORDS | {"or", "but", "again", "this", "that", "these", "those"}
# Without its subject, "I do not discuss it" is an order.
_SPEAKERS = english.SUBJECTS - {"it", "there"}


def vital_indexes(pair: Comparison) -> Iterator[int]:
    """Words that can be neither swapped nor dropped."""
    base = pair.base
    yield from (word.index for run in pair.vocabulary.protected(pair.subject) for word in run)
    yield from (word.index for number in base.numbers for word in number.words)
    yield from (word.index for match in base.stances for word in match.words if word.text not in ("i", "am"))
    yield from (index for match in _PIVOTS.find(base.words) for index in match.indexes)
    yield from (word.index for word in base.plain if word.text in english.NEGATIONS | english.MODALS | _POINTED)
    yield from (word.index for word in base.words if word.text == "?" or dictionary.plain_degree(word.text))


def undroppable_indexes(base: Side, vital: Set[int]) -> Set[int]:
    """Words that a take may not leave out, unless they are optional."""
    return vital | {word.index for word in base.words if word.is_content or word.text in _SPEAKERS}


def fits_the_grammar(base: Side, words: Sequence[Word], choice: str) -> bool:
    """Whether these words may give way to a phrase that starts with `choice`."""
    first = words[0]
    # A swap is spelt for one place: "came" cannot follow "has", nor "odd" follow "a".
    if base.near(first, -1) in english.BE | {"has", "have", "had"} and forms.is_only_a_simple_past(choice):
        return False
    if base.near(first, -1) in ("a", "an") and (choice[0] in "aeiou") != (base.near(first, -1) == "an"):
        return False
    # "Paces out" is not a kind of "paces".
    if base.near(words[-1], 1) in ("out", "up", "off") and dictionary.is_third_person_verb(words[-1].text):
        return False
    # After "will" or "to" a verb stays bare, so "have to" cannot become "got to" there.
    earlier = [word.text for word in base.words[max(first.index - 3, 0) : first.index] if word.clause == first.clause]
    needs_bare_verb = not (english.MODALS | {"do", "does", "did"}).isdisjoint(earlier) or earlier[-1:] == ["to"]
    is_inflected = dictionary.can_be(choice, "VERB") and not dictionary.is_bare_verb(choice)
    return not (needs_bare_verb and dictionary.is_bare_verb(first.text) and is_inflected)


def keeps_its_full_form(pair: Comparison, word: Word, ending: str) -> bool:
    """As in "I've not", "who it's?", "the crates've", "the entrance's" and "the boots'll"."""
    if word.text not in english.AUXILIARIES or ending == "'t":
        return False
    before, following = pair.base.near(word, -1), pair.base.near(word, 1)
    if not following[:1].isalnum() or (following == "not" and word.text not in english.BE):
        return True
    if before in english.SUBJECTS | {"that", "who"}:
        return (before, ending) in (("who", "'re"), ("you", "'s"))
    if before in english.PERSONS or before in english.NEGATIONS - {"nobody", "nothing"}:
        return True
    is_casual = ending == "'ll" and pair.subject.access is Access.AUTHORITY
    return is_casual or ending in ("'ve", "'re", "'d") or before.endswith(english.HISSING)


def optional_indexes(pair: Comparison) -> Iterator[int]:
    """Words that speech can drop without loss."""
    base, subject = pair.base, pair.subject
    if subject.kind is not Kind.DIALOGUE or not (pair.may_clip or subject.tell is Tell.ANGRY):
        return
    for word in base.words:
        is_link = (
            word.text == "that"
            and base.near(word, 1) in english.SUBJECTS | english.ARTICLES
            and not word.opens_sentence
        )
        is_pause = (
            word.text == "and"
            and base.near(word, -1) == ","
            and base.near(word, 1) in english.SUBJECTS | english.ARTICLES
        )
        is_courtesy = word.text == "please" or (word.text == "," and base.near(word, 1) == "please")
        is_spare = word.text in ("very", "really", "also") and base.near(word, -1) != "not"
        opens_clause = word.text == "the" and base.near(word, -1) in ("and", "but", "so", ",")
        if is_link or is_courtesy or (subject.tell is Tell.ANGRY and (is_pause or is_spare or opens_clause)):
            yield word.index
        elif word.opens_sentence and (subject.access is not Access.AUTHORITY or word.text == "the"):
            yield from _droppable_opening(base, word)


def _droppable_opening(base: Side, first: Word) -> Iterator[int]:
    second, third = base.near(first, 1), base.near(first, 2)
    asks_the_listener = first.text in ("do", "are", "have") and second == "you"
    denies = third == "not" and second in ("have", "did", "can")
    reports = second.endswith("ed") and second not in ("need", "used", "feed")
    needs_its_article = second in ("other", "others", "rest", "same", "only", "more", "one")
    if (
        (first.text == "the" and not needs_its_article)
        or asks_the_listener
        or (first.text == "i" and (denies or reports))
    ):
        yield first.index
    elif first.text == "i" and second == "have" and third == "been":
        yield from (first.index, first.index + 1)
