"""Running Git and DVC."""

import os
import subprocess
import sys
from pathlib import Path

from xlparse.errors import InputError


def _run(name: str, command: list[str], folder: Path | None) -> str:
    environment = os.environ | {"DVC_NO_ANALYTICS": "1"}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise InputError(f"{name}: {' '.join(done.stderr.split())}")
    return done.stdout


def git(*arguments: str, folder: Path | None = None) -> str:
    return _run("git", ["git", *arguments], folder)


def dvc(*arguments: str, folder: Path | None = None) -> str:
    return _run("dvc", [sys.executable, "-m", "dvc", *arguments], folder)
