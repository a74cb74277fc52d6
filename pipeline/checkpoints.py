"""Where an unfinished training run is kept."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path


def checkpoint_path(settings: str, data: Iterable[Path]) -> Path:
    """Named by the settings, the data and the library code in use, so a stale one is never found."""
    code = [
        Path(m.__file__ or "")
        for name, m in sorted(sys.modules.items())
        if name.startswith("xlparse.")
    ]
    digest = hashlib.sha256(settings.encode())
    for path in [*data, *code]:
        with path.open("rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return Path(f".partial/checkpoints/{digest.hexdigest()[:20]}.pt")
