"""The training trees of each variant."""

import numpy as np

from studies.codemix.inputs import WORK, setting, source_trees, translations
from xlparse.corpus.spelling import normalise
from xlparse.corpus.treebank import FORM, Sentence
from xlparse.projection.mixing import MixSettings, mix, project


def variant_trees(source: str, target: str, variant: str) -> list[Sentence]:
    """`src`, `partial`, or one of `mixes`."""
    trees = source_trees(source)
    if variant == "src":
        return trees
    for row in (row for tree in trees for row in tree.words):
        row[FORM] = normalise(row[FORM], source)  # the result is read as the target language
    stored = np.load(WORK / f"links/{source}-{target}.npz")
    rows = zip(trees, translations(target), stored.values(), strict=True)
    triples = [(tree, words, chances) for tree, words, chances in rows if len(chances)]
    if variant == "partial":
        return [project(*triple, target) for triple in triples]
    settings = MixSettings(**setting(f"mixes.{variant}"))
    return [mix(*triple, target, settings) for triple in triples]
