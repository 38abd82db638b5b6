"""gettext catalogues."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import polib

from voicebake.domain import GettextKey, Occurrence, Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.sources.scripts.lines import Labels, WrittenLine, refuse_too_many
from voicebake.sources.scripts.message_keys import ends_a_sentence, looks_like_a_key, made_unique
from voicebake.sources.secret_marks import says_secret

# An obsolete entry matters only in that the comments above it are its own.
_OBSOLETE = ('#~ msgid "-"', '#~ msgstr "-"')
_STRING_LINE = re.compile(r'(msg(?:ctxt|id|id_plural|str|str\[\d\]))?\s*("(?:[^"\\]++|\\.)*+")')
# polib would end a line at these characters, and does not know these escapes. So they travel through it spelt out,
# behind a NUL that no text may hold.
_UNKNOWN_TO_POLIB = re.compile(
    r"[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]|\\(?:(?P<octal>[0-7]{1,3})|x(?P<hex>[0-9A-Fa-f]+)|(?P<bell>a)|(?P<kept>.))"
)
_BYTES = re.compile("[\udc80-\udcff]+")
_SPELT_OUT = re.compile("\0([0-9a-f]{4})")
# As in "speaker: Will, trust: secret", and in Wesnoth's "[message]: speaker=Will".
_LABEL_START = re.compile(r"(?:^|(?<=[,;|:\]]))\s*([A-Za-z][\w-]*(?: [A-Za-z]+)?) ?[:=]|\s(trust) ?[:=](?= ?secret\b)")
_MSGID = re.compile(r"^[ \t]*msgid\b", re.MULTILINE)
_HEADER_COMMENTS = re.compile(r'((?:\s*+#.*\n)++)\s*msgid ""\s*msgstr\b')
_LANGUAGE = re.compile(r'^(?:msgstr )?"Language: *([A-Za-z]{2}[\w@-]*)\\n"', re.MULTILINE)


def read_po(text: str, file: str, problems: list[Problem]) -> Iterator[WrittenLine]:
    refuse_too_many(sum(1 for _ in _MSGID.finditer(text)) - 1, file)
    lines = [_tidied(line.strip(), file, number) for number, line in enumerate(text.split("\n"), 1)]
    entries = _entries(lines, file)
    problems += _warn_of_a_translation(text, file)
    keys = [GettextKey(entry.msgctxt and _restored(entry.msgctxt), _restored(entry.msgid)) for _, entry in entries]
    contexts = Counter(key.context for key in keys)
    ids = made_unique(
        [key.context if key.context and contexts[key.context] == 1 else key.message for key in keys], keys
    )
    has_keys = _has_keys([entry for _, entry in entries])
    heading = [("comment", found[1]) for found in [_HEADER_COMMENTS.match(text)] if found and says_secret(found[1])]
    for (number, entry), key, line_id in zip(entries, keys, ids, strict=True):
        # gettext shows the msgid in place of a fuzzy translation.
        shown = _restored(entry.msgstr) if entry.msgstr.strip() and not entry.fuzzy else key.message
        labels, prose = _labels(f"{entry.comment}\n{entry.tcomment}")
        remarks = [*heading, *prose, *(("flag", flag) for flag in entry.flags), ("msgctxt", key.context or "")]
        is_key = shown == key.message and (looks_like_a_key(shown) or (has_keys and not ends_a_sentence(shown)))
        occurrence = Occurrence(line_id, Position(file, number), gettext=key)
        yield WrittenLine(occurrence, shown, labels, is_speech=not entry.msgid_plural, remarks=remarks, is_key=is_key)


def _has_keys(entries: Sequence[polib.POEntry]) -> bool:
    """Whether most msgids of whole sentences are not sentences themselves, and so are keys of whatever shape."""
    sentences = [entry for entry in entries if ends_a_sentence(entry.msgstr)]
    return 2 * sum(not ends_a_sentence(entry.msgid) for entry in sentences) > len(sentences)


def _warn_of_a_translation(text: str, file: str) -> Iterator[Problem]:
    if (language := _LANGUAGE.search(text)) and not re.match(r"en(?![a-z])|english", language[1].lower()):
        message = f"this catalogue is in {language[1]}, and only English can be voiced; use the .pot or the English .po"
        yield Problem(
            Position(file, text.count("\n", 0, language.start()) + 1), "not-english", message, Severity.WARNING
        )


def _tidied(line: str, file: str, number: int) -> str:
    """polib refuses some comments that gettext reads, and takes an unclosed string without its last letter."""
    if line.startswith("#"):
        comment = " ".join(line.removeprefix("#.").removeprefix("#").split())
        if line.startswith("#,"):
            return f"#, {comment[1:]}"
        if re.match(r"#~\s*msgid\s", line):
            return _OBSOLETE[0]
        if re.match(r"#~\s*msgstr(?:\[0\])?\s", line):
            return _OBSOLETE[1]
        return "" if line.startswith(("#:", "#|", "#~")) else f"#. {comment}"
    if not line:
        return line
    if "\0" in line or not (match := _STRING_LINE.fullmatch(line)):
        message = 'this is not a line of a PO file; write msgid "text", with \\" for a quote within the text'
        raise SourceError.at(Position(file, number), "syntax", message)
    string = _UNKNOWN_TO_POLIB.sub(_spelt_out, match[2])
    return f"{match[1]} {string}" if match[1] else string


def _entries(lines: list[str], file: str) -> list[tuple[int, polib.POEntry]]:
    """Each with the line of its msgid."""
    # polib gives the first entry no line number, and loses the last if a comment follows it.
    padded = ['msgid ""', 'msgstr ""', *lines, *_OBSOLETE]
    try:
        catalogue = polib.pofile("\n".join(padded), encoding="utf-8")
    except OSError as error:
        place = re.search(r"\(line (\d+)\)", str(error))
        raise _broken(file, min(int(place[1]) - 2, len(lines)) if place else 1) from None
    entries = []
    for entry in catalogue:
        if not entry.obsolete and (entry.msgid or entry.msgctxt):
            keywords = (i for i in range((entry.linenum or 1) - 1, len(padded)) if padded[i][:1] not in ("", '"'))
            msgid = next((index for index in keywords if padded[index].startswith("msgid ")), None)
            # polib would merge an entry that has no msgstr with the next.
            if msgid is None or not padded[next(keywords)].startswith(("msgstr", "msgid_plural")):
                raise _broken(file, msgid - 1 if msgid else len(lines))
            entries.append((msgid - 1, entry))
    return entries


def _broken(file: str, line: int) -> SourceError:
    message = "an entry is broken here or just above; it needs a msgid and then a msgstr"
    return SourceError.at(Position(file, line), "syntax", message)


def _spelt_out(found: re.Match[str]) -> str:
    """A byte above ASCII travels as the surrogate that Python's `surrogateescape` has for it."""
    if found["kept"]:
        return found[0]
    if not (found["octal"] or found["hex"]):
        return f"\0{7 if found['bell'] else ord(found[0]):04x}"
    byte = (int(found["octal"], 8) if found["octal"] else int(found["hex"][-2:], 16)) & 0xFF
    return f"\0{byte if byte < 0x80 else 0xDC00 + byte:04x}"


def _restored(text: str) -> str:
    if "\0" not in text:
        return text
    text = _SPELT_OUT.sub(lambda match: chr(int(match[1], 16)), text)
    try:
        return text.encode(errors="surrogateescape").decode()
    except UnicodeDecodeError:
        return _BYTES.sub(lambda run: run[0].encode(errors="surrogateescape").decode("cp1252", "replace"), text)


def _labels(comments: str) -> tuple[Labels, Labels]:
    """The names and values in an entry's comments, and the prose before them."""
    labels, prose = [], []
    for comment in filter(None, comments.split("\n")):
        starts = list(_LABEL_START.finditer(comment))
        ends = [*(match.start() for match in starts), len(comment)]
        labels += [
            (m[1] or m[2], comment[m.end() : end].strip(" ,;|")) for m, end in zip(starts, ends[1:], strict=True)
        ]
        if re.fullmatch(r"[\w-]+", comment):
            labels.append((comment, ""))
        elif ends[0]:
            prose.append(("comment", comment[: ends[0]]))
    return labels, prose
