"""How much of the machine a long run may use."""

import os


def usable_cores() -> int:
    """Those that this process is allowed, where the system says, and otherwise all."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(allowed) or os.cpu_count() or 1
