"""gettext catalogues."""

import re
from collections import Counter
from collections.abc import Iterator

import polib

from voicebake.domain import GettextKey, Occurrence, Position, Severity
from voicebake.errors import Problem, SourceError
from voicebake.sources.scripts.lines import Labels, WrittenLine

# An obsolete entry matters only in that the comments above it are its own.
_OBSOLETE = ('#~ msgid "-"', '#~ msgstr "-"')
_STRING_LINE = re.compile(r'(msg(?:ctxt|id|id_plural|str|str\[\d\]))?\s*("(?:[^"\\]++|\\.)*+")')
# polib would end a line at these, so they travel through it spelt out, behind a NUL that no text may hold.
_FALSE_LINE_END = re.compile("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")
_SPELT_OUT = re.compile("\0([0-9a-f]{4})")
# As in "speaker: Will, trust: secret", and in Wesnoth's "[message]: speaker=Will".
_LABEL_START = re.compile(r"(?:^|(?<=[,;|:\]]))\s*([A-Za-z][\w-]*(?: [A-Za-z]+)?) ?[:=]|\s(trust) ?[:=](?= ?secret\b)")
_LANGUAGE = re.compile(r'^(?:msgstr )?"Language: *([A-Za-z]{2}[\w@-]*)\\n"', re.MULTILINE)


def read_po(text: str, file: str, problems: list[Problem]) -> Iterator[WrittenLine]:
    lines = [_tidied(line.strip(), file, number) for number, line in enumerate(text.split("\n"), 1)]
    entries = _entries(lines, file)
    problems += _warn_of_a_translation(text, file)
    contexts = Counter(entry.msgctxt for _, entry in entries)
    for number, entry in entries:
        key = GettextKey(entry.msgctxt and _restored(entry.msgctxt), _restored(entry.msgid))
        line_id = key.context if key.context and contexts[entry.msgctxt] == 1 else key.message
        # gettext shows the msgid in place of a fuzzy translation.
        shown = _restored(entry.msgstr) if entry.msgstr.strip() and not entry.fuzzy else key.message
        labels = _labels(f"{entry.comment}\n{entry.tcomment}")
        occurrence = Occurrence(line_id, Position(file, number), gettext=key)
        yield WrittenLine(occurrence, shown, labels, is_speech=not entry.msgid_plural)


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
    string = _FALSE_LINE_END.sub(lambda found: f"\0{ord(found[0]):04x}", match[2])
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


def _restored(text: str) -> str:
    return _SPELT_OUT.sub(lambda match: chr(int(match[1], 16)), text) if "\0" in text else text


def _labels(comments: str) -> Labels:
    labels = []
    for comment in filter(None, comments.split("\n")):
        starts = list(_LABEL_START.finditer(comment))
        ends = [*(match.start() for match in starts[1:]), len(comment)]
        labels += [(m[1] or m[2], comment[m.end() : end].strip(" ,;|")) for m, end in zip(starts, ends, strict=False)]
        if re.fullmatch(r"[\w-]+", comment):
            labels.append((comment, ""))
    return labels
