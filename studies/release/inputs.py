"""The study's parameters, and where its files are."""

from pathlib import Path
from typing import Any

import numpy as np

from xlparse.cli.params import read_params
from xlparse.corpus.treebank import Sentence, read_trees
from xlparse.streams import read_lines
from xlparse.training.data import Lessons

STUDY, WORK, MODELS = Path("studies/release"), Path("data/release"), Path("models")
LANGUAGE, FAST_RELEASE = "vi", "r2_12"
CHINESE = Path("data/treebank/source/train.conllu")


def setting(key: str) -> Any:
    return read_params(key, STUDY / "params.yaml")


def treebank(release: str, split: str) -> Path:
    return Path(f"data/raw/vtb_{release.removeprefix('r')}/vi_vtb-ud-{split}.conllu")


def trees_of(release: str, part: str) -> tuple[Path, str]:
    """The file and the language of a split, or of a recipe's `source`."""
    sources = {"chinese": (CHINESE, "zh"), "taught": (shard_files(release, 0)[0], LANGUAGE)}
    return sources.get(part, (treebank(release, part), LANGUAGE))


def cache_file(release: str, part: str) -> Path:
    return WORK / f"features/{release}-{part}.npy"


def read_text(release: str, shard: object) -> list[list[str]]:
    return [line.split() for _, line in read_lines(WORK / f"text/{release}/{shard}.txt")]


def shard_files(release: str, shard: object) -> tuple[Path, Path]:
    """The teacher's trees and probabilities for one part of the text."""
    return WORK / f"taught/{release}/{shard}.conllu", WORK / f"taught/{release}/{shard}.npz"


def read_shards(release: str, shards: list[int]) -> tuple[list[Sentence], Lessons]:
    files = [shard_files(release, shard) for shard in shards]
    stored = [np.load(lessons) for _, lessons in files]
    choices, chances = (np.concatenate([s[key] for s in stored]) for key in ("choices", "chances"))
    lessons = Lessons(choices, chances, stored[0]["tags"].tolist(), stored[0]["labels"].tolist())
    return [tree for trees, _ in files for tree in read_trees(trees)], lessons
