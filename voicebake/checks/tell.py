"""Checks that a take keeps to the limits of its tell, and names no feeling."""

from collections.abc import Iterator

from voicebake.checks import thresholds
from voicebake.checks.check import Check, finds
from voicebake.checks.register import added_tone
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Finding, Tell
from voicebake.language import english, word_roles

NAMED = Check("tell.named", "A feeling is named.")
LONGER = Check("tell.longer", "An angry line is longer than its base.", tell=Tell.ANGRY)
PADDING = Check("tell.padding", "An angry line has a filler, a greeting or a farewell.", tell=Tell.ANGRY)
QUESTION = Check("tell.question", "A guarded line asks something.", tell=Tell.GUARDED)
INVITATION = Check("tell.invitation", "A guarded line invites more talk.", tell=Tell.GUARDED)
VOLUNTEERED = Check("tell.volunteered", "A guarded line says more than its base.", tell=Tell.GUARDED)
EXPLAINED = Check("tell.explained", "A distracted line says why the routine changed.", tell=Tell.ROUTINE_DEVIATION)
DRAMATIC = Check("tell.dramatic", "A nervous line exclaims.", tell=Tell.NERVOUS)
SENTIMENTAL = Check("tell.sentimental", "A friendly line adds an endearment.", tell=Tell.FRIENDLY)


@finds(NAMED)
def check_feelings(pair: Comparison) -> Iterator[Finding]:
    candidate, tell = pair.candidate, pair.subject.tell
    for match in pair.added(pair.vocabulary.feelings):
        restates = bool(pair.vocabulary.feelings.find(pair.base.words))
        message = f"names a feeling: {candidate.quote(match.words)}"
        yield NAMED.at(candidate, message, match.words, unsure=restates or not tell)


@finds(DRAMATIC)
def check_nervous(pair: Comparison) -> Iterator[Finding]:
    if pair.candidate.text.count("!") > pair.base.text.count("!") + 1:
        yield DRAMATIC.at(pair.candidate, "a nervous line is never dramatic")


@finds(SENTIMENTAL)
def check_friendly(pair: Comparison) -> Iterator[Finding]:
    for match in added_tone(pair, "endearing"):
        yield SENTIMENTAL.at(pair.candidate, f"{pair.candidate.quote(match.words)} is sentimental", match.words)


@finds(LONGER, PADDING)
def check_angry(pair: Comparison) -> Iterator[Finding]:
    candidate = pair.candidate
    oaths = sum(len(candidate.quote(match.words).split()) for match in candidate.social if match.label == "oath")
    before, after = len(pair.base.text.split()), len(candidate.text.split()) - oaths
    if after > before:
        yield LONGER.at(candidate, f"an angry line cannot grow, and this has {after} words for {before}")
    for match in candidate.social:
        if match.label in ("filler", "greeting", "farewell"):
            is_answer = match.text in ("yes", "yeah") and match.label in {other.label for other in pair.base.social}
            if not is_answer:
                message = f"an angry line has no {match.label}: {candidate.quote(match.words)}"
                yield PADDING.at(candidate, message, match.words, unsure=not pair.new([match]))


@finds(QUESTION, INVITATION, VOLUNTEERED)
def check_guarded(pair: Comparison) -> Iterator[Finding]:
    candidate = pair.candidate
    greetings = {match.words[0].sentence for match in candidate.social if match.label == "greeting"}
    if len(set(candidate.questions) - greetings) > len(pair.base.questions):
        yield QUESTION.at(candidate, "a guarded line asks nothing")
    authored = {match.label for match in pair.vocabulary.invitations.find(pair.base.words)}
    for match in pair.vocabulary.invitations.find(candidate.words):
        if match.label not in authored and not pair.base.texts.issuperset(word.text for word in match.words):
            yield INVITATION.at(
                candidate, f"a guarded line invites nothing: {candidate.quote(match.words)}", match.words
            )
    for words in pair.new_sentences:
        if len(words) >= thresholds.VOLUNTEERED_WORDS:
            yield VOLUNTEERED.at(candidate, f"a guarded line volunteers nothing: {candidate.quote(words)}", words)


@finds(EXPLAINED)
def check_routine_deviation(pair: Comparison) -> Iterator[Finding]:
    """Finds a new sentence that says where the speaker is going, or why. Just leaving is allowed."""
    candidate = pair.candidate
    for words in pair.new_sentences:
        telling = [word for word in words if word.text not in word_roles.LEAVING]
        if len(telling) > 1 and any(candidate.near(word, -1) in english.DETERMINERS for word in telling):
            yield EXPLAINED.at(candidate, f"{candidate.quote(words)} says why the routine changed", words)
