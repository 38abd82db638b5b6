"""A zone document to a Zone: references resolved, roles handed down, duplicates found."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from voicebake.domain import Kind, Line, Npc, Occurrence, Position, Severity, Zone
from voicebake.errors import Problem, suggest
from voicebake.sources.cast import build_line, build_npc
from voicebake.sources.culture_schema import Culture
from voicebake.sources.documents import Document
from voicebake.sources.duplicates import Duplicates, merged, refuse_repeats_without_ids
from voicebake.sources.fields import edges_of
from voicebake.sources.scripts.casting import Scripts
from voicebake.sources.secret_marks import marks_a_secret
from voicebake.sources.tree import Node
from voicebake.sources.zone_schema import LineSpec, MarkersSpec, NpcSpec, ZoneSpec


class ZoneBuilder:
    def __init__(
        self,
        document: Document[ZoneSpec],
        cultures: Mapping[str, Culture],
        seed: int,
        scripts: Scripts,
        problems: list[Problem],
    ) -> None:
        self._document, self._spec = document, document.record
        self._cultures, self._seed, self._problems = cultures, seed, problems
        self._script_files = scripts.files_of(document)
        self._script_lines = scripts.lines_by_npc(self._spec, self._script_files)
        self._roles = {role.id: index for index, role in enumerate(self._spec.roles)}

    def build(self) -> Zone:
        document, spec = self._document, self._spec
        self._check_culture(spec.culture, "culture")
        ids = Duplicates(self._problems)
        for field, names in (("roles", [role.id for role in spec.roles]), ("npcs", [npc.id for npc in spec.npcs])):
            for index, name in enumerate(names):
                ids.note((field, name), document.position(field, index, "id"), f"the id '{name}'")
        npcs = [npc for index, record in enumerate(spec.cast) if (npc := self._npc(record, index))]
        return Zone(spec.id, document.position("id"), spec.hub, spec.glossary, tuple(npcs), self._script_files)

    def _npc(self, spec: NpcSpec, index: int) -> Npc | None:
        if spec.culture:
            self._check_culture(spec.culture, "npcs", index, "culture")
        self._check_role(spec, index)
        lines = list(self._all_lines(spec, self._document.root.find(("npcs", index))))
        refuse_repeats_without_ids(lines, spec.id, self._problems)
        lines += self._script_lines.get(spec.id, ())
        ids = Duplicates(self._problems)
        for line in lines:
            if line.id:
                ids.note(line.id, line.position, f"the line id '{line.id}'")
        if culture := self._cultures.get(spec.culture or self._spec.culture):
            npc = build_npc(
                spec,
                culture,
                seed=self._seed,
                zone=self._spec.id,
                position=self._document.position("npcs", index),
                lines=merged(lines),
            )
            return replace(npc, field_positions=dict(self._field_positions(index)))
        return None

    def _field_positions(self, index: int) -> Iterator[tuple[str, Position]]:
        npc = self._document.root.find(("npcs", index))
        own = ("mood", "role", "traits", "voice", "examples")
        for parent, names in ((npc, own), (npc.child("cultural_markers"), MarkersSpec.model_fields)):
            for name in names:
                if parent and (node := parent.child(name)):
                    yield name, self._document.position_of(node)

    def _all_lines(self, spec: NpcSpec, node: Node) -> Iterator[Line]:
        if spec.role in self._roles:
            role = self._roles[spec.role]
            shared = self._document.root.find(("roles", role))
            yield from self._lines(
                self._spec.roles[role].typical_behaviors, Kind.BEHAVIOR, spec, shared, "typical_behaviors"
            )
        yield from self._lines(spec.observable_behaviors, Kind.BEHAVIOR, spec, node, "observable_behaviors")
        for index, tell in enumerate(spec.tell_behaviors):
            self._text_position(node.find(("tell_behaviors", index, "semantic_core")), tell.semantic_core)
            position = self._text_position(node.find(("tell_behaviors", index, "behavior")), tell.behavior)
            yield Line(
                Kind.TELL, tell.behavior, position, semantic_core=tell.semantic_core, trigger_type=tell.trigger_type
            )
        yield from self._lines(spec.dialogue, Kind.DIALOGUE, spec, node, "dialogue")

    def _lines(self, specs: Sequence[LineSpec], kind: Kind, npc: NpcSpec, owner: Node, field: str) -> Iterator[Line]:
        all_are_marked = bool(specs) and owner.key_node(field).line in self._document.secret_comments
        for index, spec in enumerate(specs):
            node = owner.find((field, index))
            text = node.find(["text"])
            line = build_line(spec, kind, npc, self._text_position(text, spec.text))
            # White space with a line break in it is the file's layout, as after a YAML block.
            before, after = ("" if "\n" in edge else edge for edge in edges_of(str(text.unwrapped().value)))
            if before or after:
                line = replace(line, written_at=(Occurrence(line.id, line.position, edges=(before, after)),))
            if line.is_secret:
                yield line
            elif all_are_marked or self._document.calls_secret(node):
                yield self._held(line, "a comment", "reword the comment")
            elif "trust" not in spec.model_fields_set and _has_a_secret_field(node, spec):
                yield self._held(line, "one of the game's own fields", "`trust: surface` if it is none")
            else:
                yield line

    def _held(self, line: Line, cause: str, otherwise: str) -> Line:
        message = (
            f"{cause} may mark this line as a secret, so it is held back from the model; "
            f"give it `trust: secret`, or {otherwise}"
        )
        self._problems.append(Problem(line.position, "maybe-secret", message, Severity.WARNING))
        return replace(line, held_as_secret=True)

    def _text_position(self, node: Node, text: str) -> Position:
        """Also warns where the text may not be what the writer meant, or what the game reads."""
        position = self._document.position_of(node)
        if node.cut_comment:
            message = (
                f"YAML takes '{node.cut_comment.strip()[:60]}' for a comment, so the text ends at '{text[-30:]}'; "
                "put the text in double quotes"
            )
            self._problems.append(Problem(position, "cut-short", message, Severity.WARNING))
        if node.shape == "bare" and text[0] in "“‘„" and text[-1] in "”’“":
            message = "curly quotes do not quote in YAML, so they are part of this text; retype them as straight quotes"
            self._problems.append(Problem(position, "curly-quotes", message, Severity.WARNING))
        if "\n" in text and self._document.lost_a_cr(node):
            message = (
                "this text runs over a line end with a CR, which the key leaves out and Rust's `ron` keeps, so the "
                "game would compute another key; write the break as \\n, or save the file with LF line ends"
            )
            self._problems.append(Problem(position, "line-ends", message, Severity.WARNING))
        return position

    def _check_culture(self, name: str, *path: str | int) -> None:
        if name not in self._cultures:
            message = f"unknown culture '{name}'; {suggest(name, self._cultures)}"
            self._problems.append(Problem(self._document.position(*path), "unknown-culture", message))

    def _check_role(self, spec: NpcSpec, index: int) -> None:
        # With no roles in the zone there is no shared text to miss, and a role is only a label.
        if spec.role and spec.role not in self._roles:
            advice = suggest(spec.role, self._roles) if self._roles else "list it under roles"
            position = self._document.position("npcs", index, "role")
            severity = Severity.ERROR if self._roles else Severity.WARNING
            self._problems.append(Problem(position, "unknown-role", f"unknown role '{spec.role}'; {advice}", severity))


def _has_a_secret_field(line: Node, spec: LineSpec) -> bool:
    """Among those that `ignore_fields` let through, as `tags: [secret]`."""
    line = line.unwrapped()
    for key, node in line.value if line.shape == "map" else ():
        if key.value not in spec.model_fields_set:
            value = node.unwrapped()
            parts = [part.unwrapped() for part in value.value] if value.shape in ("list", "tuple") else [value]
            scalars = [part for part in parts if not isinstance(part.value, list)] or value.texts()
            if any(marks_a_secret(str(key.value), str(scalar.value) or "none") for scalar in scalars):
                return True
    return False
