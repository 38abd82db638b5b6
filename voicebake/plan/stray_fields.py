"""Finds a field that slipped into a text, as `trust: secret` does under a YAML block with one space too many."""

import re

from voicebake.domain import Access, Affect, SecretSeverity, Trust
from voicebake.sources.zone_schema import LineSpec, MarkersSpec, NpcSpec, TellBehaviorSpec

_NAMES = sorted({name for spec in (LineSpec, NpcSpec, MarkersSpec, TellBehaviorSpec) for name in spec.model_fields})
_VALUES = {"trust": Trust, "access": Access, "affect": Affect, "secret_severity": SecretSeverity}
_SETTINGS = [f"{name}: *[\"']?(?i:{'|'.join(values)})" for name, values in _VALUES.items()]
_SETTINGS += ["anchor: *(?i:true|false|yes|no)", r"id: *\w+[-_][\w-]+"]

_MEANT_AS_SECRET = re.compile(
    r"""\btrust["']? *[:=] *["']?secret\b"""
    # A mark before or after the speech. Within it, "[secret]" is a placeholder.
    r"""|^(?:[\[(](?:top )?secret[\])]:?|(?-i:SECRET):) *(?=(?-i:[^a-z ]))"""
    r"""|(?:(?<=[.!?…"”]) *[\[(](?:top )?secret[\])]|(?<!\S)(?:#|//) ?secret)$""",
    re.IGNORECASE,
)
# Speech has colons too, as in "Access: denied", so a name counts only in lower case and where no sentence has one.
_STRAY_FIELD = re.compile(
    rf"""(?:^|\n|[.!?…]["'”’)]? )\s*(?:- +)?({"|".join(_NAMES)}):(?:\s|$)"""
    rf"""|\b({"|".join(name for name in _NAMES if "_" in name)}):"""
    rf"""|\b({"|".join(_SETTINGS)})["']?(?=$|\n| *[#}}]|,? \w+:)"""
)
_PROTECTION = re.compile(r"\b(anchor|relationship_specific): *(?i:true|yes)\b")


def stray_field(text: str) -> str | None:
    """The field's name."""
    if _secret_mark(text):
        return "trust"
    match = _STRAY_FIELD.search(text) if ":" in text else None
    return next(filter(None, match.groups())).partition(":")[0] if match else None


def meant_as_secret(text: str) -> str | None:
    """The words beside the stray fields, if one of those says that they are a secret."""
    if not (marker := _secret_mark(text)):
        return None
    first = _STRAY_FIELD.search(text)
    return text[: min(marker.start(), first.start() if first else len(text))] or text[marker.end() :]


def protection_in(direction: str | None) -> str | None:
    """The field that slipped into a line's direction, if it may have been meant to keep the line from the model."""
    if not direction:
        return None
    swallowed = _PROTECTION.search(direction)
    return "trust" if _secret_mark(direction) else swallowed and swallowed[1]


def _secret_mark(text: str) -> re.Match[str] | None:
    return _MEANT_AS_SECRET.search(text) if "secret" in text.lower() else None
