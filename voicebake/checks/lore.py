"""Checks that a take adds nothing from outside the setting, and no oath but the culture's own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from voicebake.checks import thresholds
from voicebake.checks.check import Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Affect, Finding
from voicebake.language import dictionary, english, word_roles
from voicebake.language.words import Match, Word

TERM = Check("lore.term", "A term that the setting or the culture blocks is new.")
BANTER = Check("lore.banter", "A comparison that the base lacks is new.")
MISPLACED = Check("oath.misplaced", "An oath stands in a behavior, or in a line without high affect.")
INVENTED = Check("oath.invented", "An oath is not one of the culture's, exactly as listed.")


@finds(TERM)
def check_lore(pair: Comparison) -> Iterator[Finding]:
    candidate, vocabulary = pair.candidate, pair.vocabulary
    innocent = _innocent(pair)
    found = pair.added(vocabulary.blocked)
    found += [match for match in pair.added(vocabulary.titles) if _is_title(candidate, match.words[0])]
    found = [match for match in found if not innocent.issuperset(match.indexes) and not _is_a_verb(pair, match)]
    for word in candidate.words:
        topic = vocabulary.blocked_spoken_forms.get(spelt := word.raw.lower())
        if topic and all(other.raw.lower() != spelt for other in pair.base.words):
            found.append(Match(topic, (word,)))
    for match in found:
        yield TERM.at(candidate, f"adds {candidate.quote(match.words)}: {match.label}", match.words)


@finds(BANTER)
def check_similes(pair: Comparison) -> Iterator[Finding]:
    """Finds a new comparison, such as "like a clock", unless the culture's own examples draw some."""
    take, vocabulary, new = pair.candidate, pair.vocabulary, {word.index for word in pair.new_words}
    similes = [words for words in _similes(take.words) if words[-1].index in new]
    if (
        similes
        and not _similes(pair.base.words)
        and not any(_similes(vocabulary.split(e.voiced)) for e in vocabulary.culture.examples)
    ):
        yield BANTER.at(take, f"adds the comparison {take.quote(similes[0])}", similes[0])


def _similes(words: Sequence[Word]) -> list[Sequence[Word]]:
    """The comparisons, such as "like a clock" and "slow as a barge", each up to the word after its article."""
    return [
        words[word.index : word.index + 3]
        for before, word, after, _ in zip(words, words[1:], words[2:], words[3:], strict=False)
        if after.text in ("a", "an")
        and before.text not in english.SUBJECTS | english.MODALS
        and (word.text == "like" or (word.text in ("as", "than") and dictionary.can_be(before.text, "ADJ")))
    ]


def _is_a_verb(pair: Comparison, match: Match[str]) -> bool:
    """Whether a match is a behavior's verb, as in "wolfs down a meal", that is not blocked in this very form."""
    opens_a_behavior = pair.contract.is_a_predicate and match.indexes == range(1)
    return opens_a_behavior and match.text not in pair.vocabulary.blocked_terms


def _innocent(pair: Comparison) -> set[int]:
    return {index for match in pair.vocabulary.innocent.find(pair.candidate.words) for index in match.indexes}


def _is_title(side: Side, word: Word) -> bool:
    """Whether a word is a rank here, as in "the major" and "Major Dorn", but not in "a major leak"."""
    following = side.words[word.index + 1] if word.index + 1 < len(side.words) else None
    if not dictionary.can_be(word.text, "ADJ") or (following and following.is_capitalised):
        return True
    describes_a_noun = following and following.is_content and not following.text.endswith(("s", "ed"))
    describes_a_noun = describes_a_noun or (
        following and dictionary.is_plural(following.text) and not dictionary.can_be(following.text, "VERB")
    )
    before = side.near(word, -1)
    return not describes_a_noun and (
        before in english.DETERMINERS or before == "," or (word.is_capitalised and not word.opens_sentence)
    )


@finds(MISPLACED, INVENTED)
def check_oaths(pair: Comparison) -> Iterator[Finding]:
    candidate, subject, vocabulary = pair.candidate, pair.subject, pair.vocabulary
    listed = vocabulary.oaths_in(candidate.words)
    authored = {match.label for match in vocabulary.oaths_in(pair.base.words)}
    accounted = {index for match in listed for index in match.indexes} | _innocent(pair)
    for match in listed:
        oath = candidate.quote(match.words)
        if match.label in authored:
            continue
        if not pair.contract.is_spoken:
            yield MISPLACED.at(candidate, f"a behavior cannot hold the oath {oath}", match.words)
        elif subject.affect is not Affect.HIGH:
            yield MISPLACED.at(candidate, f"the oath {oath} is for high affect only", match.words)
        elif candidate.near(match.words[-1], 1).isalpha() or candidate.near(match.words[0], -1) in (
            "by",
            "the",
            "sweet",
        ):
            yield INVENTED.at(candidate, f"the oath {oath} is used inside a longer phrase", match.words)
    allowed = ", ".join(f"'{oath}'" for oath in vocabulary.culture.oaths) or "none"
    swearing = [match.words for match in pair.added(vocabulary.swearing) if not accounted.intersection(match.indexes)]
    for words in swearing or _invented(pair, accounted):
        message = f"{candidate.quote(words)} is not one of this culture's oaths ({allowed})"
        yield INVENTED.at(candidate, message, words)


def _invented(pair: Comparison, accounted: set[int]) -> list[tuple[Word, ...]]:
    candidate = pair.candidate
    oath_words = pair.vocabulary.oath_words
    if pair.subject.affect is not Affect.HIGH and not any(_holds(word.text, oath_words) for word in candidate.words):
        return []
    novel = {word.index for word in pair.new_words} - accounted
    found: list[tuple[Word, ...]] = []
    for clause in candidate.phrases:
        content = [word for word in clause if word.is_content]
        suspects = [word for word in content if word.index in novel and _holds(word.text, oath_words)]
        is_statement = any(word.text in english.BE - {"'s", "be"} for word in clause)
        is_aside = (
            len(clause) <= thresholds.LONGEST_OATH
            and content
            and not is_statement
            and all(word.index in novel for word in content)
        )
        # Without a base every word is new, and "The frost came early" would read as an exclamation.
        if is_aside and ((suspects and pair.base.words) or _sounds_like_an_oath(pair, clause)):
            found.append(tuple(clause))
        else:
            found += [(word,) for word in suspects if _is_expletive(candidate, word, oath_words)]
    return found


@lru_cache(maxsize=16384)
def _holds(word: str, oath_words: frozenset[str]) -> bool:
    compound = not dictionary.is_known(word) and word.startswith(tuple(oath_words))
    return compound or not oath_words.isdisjoint(dictionary.lemmas(word))


def _sounds_like_an_oath(pair: Comparison, phrase: list[Word]) -> bool:
    texts = [word.text for word in phrase]
    if pair.subject.affect is not Affect.HIGH or len(texts) < 2:
        return False
    is_pairing = len(texts) == 3 and texts[1] == "and" and all(dictionary.can_be(text, "NOUN") for text in texts[::2])
    is_curse = texts[1:] in (["take", "it"], ["take", "you"], ["take", "me"], ["and", "all"])
    return texts[0] in word_roles.OATH_OPENERS or is_curse or (is_pairing and phrase[0].index == 0)


def _is_expletive(side: Side, word: Word, oath_words: frozenset[str]) -> bool:
    """Whether an oath word is used to swear, as in "void-blasted", "what the void" and "stars know"."""
    before = (side.near(word, -2), side.near(word, -1))
    is_joined = side.text[word.end : word.end + 1] == "-" or not dictionary.is_known(word.text)
    is_asked = before[1] in ("the", "in") and (
        before[0] in english.QUESTION_WORDS or before[0] in ("by", "as", "to", "in", "thank")
    )
    is_invoked = side.near(word, 1) in ("know", "knows", "help", "take", "takes", "above", "forbid", "willing")
    return is_joined or is_invoked or before[1] in ("thank", "by") or (is_asked and before[0] != "in")
