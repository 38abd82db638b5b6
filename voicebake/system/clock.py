"""Timestamps as they are stored."""

from datetime import UTC, datetime


def now(timespec: str = "seconds") -> str:
    return datetime.now(UTC).isoformat(timespec=timespec).replace("+00:00", "Z")
