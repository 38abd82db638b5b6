"""Broken grammar and telegraph style. Speech may drop words at the start of a sentence, but not from its middle."""

from collections.abc import Iterator
from itertools import pairwise

from voicebake.checks import thresholds
from voicebake.checks.comparison import Comparison
from voicebake.domain import Finding, Tell
from voicebake.language import dictionary, english
from voicebake.language.words import Word

_SINGULAR_SUBJECTS = ("he", "she", "nobody", "someone", "everyone", "anyone")
# "'d" opens into "would" but may stand for "had".
_PLAIN_MODALS = english.MODALS - {"would"}
_INFLECTED = ("got", "gets", "has", "had", "is", "are", "was", "were", "been", "went", "goes")
_MASS_NOUN_HINTS = ("after", "before", "until", "of")
_GLUE = english.ARTICLES | english.BE | {"has", "have", "to", "of", "with", "at", "will"}


def check_grammar(pair: Comparison) -> Iterator[Finding]:
    candidate = pair.candidate
    authored = {(first.text, second.text) for first, second in pairwise(pair.base.words)}
    for first, second in pairwise(candidate.words):
        if (first.text, second.text) not in authored and _clash(pair, first, second):
            yield candidate.error(
                "form.grammar", f"{candidate.quote([first, second])} is not grammatical", [first, second]
            )
        elif (first.text, second.text + "s") in authored and _lost_its_s(pair, second):
            message = f"'{second.text}s' became '{second.text}', which changes a tense or a number"
            yield candidate.warning("meaning.tense", message, [second])
    novel = {word.index for word in pair.novel}
    for word in candidate.plain:
        if (word.index in novel and _is_garbled(word)) or _has_a_stray_capital(pair, word):
            yield candidate.error("form.grammar", f"{candidate.quote([word])} is not a word", [word])
    gaps = list(_gaps(pair))
    # Anger and distraction clip a line on purpose.
    tolerated = 2 if pair.subject.tell in (Tell.ANGRY, Tell.ROUTINE_DEVIATION) else 1
    if gaps:
        shown = ", ".join(candidate.quote(gap) for gap, _ in gaps[:3])
        report = candidate.error if sum(weight for _, weight in gaps) > tolerated + 0.5 else candidate.warning
        yield report("form.telegraph", f"words are missing from {shown}", gaps[0][0])
    surprise = pair.signals.surprise or 0
    if surprise > thresholds.SURPRISING:
        report = candidate.error if surprise > thresholds.BABBLING else candidate.warning
        yield report("form.fluency", "the model itself found this wording unlikely; read it aloud")


def _is_garbled(word: Word) -> bool:
    """An apostrophe that is still there once contractions are opened."""
    stem, _, rest = word.text.partition("'")
    return len(stem) > 2 and rest not in ("", "n") and not word.is_capitalised


def _has_a_stray_capital(pair: Comparison, word: Word) -> bool:
    is_mixed = word.kind == "word" and any(a.islower() and b.isupper() for a, b in pairwise(word.raw))
    return is_mixed and word.raw[: len(word.text)] not in pair.base.text and word.text in pair.base.texts


def _lost_its_s(pair: Comparison, word: Word) -> bool:
    is_contracted = pair.candidate.near(word, 1) == "'s"
    return word.is_content and not is_contracted and f"{word.text}s" not in pair.candidate.texts


def _clash(pair: Comparison, first: Word, second: Word) -> bool:
    one, two = first.text, second.text
    if first.kind != "word" or second.kind != "word":
        return False
    before = pair.candidate.near(first, -1)
    if one == two:
        return pair.subject.tell is not Tell.NERVOUS and one not in ("had", "that", "very", "no")
    if one in english.ARTICLES:
        wrong_article = (one, two[0] in "aeio") in (("a", True),) and not two.startswith(("one", "once", "eu"))
        is_plural = one != "the" and dictionary.is_plural(two) and pair.candidate.near(second, 1) in ("are", "were")
        return not first.is_capitalised and (
            is_plural or two in english.DETERMINERS or wrong_article or (one == "an" and two[0] in "bcdgjkpqtvwyz")
        )
    follows_a_modal = (one in _PLAIN_MODALS and before not in english.DETERMINERS and not first.is_capitalised) or (
        one == "not" and before in _PLAIN_MODALS
    )
    if (follows_a_modal and two in _INFLECTED) or (one, two) == ("to", "got"):
        return True
    if one in _SINGULAR_SUBJECTS and (not before.isalpha() or before in english.CLAUSE_OPENERS):
        # "Nobody move!" is an order, so the base must have had the -s form.
        return two in ("are", "were") or (
            dictionary.is_bare_verb(two) and bool({two + "s", two + "es"} & pair.base.texts)
        )
    if two in ("'s", "is") and one in ("i", "you", "we", "they"):
        return (second.raw != "" and two == "is") or two == "'s"
    if two == "'s" and dictionary.is_plural(one) and one.endswith("s"):
        return not first.is_capitalised or first.opens_sentence
    return one == "no" and two in ("seen", "been", "know", "have", "go", "want") and first.opens_sentence


def _gaps(pair: Comparison) -> Iterator[tuple[list[Word], float]]:
    """Neighbours in the candidate that have only grammatical glue between them in the base."""
    glued: dict[tuple[str, str], list[str]] = {}
    previous, between = None, list[str]()
    for word in pair.base.words:
        if word.text in _GLUE and not (
            word.text == "to" and not between and previous and previous.text in ("going", "got")
        ):
            between.append(word.text)
            continue
        if previous and between and previous.kind != "mark":
            glued[previous.text, word.text] = between
        previous, between = word, []
    adjacent = {(first.text, second.text) for first, second in pairwise(pair.base.words)}
    for first, second in pairwise(pair.candidate.words):
        if (missing := glued.get((first.text, second.text))) and (first.text, second.text) not in adjacent:
            is_article = english.ARTICLES.issuperset(missing)
            is_idiomatic = (
                first.text in _MASS_NOUN_HINTS
                or first.text in english.CLAUSE_OPENERS
                or dictionary.is_plural(second.text)
                or second.text in ("next", "last")
            )
            is_auxiliary = missing[0] in ("has", "have") and first.kind == "word" and second.text != "been"
            is_auxiliary |= missing[-2:] == ["have", "to"]
            is_numeric = second.text in english.CARDINALS or second.text[0].isdigit()
            is_partitive = missing[0] == "of" and first.text in english.QUANTITIES
            if (
                second.kind != "mark"
                and not is_partitive
                and not (is_article and is_idiomatic)
                and not is_auxiliary
                and not is_numeric
                and missing != ["'s"]
            ):
                yield [first, second], (1 if is_article or len(missing) == 1 else 2)
