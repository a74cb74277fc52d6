"""The encoder's context-free vector for every word that the slides' parser will read."""

import numpy as np

from pipeline.stage import run
from studies.codemix.inputs import WORK, setting, source_trees, test_trees, translations
from xlparse.alignment.vectors import Vectors
from xlparse.corpus.spelling import nfc
from xlparse.encoder.transformer import Encoder

CHUNK_WORDS = 100


def main() -> None:
    sentences = [tree.forms for split in ("train", "dev") for tree in source_trees("en", split)]
    for language in setting("languages"):
        sentences += translations(language) + [tree.forms for tree in test_trees(language)]
    words = sorted({word for forms in sentences for word in forms})
    chunks = [[*map(nfc, words[n : n + CHUNK_WORDS])] for n in range(0, len(words), CHUNK_WORDS)]
    features = Encoder(setting("encoder.name"), 1, depth=0).encode(chunks)
    Vectors(words, np.concatenate(features, dtype=np.float32)[:, 0], 0).save(WORK / "vectors.npz")


if __name__ == "__main__":
    run(main)
