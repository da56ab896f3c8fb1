"""Measure the memory that this machine and this process allow, and the CPU time used so far.

The table reader and the run's plan check their needs against the memory before they start. The CPU
time goes, through `reuse.py`, into the time that a trial reports.
"""

import math
import os
import time
from contextlib import suppress
from pathlib import Path

import psutil

_CGROUPS = Path("/sys/fs/cgroup")
_OWN_CGROUPS = Path("/proc/self/cgroup")


def _read_cgroup_limits() -> list[int]:
    """Return the memory limits in bytes of this process's Linux control groups and their parents.

    A container's limit is at the root, and that of a batch job or a service is further down. Both
    versions of cgroups are read. The list is empty if there is no limit to read.
    """
    own = [""]
    with suppress(OSError):
        own += [line.split(":", 2)[-1].strip("/") for line in _OWN_CGROUPS.read_text().splitlines()]
    limits = []
    for group in {each for path in map(Path, own) for each in (path, *path.parents)}:
        for file in (group / "memory.max", "memory" / group / "memory.limit_in_bytes"):
            with suppress(OSError, ValueError):
                limits.append(int((_CGROUPS / file).read_text()))
    return limits


def machine_bytes() -> float:
    """Return the memory that all processes together may use: the RAM, or a lower cgroup limit."""
    return float(min([psutil.virtual_memory().total, *_read_cgroup_limits()]))


def process_bytes_left() -> float:
    """Return the bytes that a process like this one may still allocate under its own limits.

    Those are caps such as ``ulimit -v``. The result is infinite if there is none.
    """
    process, room = psutil.Process(), math.inf
    if hasattr(process, "rlimit"):
        used = process.memory_info()
        for kind, taken in ((psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data)):
            if (cap := process.rlimit(kind)[0]) != psutil.RLIM_INFINITY:
                room = min(room, max(cap - taken, 0))
    return room


def _may_have_children() -> bool:
    """Return False if this process surely has no child processes.

    This check is quick, whereas listing the children takes longer than a small fit.
    """
    try:
        if hasattr(os, "waitid"):
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def cpu_seconds() -> float:
    """Return the CPU time of this process and of its descendants, whether living or ended."""
    own = os.times()
    seconds = time.process_time() + own.children_user + own.children_system
    for child in psutil.Process().children(recursive=True) if _may_have_children() else ():
        with suppress(psutil.Error):
            used = child.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds
