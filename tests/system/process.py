"""What a running server holds, as the kernel counts it."""

import os
import pathlib
import re

MIB = 1 << 20


def memory(server, field):
    """A line of /proc/PID/status, such as VmRSS, in bytes."""
    status = pathlib.Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+) kB", status)[1]) * 1024


def descriptors(server):
    return len(os.listdir(f"/proc/{server.process.pid}/fd"))
