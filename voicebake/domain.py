"""The values that every stage shares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Kind(StrEnum):
    DIALOGUE = "dialogue"
    BEHAVIOR = "behavior"
    TELL = "tell"


class Access(StrEnum):
    PUBLIC = "public"
    PEER = "peer"
    INSIDER = "insider"
    AUTHORITY = "authority"
    HOSTILE = "hostile"


class Trust(StrEnum):
    SURFACE = "surface"
    REAL = "real"
    SECRET = "secret"


class Affect(StrEnum):
    NEUTRAL = "neutral"
    HIGH = "high"


class Tell(StrEnum):
    NERVOUS = "nervous"
    ANGRY = "angry"
    FRIENDLY = "friendly"
    GUARDED = "guarded"
    ROUTINE_DEVIATION = "routine_deviation"


class SecretSeverity(StrEnum):
    NONE = "none"
    MINOR = "minor"
    MAJOR = "major"

    @property
    def reachable_tells(self) -> tuple[Tell, ...]:
        barred = {Tell.FRIENDLY} if self is SecretSeverity.MAJOR else {Tell.NERVOUS, Tell.GUARDED}
        return tuple(tell for tell in Tell if tell not in barred)


class State(StrEnum):
    PASSTHROUGH = "passthrough"
    MISSING = "missing"
    PENDING = "pending"
    FAILED = "failed"
    APPROVED = "approved"
    REJECTED = "rejected"
    STALE = "stale"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"  # shown, and never blocks, ranks or bars anything


class Rule(StrEnum):
    EPISTEMIC = "epistemic"
    ENTITY = "entity"
    MEANING = "meaning"
    LORE = "lore"
    OATH = "oath"
    REGISTER = "register"
    TELL = "tell"
    FORM = "form"


def member_spelt(choices: type[StrEnum], spelling: str) -> StrEnum | None:
    """In any case and style: RoutineDeviation, routine_deviation or routine-deviation."""
    return _by_letters(choices).get(re.sub(r"[-_\s]", "", spelling).lower())


@cache
def _by_letters(choices: type[StrEnum]) -> dict[str, StrEnum]:
    return {member.replace("_", ""): member for member in choices}


class Position(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class TabPosition(Position):
    """In a workbook with several tabs of lines, where a row's number is not enough."""

    tab = ""

    def __str__(self) -> str:
        return f"{self.file}[{self.tab}]:{self.line}:{self.column}"


class GettextKey(NamedTuple):
    context: str | None
    message: str


class YarnFrame(NamedTuple):
    """What Yarn's string table needs besides the text."""

    prefix: str  # such as "Will: "
    expressions: tuple[str, ...] = ()  # in the order in which Yarn numbers them


class Escapes(StrEnum):
    """Whose backslash escapes a text is written with."""

    GODOT = "godot"
    RENPY = "renpy"


class Occurrence(NamedTuple):
    """One place where a line is written, and what the game calls it there."""

    id: str | None
    position: Position
    gettext: GettextKey | None = None
    yarn: YarnFrame | None = None
    edges: tuple[str, str] = ("", "")  # the white space before and after the text, which the key leaves out
    escapes: Escapes | None = None


@dataclass(frozen=True, slots=True)
class Line:
    kind: Kind
    text: str
    position: Position
    id: str | None = None  # the first of `ids`
    access: Access = Access.PUBLIC
    trust: Trust = Trust.SURFACE
    affect: Affect = Affect.NEUTRAL
    anchor: bool = False
    relationship_specific: bool | None = None
    tell_states: tuple[Tell, ...] = ()
    semantic_core: str | None = None
    trigger_type: str | None = None
    written_at: tuple[Occurrence, ...] = ()  # may be left empty where `id` and `position` say it all
    held_as_secret: bool = False  # something besides `trust` calls it one. That changes no key.
    is_key: bool = False  # its text is only a key, such as "ferry_greeting"
    direction: str | None = None
    max_length: int | None = None  # its own, or else its NPC's

    @property
    def is_secret(self) -> bool:
        return self.held_as_secret or self.trust is Trust.SECRET

    @property
    def occurrences(self) -> tuple[Occurrence, ...]:
        return self.written_at or (Occurrence(self.id, self.position),)

    @property
    def ids(self) -> tuple[str, ...]:
        """The same text under several ids is one line."""
        return tuple(occurrence.id for occurrence in self.occurrences if occurrence.id)


@dataclass(frozen=True, slots=True)
class Markers:
    speech_register: str
    filler_words: tuple[str, ...]
    greeting: str


@dataclass(frozen=True, slots=True)
class NpcExample:
    """Something that one NPC would say, and the plain line for it if the writer gave one."""

    voiced: str
    base: str | None = None
    kind: Kind = Kind.DIALOGUE
    access: Access = Access.PUBLIC
    tell: Tell | None = None
    affect: Affect = Affect.NEUTRAL


@dataclass(frozen=True, slots=True)
class Npc:
    id: str
    name: str
    culture: str
    markers: Markers
    position: Position
    role: str | None = None
    traits: tuple[str, ...] = ()
    mood: str | None = None
    secret_severity: SecretSeverity = SecretSeverity.NONE
    lines: tuple[Line, ...] = ()
    field_positions: Mapping[str, Position] = field(default_factory=dict, compare=False)
    voice: str | None = None
    examples: tuple[NpcExample, ...] = ()
    max_length: int | None = None  # its own, or else its zone's


class ScriptFile(NamedTuple):
    """One of the game's own files, as a zone lists it."""

    path: Path
    name: str  # from the project's folder
    columns: tuple[tuple[str, str], ...]  # each a field, and the column that holds it
    speaker: str | None


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    position: Position
    hub: bool = True
    glossary: tuple[str, ...] = ()
    npcs: tuple[Npc, ...] = ()
    scripts: tuple[ScriptFile, ...] = ()


@dataclass(frozen=True, slots=True)
class Subject:
    """What a take is checked against."""

    culture: str
    kind: Kind
    base: str
    access: Access = Access.PUBLIC
    tell: Tell | None = None
    affect: Affect = Affect.NEUTRAL
    glossary: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    markers: Markers | None = None
    max_length: int | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of one NPC under one tell: the unit that is keyed, baked, reviewed and shipped."""

    key: str
    zone: Zone
    npc: Npc
    line: Line
    tell: Tell | None = None
    passthrough: str | None = None  # why the model never sees it
    names: tuple[str, ...] = ()  # NPC names that the text holds
    listed_id: str | None = None  # the line's id, unless that would only repeat its text or give a secret away

    @property
    def subject(self) -> Subject:
        line, npc = self.line, self.npc
        return Subject(
            npc.culture,
            line.kind,
            line.text,
            access=line.access,
            tell=self.tell,
            affect=line.affect,
            glossary=self.zone.glossary,
            names=self.names,
            markers=npc.markers,
            max_length=line.max_length,
        )

    @property
    def label(self) -> str:
        """What listings and messages call it, as in "3fa9c2d1 yard/dessa gate_1 (nervous)"."""
        parts = (self.key[:8], f"{self.zone.id}/{self.npc.id}", self.listed_id, self.tell and f"({self.tell})")
        return " ".join(filter(None, parts))


class Span(NamedTuple):
    side: str  # "base" or "candidate"
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Finding:
    code: str  # "rule.check", such as "epistemic.swap"
    severity: Severity
    message: str
    span: Span

    @property
    def rule(self) -> Rule:
        return Rule(self.code.partition(".")[0])

    def as_json(self) -> dict[str, object]:
        return {
            "rule": self.rule,
            "code": self.code,
            "severity": self.severity,
            "message": self.message,
            "span": self.span._asdict(),
        }


UNGENERATED = "form.ungenerated"  # the engine could not serve the line, so there is no text to check


def errors_in(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if finding.severity is Severity.ERROR)


def faults_in(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
    """Errors and warnings, without the notes."""
    return tuple(finding for finding in findings if finding.severity is not Severity.NOTE)


@dataclass(frozen=True, slots=True)
class Signals:
    """What models said about a candidate. Stored, so that new rules can check it again without them."""

    cut_off: bool = False
    surprise: float | None = None  # the generator's mean negative log-probability for each token
    entailment: tuple[float, float] | None = None  # the chances that the take adds no fact, and that it keeps them all
    judge: str | None = None  # which model gave those two, and the rest
    tell: float | None = None  # the chance that a behavior newly reads as a tell
    doubted: tuple[str, ...] = ()  # the take's phrases that are likeliest to be at fault, if any is
    missed: tuple[str, ...] = ()  # likewise, of the base
    impression: tuple[float, float] | None = None  # the log-odds that the take is natural, and better than its base

    @property
    def recorded(self) -> "Signals":
        """The part that an approval keeps, and so all that a release can read."""
        return Signals(entailment=self.entailment, judge=self.judge)

    @property
    def faithfulness(self) -> float:
        """The judge's chance that the take is faithful: its two answers, multiplied."""
        return self.entailment[0] * self.entailment[1] if self.entailment else 1.0


@dataclass(frozen=True, slots=True)
class Candidate:
    """A take, with all that was found about it."""

    text: str
    attempt: int
    signals: Signals
    findings: tuple[Finding, ...]
    score: float = 0.0  # higher is better. It never decides whether the take may be served
    unchanged: bool = False
    strategy: str = ""  # what wrote it
    policy: str = ""  # what it was held to
    is_servable: bool = False
    is_worn: bool = False  # it has an opener, an oath or a tag that its speaker had used enough
    earlier: tuple[str, str] | None = None  # the model and fingerprint of an earlier bake that chose it
    drift: float | None = None  # the chance that its meaning changed
    drift_reason: str = ""
    clearance: str | None = None  # of the take that a bake chose

    @property
    def passed(self) -> bool:
        return not errors_in(self.findings)


class Turn(NamedTuple):
    role: str
    content: str
