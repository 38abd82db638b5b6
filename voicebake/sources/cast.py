"""Turns validated NPC and line records into domain values. Zone files and run-time requests both come through here."""

from collections.abc import Sequence

from voicebake.domain import Kind, Line, Markers, Npc, NpcExample, Position, SecretSeverity, Tell
from voicebake.keys import draw
from voicebake.sources.culture_schema import Culture
from voicebake.sources.zone_schema import REACHABLE, LineSpec, NpcSpec

_FILLERS_EACH = 2


def build_npc(
    spec: NpcSpec, culture: Culture, seed: int, zone: str, position: Position, lines: Sequence[Line] = ()
) -> Npc:
    def drawn(field: str, pool: Sequence[str]) -> list[str]:
        # Ranked by hash, so that reordering a pool changes nobody.
        return sorted(pool, key=lambda choice: draw(seed, zone, spec.id, field, choice))

    own = spec.cultural_markers
    markers = Markers(
        own.speech_register or next(iter(drawn("register", culture.registers)), "plain"),
        tuple(drawn("fillers", culture.fillers)[:_FILLERS_EACH]) if own.filler_words is None else own.filler_words,
        own.greeting or next(iter(drawn("greeting", culture.greetings)), ""),
    )
    traits = tuple(dict.fromkeys(trait.lower() for trait in spec.traits))
    return Npc(
        id=spec.id,
        name=spec.name,
        culture=culture.id,
        markers=markers,
        position=position,
        role=spec.role,
        traits=traits,
        mood=spec.mood,
        secret_severity=spec.secret_severity,
        lines=tuple(lines),
        voice=spec.voice,
        examples=tuple(NpcExample(**dict(example)) for example in spec.examples),
        max_length=spec.max_length,
    )


def build_line(spec: LineSpec, kind: Kind, npc: NpcSpec, position: Position) -> Line:
    inherited = npc.tell_states if kind is Kind.DIALOGUE else ()
    tells = _tells(inherited if spec.tell_states is None else spec.tell_states, npc.secret_severity)
    return Line(
        kind,
        spec.text,
        position,
        id=spec.id,
        access=spec.access,
        trust=spec.trust,
        affect=spec.affect,
        anchor=spec.anchor,
        relationship_specific=spec.relationship_specific,
        tell_states=tells,
        direction=spec.direction,
        max_length=spec.max_length or npc.max_length,
    )


def _tells(states: Sequence[str], severity: SecretSeverity) -> tuple[Tell, ...]:
    if not states:
        return ()
    wanted = {*states, *(severity.reachable_tells if REACHABLE in states else ())}
    return tuple(tell for tell in Tell if tell in wanted)
