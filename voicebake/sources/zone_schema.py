"""What a zone file holds. The field docstrings become editors' help through `voicebake schema`."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, WithJsonSchema

from voicebake.domain import Access, Affect, Kind, SecretSeverity, Tell, Trust
from voicebake.errors import suggest
from voicebake.sources.fields import (
    AnyAccess,
    AnyAffect,
    AnyKind,
    AnySeverity,
    AnyTell,
    AnyTrust,
    Identifier,
    Length,
    Many,
    Schema,
    Text,
    any_spelling,
)

REACHABLE = "reachable"


def _tell_or_reachable(value: object) -> object:
    if isinstance(value, str) and value.strip().lower() == REACHABLE:
        return REACHABLE
    return any_spelling(Tell).func(value)  # type: ignore[call-arg]


TellStates = Many[Annotated[str, BeforeValidator(_tell_or_reachable), WithJsonSchema({"enum": [*Tell, REACHABLE]})]]


class LineSpec(Schema):
    ignorable = ("direction", "max_length")

    text: Text
    """The base text: complete on its own, and served whenever there is no approved voicing."""
    id: Text | None = None
    """What the game calls the line. It also keeps the review history when the text is reworded."""
    access: AnyAccess = Access.PUBLIC
    """Who is being spoken to."""
    trust: AnyTrust = Trust.SURFACE
    """A secret never reaches the model."""
    affect: AnyAffect = Affect.NEUTRAL
    """High affect allows the culture's oaths."""
    anchor: bool = False
    """An anchor is served exactly as written."""
    relationship_specific: bool | None = None
    """Served exactly as written. By default, true when the text names another NPC."""
    tell_states: TellStates | None = None
    """Variants to bake beside the neutral line. Overrides the NPC's."""
    direction: Text | None = None
    """How to play the line, as in "half asleep"."""
    max_length: Length | None = None
    """The most characters that a voicing may have. Overrides the NPC's."""


def _record_from_text(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


LineOrText = Annotated[LineSpec, BeforeValidator(_record_from_text, json_schema_input_type=LineSpec | str)]


class TellBehaviorSpec(Schema):
    behavior: Text
    """Served exactly as written: players learn these words."""
    semantic_core: Text
    """A precise statement of the phenomenon."""
    trigger_type: Text


class MarkersSpec(Schema):
    speech_register: Text | None = None
    filler_words: Many[Text] | None = None
    greeting: Text | None = None


class RoleSpec(Schema):
    id: Identifier
    typical_behaviors: Many[LineOrText] = ()
    """Behaviors that every NPC of this role has."""


class NpcExampleSpec(Schema):
    base: Text | None = None
    voiced: Text
    kind: AnyKind = Kind.DIALOGUE
    access: AnyAccess = Access.PUBLIC
    tell: AnyTell | None = None
    affect: AnyAffect = Affect.NEUTRAL


def _example_from_text(value: Any) -> Any:
    return {"voiced": value} if isinstance(value, str) else value


ExampleOrText = Annotated[
    NpcExampleSpec, BeforeValidator(_example_from_text, json_schema_input_type=NpcExampleSpec | str)
]


class NpcSpec(Schema):
    ignorable = ("voice", "examples", "max_length")

    id: Identifier
    name: Text
    role: Identifier | None = None
    culture: Identifier | None = None
    """Overrides the zone's culture."""
    traits: Many[Text] = ()
    """Any words. cultures/setting.yaml may say how one sounds."""
    mood: Text | None = None
    voice: Text | None = None
    """How this NPC sounds within their culture, in a sentence or two."""
    examples: Many[ExampleOrText] = ()
    """Things that this NPC would say, alone or as `base` and `voiced`."""
    max_length: Length | None = None
    """The most characters that a voicing may have. Overrides the zone's."""
    secret_severity: AnySeverity = SecretSeverity.NONE
    """Decides which tells the NPC can reach."""
    tell_states: TellStates = ()
    """Variants to bake for each dialogue line, or `reachable` for all that secret_severity allows."""
    cultural_markers: MarkersSpec = MarkersSpec.model_construct()
    """Whatever is left out is drawn from the culture's pools by the seed."""
    observable_behaviors: Many[LineOrText] = ()
    tell_behaviors: tuple[TellBehaviorSpec, ...] = ()
    dialogue: Many[LineOrText] = ()


ScriptField = Literal[
    "id", "speaker", "text", "access", "trust", "affect", "anchor", "relationship_specific", "tell_states",
    "direction", "max_length",
]  # fmt: skip
SCRIPT_FIELDS: tuple[ScriptField, ...] = get_args(ScriptField)


def _by_field(columns: Any) -> Any:
    """People write a mapping either way round."""
    if not isinstance(columns, dict) or not (unknown := [name for name in columns if name not in SCRIPT_FIELDS]):
        return columns
    fields = list(columns.values())
    if all(field in SCRIPT_FIELDS and fields.count(field) == 1 for field in fields):
        return {field: column for column, field in columns.items()}
    raise ValueError(f"unknown field '{unknown[0][:80]}'; {suggest(unknown[0], SCRIPT_FIELDS)}")


class ScriptSpec(Schema):
    path: Text
    """A file, a folder or a glob, relative to the project."""
    columns: Annotated[dict[ScriptField, Text], BeforeValidator(_by_field)] = {}
    """For a field, the name or number of the column that holds it, as in `text: English(en)`."""
    speaker: Text | None = None
    """Who says the lines that name no speaker."""


def _record_from_path(value: Any) -> Any:
    return {"path": value} if isinstance(value, str) else value


ScriptOrPath = Annotated[ScriptSpec, BeforeValidator(_record_from_path, json_schema_input_type=ScriptSpec | str)]


class ZoneSpec(Schema):
    ignorable = ("max_length",)

    id: Identifier
    culture: Identifier
    hub: bool = True
    """A hub is baked ahead and reviewed. Other zones are voiced at run time."""
    glossary: Many[Text] = ()
    """Lower-case terms that a voicing must keep. Capitalised names are kept anyway."""
    scripts: Many[ScriptOrPath] = ()
    """The game's own CSV, XLSX, PO and Yarn files. Their lines join the NPCs' dialogue."""
    ignore_speakers: Many[Text] = ()
    """Speakers in the scripts who are left as written, such as the player."""
    max_length: Length | None = None
    """The most characters that a voicing may have."""
    roles: tuple[RoleSpec, ...] = ()
    npcs: tuple[NpcSpec, ...]

    @property
    def cast(self) -> list[NpcSpec]:
        """The NPCs, each with the zone's max_length if it has none of its own."""
        return [npc.model_copy(update={"max_length": npc.max_length or self.max_length}) for npc in self.npcs]


class PairSpec(Schema):
    """A base text and a candidate, as `check` and `eval --pairs` read them."""

    base: Text
    candidate: str
    kind: AnyKind = Kind.DIALOGUE
    access: AnyAccess = Access.PUBLIC
    tell: AnyTell | None = None
    affect: AnyAffect = Affect.NEUTRAL
    glossary: Many[Text] = ()
