"""Measuring the CPU time, elapsed time and peak memory of commands. Linux only."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

# A child's peak memory is never below its parent's, so each command is started by a small process of its own.
# That process is a subreaper: it also collects the descendants that the command does not wait for, such as a
# forkserver and its workers, whose CPU time would otherwise be missed.
_LAUNCHER = """
import contextlib, ctypes, os, resource, subprocess, sys, time
PR_SET_CHILD_SUBREAPER = 36
assert ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0
start_time = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
elapsed_seconds = time.perf_counter() - start_time
with contextlib.suppress(ChildProcessError):
    while True:
        os.wait()
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, elapsed_seconds, usage.ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    #: User and system time, including that of all descendant processes.
    cpu_seconds: float
    elapsed_seconds: float
    #: The peak resident memory of the largest process.
    megabytes: float


class Installation(NamedTuple):
    """The cas-timex that the interpreter `python` imports. -P keeps the working directory out of `sys.path`."""

    python: Path = Path(sys.executable)

    def measure_cli(self, *arguments: object, repeat_count: int = 1) -> Cost:
        return measure_command(self.python, "-P", "-m", "cas_timex", *arguments, repeat_count=repeat_count)

    def measure_tagging(self, path: Path, *options: object, repeat_count: int = 1) -> Cost:
        return self.measure_cli("tag", path, "--format", "jsonl", *options, repeat_count=repeat_count)

    def measure_library(self, measurement: str, path: Path) -> Any:
        """Return the result of one of the measurements of library.py for the JSONL file `path`."""
        script = Path(__file__).with_name("library.py")
        return json.loads(subprocess.check_output([self.python, "-P", script, measurement, path]))


def measure_command(*command: object, stdin: Path | None = None, repeat_count: int = 1) -> Cost:
    """Return the lowest cost of `repeat_count` runs of `command`. Its output is discarded."""
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    data = stdin.read_bytes() if stdin else b""
    return min(Cost(*map(float, subprocess.check_output(launcher, input=data).split())) for _ in range(repeat_count))


def measure_elapsed_seconds(function: Callable[..., object], *arguments: object) -> float:
    start_time = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start_time
