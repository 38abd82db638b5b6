"""Checks that a take keeps to the tones of its access tier, and to its culture's forms of address."""

import re
from collections.abc import Iterator

from voicebake.checks.check import DIALOGUE, Check, finds
from voicebake.comparison.comparison import Comparison
from voicebake.domain import Access, Finding, Severity
from voicebake.language import english
from voicebake.language.words import Match

ADDRESS = Check("register.address", "The listener is called something that the culture forbids.", kinds=DIALOGUE)
TONE = Check("register.tone", "A new phrase has a tone that the access tier bars.", kinds=DIALOGUE)
LOST = Check("register.lost", 'A word of a tone that the access tier keeps is lost, as "logged".', kinds=DIALOGUE)
CONTRACTION = Check(
    "register.contraction", "A culture without contractions uses one.", Severity.WARNING, kinds=DIALOGUE
)


@finds(ADDRESS, TONE, LOST, CONTRACTION)
def check_register(pair: Comparison) -> Iterator[Finding]:
    base, candidate, vocabulary, access = pair.base, pair.candidate, pair.vocabulary, pair.subject.access
    for match in pair.added(vocabulary.forbidden_address):
        message = f"{vocabulary.culture.name} does not call anyone {candidate.quote(match.words)}"
        yield ADDRESS.at(candidate, message, match.words)
    tier = vocabulary.setting.access[access]
    for tone in tier.bars:
        for match in added_tone(pair, tone):
            # A friendly tell is allowed its one warm beat.
            is_beat = pair.delivery.is_warm and tone in ("warm", "helpful", "polite")
            message = f"{candidate.quote(match.words)} sounds {tone}, which the {access} tier bars"
            if tone in vocabulary.own_tones and vocabulary.own_words.issuperset(word.text for word in match.words):
                continue
            yield TONE.at(candidate, message, match.words, unsure=is_beat or tone in vocabulary.own_tones)
    for tone in tier.keeps:
        lost = [match for match in vocabulary.tone_in(tone, base.words) if not candidate.has(match.words[0])]
        has_another = bool(vocabulary.tone_in(tone, candidate.words))
        for match in lost:
            yield LOST.at(base, f"lost the {tone} word {base.quote(match.words)}", match.words, unsure=has_another)
    yield from _check_pleasantries(pair)
    if not vocabulary.culture.contractions and not pair.delivery.is_chopped:
        for word in candidate.words:
            if re.search(r"n't$|'(ll|ve|re|m|d)$|^(it|that|there|he|she|what)'s$", word.raw.lower()):
                message = f"{vocabulary.culture.name} does not use contractions such as {candidate.quote([word])}"
                yield CONTRACTION.at(candidate, message, [word])
                break


def added_tone(pair: Comparison, tone: str) -> list[Match[str]]:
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
    if pair.delivery.is_warm or "warm" in pair.vocabulary.culture.allowed_tones:
        return
    friendly = {
        " ".join(w.text for w in pair.vocabulary.split(text)) for text in pair.vocabulary.culture.friendly_farewells
    }
    for match in _added_social(pair, "greeting", "farewell"):
        is_warm = match.text in friendly or candidate.near(match.words[-1], 1) == "?"
        if is_warm and subject.access is Access.HOSTILE:
            yield TONE.at(candidate, f"{candidate.quote(match.words)} is too warm for a hostile line", match.words)
        elif match.text in friendly:
            yield TONE.at(candidate, f"{candidate.quote(match.words)} is for a friendly NPC", match.words, unsure=True)
