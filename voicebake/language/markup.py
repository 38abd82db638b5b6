"""Reads the markup of game engines, all dialects at once. docs/markup.md lists them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from voicebake.language import english
from voicebake.language.text import straighten

Patterns = tuple[re.Pattern[str], ...]

BLANK = "\0"

# Every repeat in this file is bounded, which keeps matching linear on hostile text.
_CONVERSION = r"[-+#0']{0,4}(?:\d{1,3}|\*)?(?:\.(?:\d{1,3}|\*))?(?:hh|ll|I64|[hlLjzt])?[diuoxXfFeEgGaAcsSpr@]"
_PRINTF = rf"%(?:\d{{1,2}}\$|\(\w{{1,40}}\))?{_CONVERSION}"
_BRACKETED = r"\[(?:[^\[\]\n]|\[[^\[\]\n]{0,40}\]){1,128}\]"
# As in Wesnoth: "$units[$i].name", which a bar may end, and which may have a default before that bar.
_VARIABLE = (
    r"\$[A-Za-z_]\w{0,80}(?:\.\w{1,80}|\[(?:\d{1,9}|\$[\w.|]{1,80})\]){0,9}(?:\?[^|$\n]{0,80}\||[|$])?"
    r"|\$\((?:[^()\n]|\([^()\n]{0,80}\)){1,128}\)|\$\|"
)
_ENGINE_PLACEHOLDERS = (
    # What these tags hold is not speech.
    r"\[(?P<literal>img|code|nomarkup|url(?=\]))\b[^\[\]\n]{0,100}\].{0,200}?\[/(?P=literal)\]",
    r"<noparse>.{0,200}?</noparse>",
    # RPG Maker's codes, then the escapes of Ren'Py, Yarn, ink, Unreal, ICU, printf and HTML.
    rf"\\[A-Za-z]{{1,6}}{_BRACKETED}|\\u[0-9A-Fa-f]{{4}}|\\.",
    r"`[`{}|]|'[{}]'|'\{[^{}'\n]{0,100}\}'|%%|&#?\w{2,8};",
    r"\$?\{\{[^{}\n]{0,100}\}\}|\[\[[^\[\]\n]{0,100}\]\]|<<[^\n]{1,128}?>>",
    r"\{\{|\[\[|【【",
    r"\$?\{(?:[^{}\n]|\{[^{}\n]{0,100}\}){0,128}\}",
    r"<[/|]?[A-Za-z_#][^<>\n]{0,128}>|</?>",
    _BRACKETED,
    rf"{_PRINTF}(?![A-Za-z])|%[A-Za-z_][\w.]{{1,40}}%|(?<!\d){_PRINTF}\w{{1,40}}",
    # Qt's arguments and its plural, as in "%n crate(s)".
    r"%L?\d{1,2}|(?<!\d)%[A-Za-z_]\w{0,40}|(?<=\w)\(e?s\)",
    rf"#\$[a-z]#|{_VARIABLE}",
    # Diverts, tags and comments in ink and Yarn.
    r"-> ?[A-Za-z_][\w.]{0,60}(?= ?(?:$|\n|#))|(?<!\S)(?:# ?[A-Za-z_][^#\n]{0,100}|//[^\n]{0,200})",
)
# None starts with a letter or a space, and saying so spares trying each of them at every character.
_BUILT_IN = re.compile(rf"(?![\w ])(?:{'|'.join(_ENGINE_PLACEHOLDERS)})")
# Markup that is no word of the line: line breaks, emphasis, ICU's apostrophe, ink's leading dash, and lone symbols.
_SYMBOL = re.compile(r"\n|\*{1,3}|(?<!\w)_{1,2}|(?<=[^\W_])_{1,2}(?!\w)|''|^->?(?= )|[^\w\s\0]")
_PUNCTUATION = frozenset(".,;:!?…'\"()/-‐‑–—¡¿«»„‹›\ufe0f\u200d")
_SPEAKER = re.compile(r"(?:[^\W\d_][\w'.-]{0,24}(?: [\w'#.-]{1,24}){0,3}|[{\[][$\w ]{1,40}[}\]]|\?{3}):(?![\d/]) ?")

# It must not take "2^8", "x^n", "Ctrl^C" or "see you^_^" for one.
_CONTEXT = re.compile(
    r"(?:[a-z][\w+-]{1,40}\^){1,3}(?![\^_]|\w?\^|\Z)"
    r"|[a-z][\w+:,' -]{0,80}\w[^\W\d]\^(?=[^\s\d^_][^^])"
    r"|(?:[a-z]|[A-Za-z][\w+:,'/() -]{0,80}\w(?:[^\W\d]|\)))\^(?=[A-Z][\w']|[AI] |[$<{\[\"(])"
)


class Role(Enum):
    VALUE = auto()  # stands for words, or is shown as it is, and so may move
    POSITIONAL = auto()  # a value that the engine fills by counting
    STYLE = auto()  # acts on the words after it
    CLOSER = auto()
    BREAK = auto()
    CONTROL = auto()  # a pause or a command


VALUES = (Role.VALUE, Role.POSITIONAL)
# Tags that act on what follows, closed or not. One with a value, as in "[font_size=40]", needs no listing.
_ANGLE_STYLES = (
    "b i u s sub sup nobr allcaps uppercase lowercase smallcaps strikethrough mark noparse big small tt span "
    "em strong bold italic center"
)
_SQUARE_STYLES = (
    "b i u s sub sup center left right fill indent code url ul ol cell dropcap wave shake tornado fade rainbow pulse "
    "bounce nomarkup"
)
_BRACE_STYLES = "b i u s plain alt noalt art rb rt vert horiz center sub sup"
_PICTURES = "sprite|quad|img|image|icon|char"
_STYLE = "|".join(
    [
        r"\\[Cc]\[.*|\\(?i:FS|F[BI]|O[CW])\b.*|\\[{>\[]|<#.*",
        f"<(?i:{_ANGLE_STYLES.replace(' ', '|')})>",
        rf"\[(?:{_SQUARE_STYLES.replace(' ', '|')})\]",
        rf"\{{(?:{_BRACE_STYLES.replace(' ', '|')})\}}",
        rf"[<\[{{](?!(?i:{_PICTURES})\b)[A-Za-z][\w:-]*(?: [\w-]+)* ?=(?!=).*(?<!/)[>\]}}]",
    ]
)
_ROLES = {
    Role.POSITIONAL: rf"%{_CONVERSION}\w*|\{{(?:[:!][^{{}}]*)?\}}",
    Role.CLOSER: r"[<\[{]/.*|\\[Cc]\[0\]|\\[}<\]]",
    Role.BREAK: r"\n|\\[nr]|<(?i:br|cr|page) ?/?>|\[(?:br|hr|p|n\+?) ?/?\]|\{p(?:=.*)?\}|#\$[a-z]#",
    Role.CONTROL: r"\{(?:w|nw|fast|done|clear|v?space)(?:=.*)?\}|\{#.*|\\[.|!^$t]|<>|<<.*|->.*|#.+|//.*|\[.*/\]"
    r"|[<\[](?:wait|pause|space|pos|speed)\b.*|\[(?:do!?|set) .*|\\(?i:P[XY])\[.*",
    Role.STYLE: _STYLE,
}
_ROLE_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
_TAG_NAME = re.compile(r"([<\[{])/?(#|[\w-]*)")
_PAIRED_CODES = {"\\}": "\\{", "\\<": "\\>", "\\]": "\\["}

_BRANCHES = {
    "an ICU plural or select": r"\{\s{0,9}[\w.]{1,60}\s{0,9},\s{0,9}(?:plural|select|selectordinal|choice)\s{0,9},"
    r"|\.match\s{1,9}[{$]",
    "a Fluent selector": r"\{[^{}]{1,128}->\s{0,80}\*?\[",
    "a Yarn plural or select": r"\[(?:select|plural|ordinal) {1,9}(?:\w{1,20} ?=|\{)",
    "an Unreal plural or gender": r"\}\|(?:plural|ordinal|gender|hpp)\(",
    "an inline condition": r"(?:<<|\{%-?|\{\{#|[{\[<]) ?(?:if|unless|once(?=>>| if))[ =(>]"
    r"|[\[{][^\[\]{}\n]{1,128} if .{1,128}? else\b"
    # As in ink's "{met: Hello again.}", but not a format such as "{0:d MMM}" or "{ NUMBER($n, style: 'unit') }".
    r"|\{(?!\d{1,2}[:,])(?:[^{}:()]|\([^{}()]{0,60}\)){1,100}:"
    r"(?:\s{1,40}[-{\"']{0,2} ?[A-Za-z]|[A-Za-z',]{2,30}[ .!?])",
    "alternative wordings": r"\[\[[^\[\]|]{0,128}\||^[*+] [^\[\n]{0,200}\[[^\[\]/]{0,200}\](?![^\n]{0,200}\[/)",
}
_BRANCH_PATTERNS = {reason: re.compile(pattern) for reason, pattern in _BRANCHES.items()}
# Double braces hold a template's filters, as in "{{ name|upper }}".
_NO_BRANCH = re.compile(r"\\.|`[{}|]|'[{}]'|\{\{[^{}\n]{0,100}\}\}|\{\{")
_SPOKEN_WORD = re.compile(r"(?<![^\W_]|°)(?<!\0')[^\W\d_]{1,200}(?![^\W_])")


class Token(NamedTuple):
    raw: str
    start: int
    end: int


class Scope(NamedTuple):
    """A tag and the text that it acts on."""

    opener: Token
    closer: Token  # empty, and at the end of the line, for a style that is never closed


def placeholder_pattern(extra: Iterable[str | re.Pattern[str]] = ()) -> Patterns:
    return (*(re.compile(pattern) for pattern in extra), _BUILT_IN)


def placeholders_in(text: str, patterns: Patterns) -> list[Token]:
    """The placeholders of a text, in order. A context prefix is one with an empty `raw`: it is not said."""
    spans = sorted((match.start(), -match.end()) for pattern in patterns for match in pattern.finditer(text))
    found = [Token("", 0, len(prefix))] if (prefix := context_prefix(text)) else []
    for start, negated_end in spans:
        if -negated_end > start >= (found[-1].end if found else 0):
            found.append(Token(text[start:-negated_end], start, -negated_end))
    return found


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with these spans filled with `BLANK`, so that every other character keeps its index."""
    for start, end in spans:
        text = text[:start] + BLANK * (end - start) + text[end:]
    return text


def symbols_in(text: str) -> list[Token]:
    """The symbols that are neither words nor punctuation, in a text whose placeholders are blanked."""
    return [
        Token(match[0], *match.span())
        for match in _SYMBOL.finditer(text)
        if (match[0] not in _PUNCTUATION or (match.start() == 0 and text.startswith("- ")))
        and not unicodedata.combining(match[0][0])
        and text[max(match.start() - 1, 0) : match.end() + 1] != " & "
    ]


def role_of(raw: str) -> Role:
    return next((role for role, pattern in _ROLE_PATTERNS.items() if pattern.fullmatch(raw)), Role.VALUE)


def context_prefix(text: str) -> str:
    """The "female^" with which Wesnoth and other gettext games tell equal texts apart. Players never see it."""
    match = _CONTEXT.match(text) if "^" in text else None
    return match[0] if match else ""


def speaker_prefix(text: str) -> str:
    """The "Mara: " from which Yarn, and many games in ink, read who is speaking."""
    match = _SPEAKER.match(text)
    if not match or text[0].islower() or match.end() == len(text):
        return ""
    label = match[0].rstrip(": ").split()
    is_a_phrase = not (english.FUNCTION_WORDS - {"the", "of"}).isdisjoint(word.lower() for word in label[1:])
    runs_on = text[match.end()].islower() and any(word.islower() for word in label)
    return "" if is_a_phrase or runs_on else match[0]


def scopes_in(tokens: Sequence[Token], length: int) -> list[Scope]:
    """The scope of each tag, in the order of the openers. Scopes may overlap, as in Yarn and TextMeshPro."""
    scopes: list[Scope] = []
    waiting: dict[str, list[Token]] = defaultdict(list)
    for token in tokens:
        name = _tag_name(token.raw)
        if token.raw == "[/]":
            names = [other for other in waiting if other.startswith("[")]
            scopes += [Scope(opener, token) for other in names for opener in waiting.pop(other)]
        elif token.raw == "</>":
            if stacks := [stack for other, stack in waiting.items() if other.startswith("<") and stack]:
                scopes.append(Scope(max(stacks, key=lambda stack: stack[-1].start).pop(), token))
        elif role_of(token.raw) is Role.CLOSER or (token.raw[0] in "*_" and waiting[name]):
            if waiting[name]:
                scopes.append(Scope(waiting[name].pop(), token))
        elif not token.raw.endswith(("/>", "/]")):
            waiting[name].append(token)
    unclosed = (token for stack in waiting.values() for token in stack if role_of(token.raw) is Role.STYLE)
    # A closer may end a style that an earlier line began, so it holds its place in the same way.
    closers = {scope.closer for scope in scopes}
    unopened = (token for token in tokens if token not in closers and role_of(token.raw) is Role.CLOSER)
    scopes += [Scope(token, Token("", length, length)) for token in (*unclosed, *unopened)]
    return sorted(scopes, key=lambda scope: scope.opener.start)


def _tag_name(raw: str) -> str:
    if match := _TAG_NAME.match(raw):
        return match[1] + ("color" if match[2] == "#" else match[2].lower())
    return "\\C" if raw.upper().startswith("\\C[") else _PAIRED_CODES.get(raw, raw)


def why_unvoiceable(text: str, extra_patterns: Iterable[str | re.Pattern[str]] = ()) -> str | None:
    """Why a line is passed through as written, if it must be. `extra_patterns` are the project's placeholders."""
    text, patterns = straighten(text), placeholder_pattern(extra_patterns)
    if branch := _branch_in(blanked(text, (token[1:] for token in placeholders_in(text, patterns[:-1])))):
        return f"branches on {branch}"
    speech = blanked(text, (token[1:] for token in placeholders_in(text, patterns)))[len(speaker_prefix(text)) :]
    letters = "".join(_SPOKEN_WORD.findall(speech))
    if not letters:
        return "no words to voice"
    if letters.isascii():
        return None
    latin = sum(letter.isascii() or "LATIN" in unicodedata.name(letter, "") for letter in letters)
    return "not in Latin script" if 2 * latin <= len(letters) else None


def _branch_in(text: str) -> str | None:
    if not any(character in text for character in "{[<"):
        return None
    unescaped = re.sub(r"\\.", BLANK, text)
    if reason := next((name for name, pattern in _BRANCH_PATTERNS.items() if pattern.search(unescaped)), None):
        return reason
    depth = 0
    for character in re.findall(r"[{}|^]", _NO_BRANCH.sub("", text)):
        if character in "|^" and depth:
            return "alternative wordings"
        depth = max(depth + (character == "{") - (character == "}"), 0)
    return None
