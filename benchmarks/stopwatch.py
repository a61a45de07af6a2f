"""Runs a command, and writes what it took to a file: python -I -S stopwatch.py FILE COMMAND...

It is a small process of its own because a child's peak memory begins at that of its parent.
"""

import os
import sys
import time

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    seconds = time.perf_counter() - started
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    with open(report, "w") as file:  # noqa: PTH123
        print(seconds, usage.ru_utime + usage.ru_stime, peak_bytes, file=file)
    sys.exit(os.waitstatus_to_exitcode(status))
