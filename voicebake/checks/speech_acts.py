"""Checks that a question stays a question, and a statement stays a statement."""

from collections.abc import Iterator, Sequence

from voicebake.checks import thresholds
from voicebake.checks.check import DIALOGUE, Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Severity
from voicebake.language import dictionary, english
from voicebake.language.words import Word

QUESTION = Check("meaning.question", "A question is answered or no longer asked, or a statement became one.")
ORDER = Check(
    "meaning.order", "A statement has lost its subject, and may read as an order.", Severity.WARNING, kinds=DIALOGUE
)


@finds(QUESTION)
def check_questions(pair: Comparison) -> Iterator[Finding]:
    base, candidate = pair.base, pair.candidate
    asked, asking = _questions(base), _questions(candidate)
    if asked and not candidate.questions:
        if not all(words[0].text in english.MODALS and base.near(words[0], 1) == "you" for words in asked):
            yield QUESTION.at(base, f"{base.quote(asked[0])} is no longer a question", asked[0])
    elif asked and len(asked) == len(base.sentences):
        last = max(candidate.questions)
        answers = [word for word in pair.new_words if word.sentence > last]
        if answers and pair.subject.tell is None:
            yield QUESTION.at(candidate, "answers its own question", answers[:1])
    elif len(asking) > len(base.questions):
        if len(asking) == len(candidate.sentences) and not asked:
            yield QUESTION.at(candidate, "a statement became a question", asking[0])
        elif base.texts.isdisjoint({*english.CONDITIONS, "unless", "should"}) and not pair.delivery.is_warm:
            clauses = [words for words in asking if _is_a_clause(words) and words[0].text not in english.QUESTION_WORDS]
            for words in clauses[len(asked) :]:
                yield QUESTION.at(candidate, f"asks {candidate.quote(words)}, which was stated", words, unsure=True)


def _questions(side: Side) -> list[list[Word]]:
    """The words of each question. A statement that only ends on a tag, such as ", isn't it?", is none."""
    found = []
    for mark in (word for word in side.words if word.kind == "mark" and "?" in word.text):
        words = side.sentences.get(mark.sentence, [])
        comma = next((step for step in range(2, 6) if side.near(mark, -step) == ","), 0)
        is_tag = comma and not any(word.is_content and word.index > mark.index - comma for word in words)
        if words and (not is_tag or words[0].text in english.AUXILIARIES | english.QUESTION_WORDS):
            found.append(words)
    return found


def _is_a_clause(words: Sequence[Word]) -> bool:
    is_long = len(words) > thresholds.LONGEST_TOPIC
    return is_long or words[0].text in english.SUBJECTS or any(word.text in english.AUXILIARIES for word in words)


@finds(ORDER)
def check_orders(pair: Comparison) -> Iterator[Finding]:
    """Finds a statement that reads as an order without its subject: "Do not talk" for "I do not talk"."""
    spoken = [word.text for word in pair.base.plain]
    statements = {
        tuple(spoken[index + 1 : index + 1 + length])
        for index, text in enumerate(spoken)
        if text in ("i", "we", "they")
        for length in (1, 2)
    }
    orders = {sentence[0].text for sentence in pair.base.sentences.values()}
    for number, sentence in pair.candidate.sentences.items():
        texts = tuple(word.text for word in sentence[:3])
        opening = texts if texts[:2] == ("do", "not") else texts[:1]
        is_new = opening[:2] in statements and texts[0] not in orders and number not in pair.candidate.questions
        if is_new and _reads_as_an_order(opening[-1]):
            words = sentence[: len(opening)]
            message = f"without its subject, {pair.candidate.quote(words)} may read as an order"
            yield ORDER.at(pair.candidate, message, words)


def _reads_as_an_order(verb: str) -> bool:
    is_active = verb not in english.AUXILIARIES and verb not in english.STATIVE_VERBS
    return is_active and dictionary.is_bare_verb(verb) and dictionary.lemmas(verb) == {verb}
