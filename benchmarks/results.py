"""Where benchmarks leave their figures."""

import os
import subprocess
import time
from pathlib import Path

from xlparse.files import read_json, write_json

SPEED = Path("metrics/speed.json")


def record(job: str, figures: dict[str, float]) -> None:
    rounded = {name: round(value, 2) for name, value in figures.items()} | {"cores": os.cpu_count()}
    write_json(SPEED, (read_json(SPEED) if SPEED.exists() else {}) | {job: rounded})
    print(job, rounded)


def measure(command: list[str], folder: Path | None = None) -> tuple[float, float]:
    """Seconds, and the peak memory of the largest process in MB (Linux)."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024
