"""Lines as the review page takes them. Every free text passes `Secrets` on its way in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from voicebake.checks import thresholds
from voicebake.domain import Entry, Finding, Rule, Severity, errors_in
from voicebake.guards.rulebook import Rulebook
from voicebake.plan.secrets import Secrets
from voicebake.review.exchange import decisions_file, stamps
from voicebake.review.exchange.facts import Fact, facts_in, word_tables
from voicebake.review.ledger.records import Decision, Record
from voicebake.review.line_state import EARLIER_TAKE, NEW_TAKE, LineState, Offer
from voicebake.review.priority import priority
from voicebake.review.queue import Family, family_of, riskiest_first
from voicebake.review.rekeying.speakers import Speaker
from voicebake.review.signoff.own_words import findings_on, warnings_of
from voicebake.review.signoff.waivers import unwaivable, unwaived

Json = dict[str, object]

_MOST_OFFERS = 9  # one for each digit key
_TOPICS = {
    Rule.EPISTEMIC: "Certainty",
    Rule.ENTITY: "Names and numbers",
    Rule.MEANING: "Meaning",
    Rule.LORE: "Setting",
    Rule.OATH: "Oaths",
    Rule.REGISTER: "Tone",
    Rule.TELL: "Tell",
    Rule.FORM: "Form",
}


class PageData:
    def __init__(
        self, rulebook: Rulebook, secrets: Secrets, retake_of: Callable[[LineState], Json] | None = None
    ) -> None:
        """A page that has takes written at once gives `retake_of`, which says how a line's retake is going."""
        self._retake_of = retake_of
        self._rulebook, self._secrets, self._shown = rulebook, secrets, cache(secrets.shown)
        self._facts: dict[Family, list[Fact]] = {}

    def whole(self, line_states: Sequence[LineState], others: Sequence[LineState] = ()) -> Json:
        """`others` are not for review, and appear only beside their tell variants."""
        families = {family: number for number, family in enumerate(dict.fromkeys(map(family_of, line_states)))}
        speakers = {Speaker.of(s.entry): s.entry for s in line_states}
        speaker_numbers = {speaker: number for number, speaker in enumerate(speakers)}
        places = {line_state.entry.key: place for place, line_state in enumerate(line_states)}

        def placed(line_state: LineState) -> Json:
            return self.line(line_state) | {
                "place": places.get(line_state.entry.key),
                "family": families[family_of(line_state)],
                "speaker": speaker_numbers[Speaker.of(line_state.entry)],
            }

        setting = self._rulebook.setting
        return {
            "fileFormat": {decisions_file.MARKER: decisions_file.VERSION},
            "words": word_tables(),
            "lowDrift": thresholds.LOW_DRIFT,
            "tiers": {access: self._phrase(tier.feel) for access, tier in setting.access.items()},
            "tells": {tell: self._phrase(sound) for tell, sound in setting.tells.items()},
            "speakers": list(map(self._speaker, speakers.values())),
            "lines": list(map(placed, riskiest_first(line_states))),
            "others": [placed(line_state) for line_state in others if family_of(line_state) in families],
        }

    def line(self, line_state: LineState) -> Json:
        """All that a decision or a bake can change."""
        entry, line, heads = line_state.entry, line_state.entry.line, line_state.history.heads
        (urgency, _, reason), shown = priority(line_state), stamps.shown_offer(line_state)
        offers = self._offers(line_state)
        if (family := family_of(line_state)) not in self._facts:
            self._facts[family] = facts_in(self._rulebook, entry.subject)
        verdict, records = line_state.verdict, (*line_state.other_keys_records, *line_state.history.records)
        return {
            "key": entry.key,
            "stamp": stamps.stamp(line_state),
            "ids": list(map(self._phrase, line.ids)),
            "kind": line.kind,
            "access": line.access,
            "trust": line.trust,
            "affect": line.affect,
            "tell": entry.tell,
            "base": line.text,
            "maxLength": line.max_length,
            "facts": [fact._asdict() for fact in self._facts[family]],
            "state": line_state.state,
            "standing": heads[0].decision if heads and not line_state.in_conflict else None,
            "note": self._shown(heads[-1].note or "") if heads and not line_state.awaits_review else "",
            "override": self._shown(verdict.why or "") if verdict else "",
            "awaits": line_state.awaits_review,
            "unchanged": line_state.unchanged,
            "urgency": urgency.name.lower(),
            "why": self._shown(reason),
            "shown": shown.text if shown and shown in offers else "",
            "offers": [self._offer(line_state, offer) for offer in offers],
            "history": [self._record(record, entry) for record in records],
            **(self._retake_of(line_state) if self._retake_of else {}),
        }

    def _offers(self, line_state: LineState) -> list[Offer]:
        offers = [offer for offer in line_state.offers if self._shown(offer.text) == offer.text]
        if not (self._retake_of and line_state.history.retakes):
            return offers[:_MOST_OFFERS]
        earlier = [take for take in line_state.takes_before_a_retake if self._shown(take.text) == take.text]
        return [*offers, *(replace(take, origin=EARLIER_TAKE) for take in earlier)]

    def _phrase(self, text: str) -> str:
        return self._shown(text) if self._secrets.found_in_phrase(text) else text

    def _speaker(self, entry: Entry) -> Json:
        npc = entry.npc
        about = (npc.role, npc.mood, self._rulebook.cultures[npc.culture].name)
        return {
            "name": self._phrase(npc.name),
            "zone": entry.zone.id,
            "about": [self._phrase(text) for text in about if text],
            "traits": list(map(self._phrase, npc.traits)),
        }

    def _offer(self, line_state: LineState, offer: Offer) -> Json:
        findings, subject, verdict = offer.findings, line_state.entry.subject, line_state.verdict
        waivers = verdict.waivers if verdict and verdict.voiced == offer.text else ()
        if findings is None and (line_state.is_undecided or waivers != () or (verdict and verdict.warned)):
            findings = findings_on(self._rulebook, subject, offer.text, offer.signals, is_edit=offer.is_edit)
        waived, final = set[Finding](), list[Finding]()
        if errors := errors_in(findings or ()):
            pair = self._rulebook.compare(subject, offer.text)
            waived, final = set(errors).difference(unwaived(pair, errors, waivers)), unwaivable(pair, errors)
        return {
            "text": offer.text,
            "origin": "" if offer.origin == NEW_TAKE else self._shown(offer.origin),
            "drift": offer.drift,
            "reason": self._shown(offer.drift_reason),
            "findings": [
                self._finding(f, is_waived=f in waived) for f in findings or () if f.severity != Severity.NOTE
            ],
            # Apart from the findings, so that nothing on the page can count one as a warning.
            "notes": [self._shown(f.message) for f in findings or () if f.severity is Severity.NOTE],
            "hasBrokenMarkup": bool(final),
        }

    def _finding(self, finding: Finding, *, is_waived: bool) -> Json:
        return {
            "topic": _TOPICS[finding.rule],
            "isError": finding.severity is Severity.ERROR,
            "isWaived": is_waived,
            "message": self._shown(finding.message),
        }

    def _record(self, record: Record, entry: Entry) -> Json:
        texts = {"by": record.signer, "note": record.note, "override": record.override}
        texts["waived"] = "; ".join(waiver.message for waiver in record.waivers or ())
        texts["warned"] = "; ".join(warnings_of(record, self._secrets))
        texts["reason"] = record.reason
        texts["voiced"] = None if record.decision is Decision.UNDO else record.voiced
        texts["oldBase"] = None if record.base == entry.line.text else record.base
        shown = {name: self._shown(text) for name, text in texts.items() if text}
        return {"decision": record.decision, "on": record.at[:10], "isStranded": record.key != entry.key, **shown}
