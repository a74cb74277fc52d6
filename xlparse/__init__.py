"""Dependency parsing for a language with a small treebank, helped by one with a large treebank."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlparse.parser.api import Parser


def load(folder: str | Path) -> Parser:
    """Open a model folder, as the `train` stage writes it."""
    from xlparse.parser.api import Parser

    return Parser(Path(folder))
