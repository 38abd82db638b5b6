"""How much memory this process could still take."""

from contextlib import suppress
from pathlib import Path

import psutil

# The limit, and the statistic that counts memory which cannot be reclaimed, under cgroup v2 and v1.
_CGROUP_FILES = (("memory.max", "memory.stat", "anon"), ("memory/memory.limit_in_bytes", "memory/memory.stat", "rss"))


def available_bytes(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    room = [psutil.virtual_memory().available]
    for limit, statistics, name in _CGROUP_FILES:
        with suppress(OSError, ValueError, KeyError):
            used = dict(line.split() for line in (cgroup / statistics).read_text().splitlines())[name]
            room.append(int((cgroup / limit).read_text()) - int(used))
    return min(room)
