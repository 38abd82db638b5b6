"""Small operations on users' text that several stages need."""

import json
import re
import unicodedata
from typing import Any

_TYPOGRAPHY = str.maketrans("‘’ʼ“”\u00a0\u202f", "'''\"\"  ")
_QUOTES = ('""', "''", "«»", '„"', "``")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def canonical(text: str) -> str:
    """The form in which text is keyed and stored."""
    return unicodedata.normalize("NFC", text.strip())


def straighten(text: str) -> str:
    """The text with plain quotes and spaces. Every character keeps its index, so spans stay true."""
    return text if text.isascii() else text.translate(_TYPOGRAPHY)


def wording(text: str) -> str:
    """A text's words in lower case, to compare texts regardless of case, spacing and punctuation."""
    return " ".join(re.findall(r"\w+(?:'\w+)*", straighten(canonical(text)).lower()))


def unquoted(reply: str, base: str) -> str:
    """A reply without the quotation marks round it, unless they are its base's."""
    straight, base = straighten(reply), straighten(base)
    # A reply may also begin and end with quotations that its base has.
    has_its_own = straight.startswith('"') and straight.count('"') != base.count('"') + 2
    is_quoted = len(reply) > 1 and straight[0] + straight[-1] in _QUOTES and not has_its_own
    return reply[1:-1].strip() if is_quoted and (straight[0] == '"' or base[0] != straight[0]) else reply


def garbling(text: str) -> str | None:
    """What to tell the writer of a text that was once read in the wrong encoding, as "cafÃ©" was."""
    if text.isascii():
        return None
    if "\ufffd" in text:
        return "looks garbled: \ufffd stands for a lost character; retype it"

    # Imported here, since most projects never need it.
    import ftfy

    mended = ftfy.fix_encoding(text)
    return None if mended == text else f"looks garbled by a wrong encoding; retype it, probably as '{mended[:200]}'"


def printable(text: str) -> str:
    """The text with control characters spelt out, so that a terminal or a page does not obey them."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def json_line(value: object) -> str:
    """Readable JSON on one line, with anything that could be taken for a line break escaped."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", _JSON.encode(value))


def _fields_of(record: Any) -> dict[str, object]:
    """In place of `asdict`, which copies every value on its way."""
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


_JSON = json.JSONEncoder(ensure_ascii=False, default=_fields_of)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
