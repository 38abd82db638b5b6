"""The access tier's feel survives, and a tell bends the line without being named."""

import re
from collections.abc import Iterator

from voicebake.checks import thresholds
from voicebake.checks.comparison import Comparison
from voicebake.domain import Access, Finding, Kind, Tell
from voicebake.language import dictionary, english
from voicebake.language.words import Match

_ONLY_LEAVING = "somewhere things time work elsewhere later go going need move run dash head sorry".split()
_GIVES_A_REASON = ("because", "since", "to", "for", "so", "after", "about", "before", "as")


def check_register(pair: Comparison) -> Iterator[Finding]:
    if pair.subject.kind is not Kind.DIALOGUE:
        return
    base, candidate, vocabulary, access = pair.base, pair.candidate, pair.vocabulary, pair.subject.access
    for match in pair.added(vocabulary.forbidden_address):
        message = f"{vocabulary.culture.name} does not call anyone {candidate.quote(match.words)}"
        yield candidate.error("register.address", message, match.words)
    tier = vocabulary.setting.access[access]
    for tone in tier.bars:
        for match in _added_tone(pair, tone):
            # A friendly tell is allowed its one warm beat.
            is_beat = pair.subject.tell is Tell.FRIENDLY and tone in ("warm", "helpful", "polite")
            message = f"{candidate.quote(match.words)} sounds {tone}; a {access} line is never {tier.never}"
            yield (candidate.warning if is_beat else candidate.error)("register.tone", message, match.words)
    for tone in tier.keeps:
        lost = [match for match in vocabulary.tone_in(tone, base.words) if not candidate.has(match.words[0])]
        report = base.warning if vocabulary.tone_in(tone, candidate.words) else base.error
        for match in lost:
            yield report("register.lost", f"lost the {tone} word {base.quote(match.words)}", match.words)
    yield from _check_pleasantries(pair)
    if not vocabulary.culture.contractions and pair.subject.tell is not Tell.ANGRY:
        for word in candidate.words:
            if re.search(r"n't$|'(ll|ve|re|m|d)$|^(it|that|there|he|she|what)'s$", word.raw.lower()):
                message = f"{vocabulary.culture.name} does not use contractions such as {candidate.quote([word])}"
                yield candidate.warning("register.contraction", message, [word])
                break


def _added_tone(pair: Comparison, tone: str) -> list[Match[str]]:
    authored = {match.label for match in pair.vocabulary.tone_in(tone, pair.base.words)}
    found = [match for match in pair.vocabulary.tone_in(tone, pair.candidate.words) if match.label not in authored]
    return [
        match for match in found if pair.new([match]) or match.label in english.SPOKEN_FORMS or len(match.words) > 1
    ]


def _added_social(pair: Comparison, *labels: str) -> list[Match[str]]:
    authored = {match.label for match in pair.base.social}
    return [match for match in pair.candidate.social if match.label in labels and match.label not in authored]


def _check_pleasantries(pair: Comparison) -> Iterator[Finding]:
    candidate, subject = pair.candidate, pair.subject
    if subject.tell is Tell.FRIENDLY:
        return
    friendly = {
        " ".join(w.text for w in pair.vocabulary.split(text)) for text in pair.vocabulary.culture.friendly_farewells
    }
    for match in _added_social(pair, "greeting", "farewell"):
        is_warm = match.text in friendly or candidate.near(match.words[-1], 1) == "?"
        if is_warm and subject.access is Access.HOSTILE:
            yield candidate.error(
                "register.tone", f"{candidate.quote(match.words)} is too warm for a hostile line", match.words
            )
        elif match.text in friendly:
            yield candidate.warning(
                "register.tone", f"{candidate.quote(match.words)} is for a friendly NPC", match.words
            )


def check_tell(pair: Comparison) -> Iterator[Finding]:
    candidate, tell = pair.candidate, pair.subject.tell
    for match in pair.added(pair.vocabulary.feelings):
        restates = bool(pair.vocabulary.feelings.find(pair.base.words))
        report = candidate.error if tell and not restates else candidate.warning
        yield report("tell.named", f"names a feeling: {candidate.quote(match.words)}", match.words)
    if tell is Tell.ANGRY:
        yield from _check_angry(pair)
    elif tell is Tell.GUARDED:
        yield from _check_guarded(pair)
    elif tell is Tell.ROUTINE_DEVIATION:
        yield from _check_routine_deviation(pair)
    elif tell is Tell.NERVOUS and candidate.text.count("!") > pair.base.text.count("!") + 1:
        yield candidate.error("tell.dramatic", "a nervous line is never dramatic")
    elif tell is Tell.FRIENDLY:
        for match in _added_tone(pair, "endearing"):
            yield candidate.error("tell.sentimental", f"{candidate.quote(match.words)} is sentimental", match.words)


def _check_angry(pair: Comparison) -> Iterator[Finding]:
    candidate = pair.candidate
    oaths = sum(len(candidate.quote(match.words).split()) for match in candidate.social if match.label == "oath")
    before, after = len(pair.base.text.split()), len(candidate.text.split()) - oaths
    if after > before:
        yield candidate.error("tell.longer", f"an angry line cannot grow, and this has {after} words for {before}")
    for match in candidate.social:
        if match.label in ("filler", "greeting", "farewell"):
            is_answer = match.text in ("yes", "yeah") and match.label in {other.label for other in pair.base.social}
            if not is_answer:
                report = candidate.error if pair.new([match]) else candidate.warning
                yield report(
                    "tell.padding", f"an angry line has no {match.label}: {candidate.quote(match.words)}", match.words
                )


def _check_guarded(pair: Comparison) -> Iterator[Finding]:
    candidate = pair.candidate
    greetings = {match.words[0].sentence for match in candidate.social if match.label == "greeting"}
    if len(set(candidate.questions) - greetings) > len(pair.base.questions):
        yield candidate.error("tell.question", "a guarded line asks nothing")
    authored = {match.label for match in pair.vocabulary.invitations.find(pair.base.words)}
    for match in pair.vocabulary.invitations.find(candidate.words):
        if match.label not in authored and not pair.base.texts.issuperset(word.text for word in match.words):
            yield candidate.error(
                "tell.invitation", f"a guarded line invites nothing: {candidate.quote(match.words)}", match.words
            )
    if len(pair.balance.added) - len(pair.balance.lost) >= thresholds.VOLUNTEERED_WORDS:
        yield candidate.error("tell.volunteered", "a guarded line volunteers nothing", pair.balance.added)


def _check_routine_deviation(pair: Comparison) -> Iterator[Finding]:
    """Leaving is allowed. A new noun or a new past event says where to, or why."""
    candidate = pair.candidate
    extra = [word for word in pair.balance.added if word.text not in _ONLY_LEAVING]
    if len(extra) <= len(pair.balance.lost):
        return
    for word in extra:
        explains = any(candidate.near(word, -step) in _GIVES_A_REASON for step in (1, 2, 3)) and len(extra) > 1
        names_a_thing = candidate.near(word, -1) in english.DETERMINERS and dictionary.can_be(word.text, "NOUN")
        needed = thresholds.EXPLAINING_WORDS_WITH_A_REASON if explains or names_a_thing else thresholds.EXPLAINING_WORDS
        if len(extra) - len(pair.balance.lost) >= needed:
            clause = candidate.clauses[word.clause]
            yield candidate.error("tell.explained", f"{candidate.quote(clause)} says why the routine changed", clause)
            return
