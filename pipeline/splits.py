"""Trees with their cached features, for the stages that run the network."""

from pathlib import Path

from pipeline.stage import language
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.cache import read_cache
from xlparse.training.data import Corpus


def split_files(side: str, split: str) -> tuple[Path, Path]:
    return Path(f"data/treebank/{side}/{split}.conllu"), Path(f"data/features/{side}/{split}.npy")


def load_split(side: str, split: str) -> Corpus:
    trees, cache = split_files(side, split)
    sentences = read_trees(trees, partial=True)
    return Corpus(language(side), sentences, read_cache(cache, sentences))
