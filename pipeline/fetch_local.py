"""Copy one file or folder of `fetch.paths`, so that it is versioned like a download."""

import shutil
from pathlib import Path

from pipeline.stage import RAW, run
from xlparse.cli.params import params


def main(group: str) -> None:
    path = params(f"fetch.paths.{group}", Path)
    (RAW / group).mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        hidden = shutil.ignore_patterns(".*")
        shutil.copytree(
            path, RAW / group, ignore=hidden, copy_function=shutil.copyfile, dirs_exist_ok=True
        )
    else:
        shutil.copyfile(path, RAW / group / path.name)


if __name__ == "__main__":
    run(main)
