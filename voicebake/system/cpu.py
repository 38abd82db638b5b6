"""The CPU budget: how many threads there are to use, and holding every library to that."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

_POOL_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")


def available_threads() -> int:
    """One thread for each physical core that this process may use. Two on one core only slow a model down."""
    cores = physical_cores()
    return min(cores, cgroup_quota() or cores)


def physical_cores(topology: Path = Path("/sys/devices/system/cpu")) -> int:
    if not hasattr(os, "sched_getaffinity"):
        import psutil

        return psutil.cpu_count(logical=False) or os.cpu_count() or 1
    # psutil counts the machine's cores, not those that this process is pinned to.
    allowed = os.sched_getaffinity(0)
    try:
        return len({(topology / f"cpu{cpu}/topology/thread_siblings_list").read_text() for cpu in allowed})
    except OSError:
        return len(allowed)


def cgroup_quota(root: Path = Path("/sys/fs/cgroup"), membership: Path = Path("/proc/self/cgroup")) -> int | None:
    """Whole CPUs that the tightest cgroup (v1 or v2) above this process allows."""
    folders = {root, root / "cpu"}
    with suppress(OSError):
        for line in membership.read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                own = Path(group.lstrip("/"))
                folders |= {root / ("cpu" if controllers else "") / path for path in (own, *own.parents)}
    quotas = []
    for folder in folders:
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError):
                quota, period = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota > 0:
                    quotas.append(max(1, math.floor(quota / period)))
    return min(quotas, default=None)


def claim(threads: int | None) -> int:
    """Caps the thread pools and returns the cap. Libraries read these as they load, so call it first."""
    threads = min(threads or available_threads(), os.cpu_count() or 1)
    os.environ.update(dict.fromkeys(_POOL_VARIABLES, str(threads)))
    # numpy and the tokenizer only get tiny inputs here.
    os.environ.update(OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    # A thread that spins at a barrier starves its sibling when they have to share a core.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    return threads


def lower_priority(niceness: int = 5) -> None:
    """Threads inherit this, so call it before the model starts any."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(max(0, niceness - os.nice(0)))
