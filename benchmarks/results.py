"""Where benchmarks leave their figures."""

import os
import subprocess
import sys
from pathlib import Path

from xlparse.files import read_json, write_json

SPEED = Path("metrics/speed.json")
# A child's peak memory starts at its parent's, so a small process starts the command.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def record(job: str, figures: dict[str, float]) -> None:
    rounded = {name: round(value, 2) for name, value in figures.items()} | {"cores": os.cpu_count()}
    write_json(SPEED, (read_json(SPEED) if SPEED.exists() else {}) | {job: rounded})
    print(job, rounded)


def measure(command: list[str], folder: Path | None = None) -> tuple[float, float]:
    """Seconds, and the peak memory of the largest process in MB (Linux)."""
    report = subprocess.check_output([sys.executable, "-c", LAUNCHER, *command], cwd=folder)
    seconds, kilobytes = map(float, report.split())
    return seconds, kilobytes / 1024
