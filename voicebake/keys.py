"""The two identities of a line. docs/game.md gives the key's bytes; changing them strands every sign-off."""

import json
import struct
import unicodedata

import xxhash

KEY_VERSION = 1
_KEY_MAGIC = b"VBK1"


def key_bytes(
    seed: int, culture: str, zone: str, npc: str, kind: str, base: str, access: str, trust: str, tell: str | None
) -> bytes:
    parts = [_KEY_MAGIC, struct.pack("<Q", seed)]
    for field in (culture, zone, npc, kind, base, access, trust, tell or ""):
        encoded = unicodedata.normalize("NFC", field).encode()
        parts += (struct.pack("<I", len(encoded)), encoded)
    return b"".join(parts)


def line_key(
    seed: int,
    culture: str,
    zone: str,
    npc: str,
    kind: str,
    base: str,
    access: str = "public",
    trust: str = "surface",
    tell: str | None = None,
) -> str:
    """Which line this is, as 32 hex digits."""
    return xxhash.xxh3_128_hexdigest(
        key_bytes(
            seed, culture=culture, zone=zone, npc=npc, kind=kind, base=base, access=access, trust=trust, tell=tell
        )
    )


def digest(*values: object) -> str:
    """A stable hash of JSON values: the fingerprint, record ids and every seeded draw rest on it."""
    return xxhash.xxh3_128_hexdigest(json.dumps(values, sort_keys=True, separators=(",", ":")).encode())


def draw(*values: object) -> int:
    """A number under 2**32 that is the same on every machine and Python version."""
    return int(digest(*values)[:8], 16)
