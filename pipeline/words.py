"""The words of the training trees, for the stages that align vectors."""

from pathlib import Path

from pipeline.stage import language
from xlparse.corpus.spelling import word_key
from xlparse.corpus.treebank import read_trees


def training_words(side: str) -> set[str]:
    code = language(side)
    trees = read_trees(Path(f"data/treebank/{side}/train.conllu"), partial=True)
    return {word_key(form, code) for tree in trees for form in tree.forms}
