"""Checks that markup survives: the same tokens, nested the same way, around the same words."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from voicebake.checks.check import Check, finds
from voicebake.checks.form import MARKUP
from voicebake.comparison.comparison import Comparison
from voicebake.comparison.side import Side
from voicebake.domain import Finding, Span
from voicebake.language import dictionary, english, markup
from voicebake.language.markup import Role, Scope, Token, role_of
from voicebake.language.numbers import signed_numbers
from voicebake.language.text import printable, straighten
from voicebake.language.words import Word

PLACEHOLDER = Check("entity.placeholder", "A placeholder or a tag is lost, new, changed or around other words.")

_DIVIDERS = (Role.BREAK, Role.CONTROL)
# In a line whose markup starts with one of these, the engine would take a bare one for markup too.
_RESERVED = "%$<&"
_SENTENCE_ENDS = tuple(".!?…")
# A contraction or a clipped phrase moves these across a tag.
_LIGHT_WORDS = english.ARTICLES | english.BE | {"do", "does", "did", "have", "has", "had"}


class _Tagged(NamedTuple):
    scope: Scope
    nesting: tuple[str, str, str, bool]  # its tags, the tag around it, and whether it outlasts that one
    inside: list[Word]


class _Layout:
    """One side's markup, and where its words stand in it."""

    def __init__(self, side: Side) -> None:
        self.side, self.text = side, straighten(side.text)
        self.context = side.text[: len(markup.context_prefix(self.text))]
        placeholders = [(word.start, word.end) for word in side.words if word.kind == "placeholder"]
        self.speech = markup.blanked(self.text, [(0, len(self.context)), *placeholders])
        # A number's signs have a rule of their own, which lets them be spelt out.
        signs = [number.span for number in signed_numbers(side.text, side.words)]
        symbols = [symbol[1:] for symbol in markup.symbols_in(markup.blanked(self.speech, signs))]
        # As typed, since an engine does not read a curly quote in a tag as a straight one.
        self.tokens = [Token(side.text[start:end], start, end) for start, end in sorted([*placeholders, *symbols])]
        self.scopes = markup.scopes_in(self.tokens, len(self.text))
        self.tag_starts = {token.start for scope in self.scopes for token in scope}
        self._values = {word.index: number.value for number in side.numbers for word in number.words}

    def is_value(self, token: Token | Word) -> bool:
        return token.start not in self.tag_starts and role_of(token.raw) in markup.VALUES

    def is_divider(self, token: Token) -> bool:
        return token.start not in self.tag_starts and role_of(token.raw) in _DIVIDERS

    @cached_property
    def spoken(self) -> list[Word]:
        return [w for w in self.side.words if w.kind == "word" or (w.kind == "placeholder" and self.is_value(w))]

    def roots(self, word: Word) -> frozenset[str]:
        if word.kind == "placeholder" or word.index in self._values:
            return frozenset([self._values.get(word.index, word.text)])
        return dictionary.roots(word.text)

    def landmarks(self, words: Iterable[Word]) -> set[str]:
        """The roots of the content words and placeholders, which can be recognised after a rewording."""
        return {root for word in words if word.is_content or word.kind == "placeholder" for root in self.roots(word)}

    @cached_property
    def tagged(self) -> list[_Tagged]:
        found, starts, around = [], [word.start for word in self.spoken], list[Scope]()
        for scope in self.scopes:
            while around and around[-1].closer.start < scope.opener.start:
                around.pop()
            parent = around[-1].opener.raw if around else ""
            overlaps = bool(around) and around[-1].closer.start < scope.closer.start
            inside = self.spoken[bisect_left(starts, scope.opener.end) : bisect_left(starts, scope.closer.start)]
            found.append(_Tagged(scope, (scope.opener.raw, scope.closer.raw, parent, overlaps), inside))
            around.append(scope)
        return found

    def at_edge(self, *, leading: bool) -> list[Token]:
        """The tokens with nothing but other tokens between them and that end of the line."""
        found, offset = [], len(self.context) if leading else len(self.text)
        for token in self.tokens if leading else reversed(self.tokens):
            if (self.text[offset : token.start] if leading else self.text[token.end : offset]).strip():
                break
            found.append(token)
            offset = token.end if leading else token.start
        return found

    def found(self, check: Check, message: str, token: Token) -> Finding:
        return check.over(Span(self.side.name, token.start, token.end), message)


@finds(PLACEHOLDER, MARKUP)
def check_markup(pair: Comparison) -> Iterator[Finding]:
    base, candidate = _Layout(pair.base), _Layout(pair.candidate)
    speaker = markup.speaker_prefix(base.text).rstrip()
    if not candidate.text.startswith(speaker):
        yield base.found(PLACEHOLDER, f"lost the speaker '{speaker}'", Token(speaker, 0, len(speaker)))
    if candidate.context not in ("", base.context):
        prefix = Token(candidate.context, 0, len(candidate.context))
        yield candidate.found(PLACEHOLDER, f"adds the prefix {prefix.raw}", prefix)
    if miscounted := list(_miscounted(base, candidate)):
        yield from miscounted
    elif base.tokens:
        rules = (_bare_signs, _arguments, _tags, _edges, _dividers)
        faults = (fault for rule in rules for fault in rule(base, candidate))
        # One misplaced token upsets the others, so only the first is worth telling.
        if fault := next(faults, None):
            yield candidate.found(PLACEHOLDER, *fault)


def _miscounted(base: _Layout, candidate: _Layout) -> Iterator[Finding]:
    spare = Counter(token.raw for token in candidate.tokens)
    spare.subtract(token.raw for token in base.tokens)
    for token in {token.raw: token for token in base.tokens if spare[token.raw] < 0}.values():
        yield base.found(PLACEHOLDER, f"lost the {_described(token)}", token)
    placeholders = {word.start for word in candidate.side.words if word.kind == "placeholder"}
    for token in {token.raw: token for token in candidate.tokens if spare[token.raw] > 0}.values():
        # Brackets in a line that had none are a stage direction or a leaked tag, not the engine's.
        is_stray = token.start not in placeholders or (token.raw[0] in "[<" and not base.tokens)
        # form.lines tells of a break in a line that had none.
        if token.raw != "\n" or "\n" in base.text:
            yield candidate.found(MARKUP if is_stray else PLACEHOLDER, f"adds the {_described(token)}", token)


def _described(token: Token) -> str:
    if token.raw == "\n":
        return "line break"
    return f"{'symbol' if len(token.raw) == 1 else 'placeholder'} {printable(token.raw)}"


def _bare_signs(base: _Layout, candidate: _Layout) -> Iterator[tuple[str, Token]]:
    """Finds a new sign that the engine would read as markup, such as the "%" of "10%" in a line with "%s"."""
    in_use = {word.raw[0]: word.raw for word in base.side.words if word.kind == "placeholder"}
    if "<" in in_use:
        in_use.setdefault("&", in_use["<"])
    for sign in _RESERVED:
        if sign in in_use and candidate.speech.count(sign) > base.speech.count(sign):
            at = candidate.speech.rindex(sign)
            yield f"a bare {sign} beside {printable(in_use[sign])} would be read as markup", Token(sign, at, at + 1)


def _arguments(base: _Layout, candidate: _Layout) -> Iterator[tuple[str, Token]]:
    """Finds positional values, such as "%s", that changed places. Two alike are told apart by their neighbours."""
    before, after = (
        [word for word in layout.spoken if word.kind == "placeholder" and role_of(word.raw) is Role.POSITIONAL]
        for layout in (base, candidate)
    )
    owners = defaultdict(set)
    for place, word in enumerate(before):
        for neighbour in _neighbours(base.side, word):
            owners[neighbour].add(place)
    for place, (old, new) in enumerate(zip(before, after, strict=False)):
        neighbours = _neighbours(candidate.side, new) & owners.keys()
        if old.raw != new.raw or any(place not in owners[neighbour] for neighbour in neighbours):
            yield f"{new.raw} is filled by position, and changed places", Token(new.raw, new.start, new.end)


def _neighbours(side: Side, word: Word) -> set[str]:
    following = side.words[word.index + 1 : word.index + 2]
    found = {root for other in following if other.is_content for root in dictionary.roots(other.text)}
    return found | ({side.near(word, -1)} & english.PREPOSITIONS)


def _tags(base: _Layout, candidate: _Layout) -> Iterator[tuple[str, Token]]:
    unclaimed = defaultdict(list)
    for tagged in candidate.tagged:
        unclaimed[tagged.nesting].append(tagged)
    tokens = {token.raw: token for token in candidate.tokens}
    for old in base.tagged:
        raw, alike = old.scope.opener.raw, unclaimed[old.nesting]
        if new := next((new for new in alike if _holds_the_same(base, old, candidate, new)), None):
            alike.remove(new)
        elif alike:
            yield f"{raw} is now around other words", alike[0].scope.opener
        else:
            yield f"{raw} no longer opens, closes or nests as it did", tokens[raw]


def _holds_the_same(base: _Layout, old: _Tagged, candidate: _Layout, new: _Tagged) -> bool:
    if not old.inside or not new.inside:
        return not old.inside and not new.inside
    if len(old.inside) == len(base.spoken):
        return len(new.inside) == len(candidate.spoken)
    if old.scope.closer.raw and not _is_whole_sentences(base, old.inside):
        before, after = _weighty_roots(base, old.inside), _weighty_roots(candidate, new.inside)
        return _each_is_among(before, after) and _each_is_among(after, before)
    # Whole sentences may be reworded, so long as no word crosses the tag.
    (was_in, was_out), (is_in, is_out) = _sorted_by_tag(base, old), _sorted_by_tag(candidate, new)
    return was_in.isdisjoint(is_out) and was_out.isdisjoint(is_in)


def _is_whole_sentences(layout: _Layout, words: Sequence[Word]) -> bool:
    rest = layout.side.words[words[-1].index + 1 :]
    following = next((word.text for word in rest if word.kind != "placeholder"), ".")
    return len(words) > 2 and words[0].opens_sentence and following.startswith(_SENTENCE_ENDS)


def _weighty_roots(layout: _Layout, words: Sequence[Word]) -> list[frozenset[str]]:
    return [layout.roots(word) for word in [word for word in words if word.text not in _LIGHT_WORDS] or words]


def _each_is_among(words: Iterable[frozenset[str]], others: Iterable[frozenset[str]]) -> bool:
    offered = frozenset[str]().union(*others)
    return all(roots & offered for roots in words)


def _sorted_by_tag(layout: _Layout, tagged: _Tagged) -> tuple[set[str], set[str]]:
    """Landmarks found only inside the tag, and only outside it. For an unclosed tag, small words count too."""

    def marks(words: Sequence[Word]) -> set[str]:
        small = set() if tagged.scope.closer.raw else {word.text for word in words if not word.is_content}
        return layout.landmarks(words) | (small - _LIGHT_WORDS)

    first, last = tagged.inside[0].index, tagged.inside[-1].index
    inside, outside = marks(tagged.inside), marks([word for word in layout.spoken if not first <= word.index <= last])
    return inside - outside, outside - inside


def _edges(base: _Layout, candidate: _Layout) -> Iterator[tuple[str, Token]]:
    tokens = {token.raw: token for token in candidate.tokens}
    for leading, end in ((True, "start"), (False, "end")):
        before = [token.raw for token in _pinned(base, leading=leading)]
        after = [
            token.raw
            for token in candidate.at_edge(leading=leading)
            if candidate.is_divider(token) or (token.raw in before and token.start not in candidate.tag_starts)
        ]
        if before and after[: len(before)] != before:
            yield f"{printable(' '.join(before))} must stay at the {end} of the line", tokens[before[0]]
        for token in (tokens[raw] for raw in after[len(before) :] if role_of(raw) in _DIVIDERS):
            yield f"the {_described(token)} moved to the {end} of the line", token


def _pinned(layout: _Layout, *, leading: bool) -> list[Token]:
    """The tokens that must stay at one end of the line: breaks, commands, and values outside the sentence."""
    edge = layout.at_edge(leading=leading)
    if not edge:
        return []
    if leading:
        stands_apart = layout.text[edge[-1].end :].lstrip(' "')[:1].isupper() or edge[0].raw in tuple("&*+->=~")
    else:
        stands_apart = layout.text[: edge[-1].start].rstrip(' "').endswith(_SENTENCE_ENDS)
    return [token for token in edge if layout.is_divider(token) or (stands_apart and layout.is_value(token))]


def _dividers(base: _Layout, candidate: _Layout) -> Iterator[tuple[str, Token]]:
    """Finds a break or a pause that no longer keeps the same words apart. The parts may come in any order."""
    dividers = [token for token in base.tokens if base.is_divider(token)]
    moved = [token for token in candidate.tokens if candidate.is_divider(token)]
    if not moved or all(_only_wraps(base, token) for token in dividers):
        return
    before, after = _parts(base, dividers), _parts(candidate, moved)
    was, now = _homes(base, before), _homes(candidate, after)
    moves = {(was[root], now[root]) for root in was.keys() & now.keys()}
    is_one_to_one = len(moves) == len({old for old, _ in moves}) == len({new for _, new in moves})
    if len(before) != len(after) or not is_one_to_one:
        yield f"the {_described(moved[0])} now divides other words", moved[0]


def _only_wraps(layout: _Layout, token: Token) -> bool:
    """Whether a token is a break in mid-sentence, which only fits the text to a box."""
    before, after = layout.text[: token.start].rstrip(" ")[-1:], layout.text[token.end :].lstrip(" ")[:1]
    return role_of(token.raw) is Role.BREAK and before.isalnum() and after.islower()


def _parts(layout: _Layout, dividers: Sequence[Token]) -> list[list[Word]]:
    starts, parts = [token.start for token in dividers], defaultdict(list)
    for word in layout.spoken:
        parts[bisect_left(starts, word.start)].append(word)
    return list(parts.values())


def _homes(layout: _Layout, parts: Sequence[Sequence[Word]]) -> dict[str, int]:
    """The part in which each landmark stands, for those that stand in only one."""
    places = defaultdict(list)
    for place, words in enumerate(parts):
        for root in layout.landmarks(words):
            places[root].append(place)
    return {root: found[0] for root, found in places.items() if len(found) == 1}
