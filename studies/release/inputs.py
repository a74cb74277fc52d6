"""The study's parameters, and where its files are."""

from pathlib import Path
from typing import Any

import numpy as np

from xlparse.cli.params import read_params
from xlparse.corpus.treebank import Sentence, read_trees
from xlparse.training.data import Lessons

STUDY, WORK, MODELS = Path("studies/release"), Path("data/release"), Path("models")
LANGUAGE, FAST_RELEASE = "vi", "r2_12"
CHINESE = Path("data/treebank/source/train.conllu")


def setting(key: str) -> Any:
    return read_params(key, STUDY / "params.yaml")


def treebank(release: str, split: str) -> Path:
    return Path(f"data/raw/vtb_{release.removeprefix('r')}/vi_vtb-ud-{split}.conllu")


def shard_files(shard: object) -> tuple[Path, Path]:
    """The teacher's trees and probabilities for one part of the text."""
    return WORK / f"taught/{shard}.conllu", WORK / f"taught/{shard}.npz"


def read_shards(shards: list[int]) -> tuple[list[Sentence], Lessons]:
    files = [shard_files(shard) for shard in shards]
    stored = [np.load(lessons) for _, lessons in files]
    choices, chances = (np.concatenate([s[key] for s in stored]) for key in ("choices", "chances"))
    lessons = Lessons(choices, chances, stored[0]["tags"].tolist(), stored[0]["labels"].tolist())
    return [tree for trees, _ in files for tree in read_trees(trees)], lessons
