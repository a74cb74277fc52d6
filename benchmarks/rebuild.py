"""A cold `dvc repro` in a new project, and one with nothing changed.

Set XLPARSE_MIRROR, and have the encoder downloaded, so that downloads are not timed.
"""

import sys
from pathlib import Path

from benchmarks.results import measure, record
from xlparse.cli.project import create_project


def main(folder: str) -> None:
    create_project(Path(folder), "default")
    command = [sys.executable, "-m", "dvc", "repro"]
    seconds, memory = measure(command, Path(folder))
    unchanged, _ = measure(command, Path(folder))
    record(
        "rebuild",
        {"cold_seconds": seconds, "peak_megabytes": memory, "unchanged_seconds": unchanged},
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
