"""Aligned vectors for the target's training words and its most frequent others."""

from pathlib import Path

import numpy as np
from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from pipeline.spaces import load_vectors
from pipeline.stage import run
from pipeline.words import training_words
from xlparse.alignment.neighbours import aligned_vectors
from xlparse.alignment.vectors import Matrix, Vectors
from xlparse.cli.params import params
from xlparse.settings import Settings


class Neighbours(Settings):
    count: PositiveInt
    temperature: PositiveFloat
    frequent: NonNegativeInt


def write_aligned(rotation: Matrix, output: Path) -> None:
    if not rotation.size:
        Vectors.empty().save(output)
        return
    settings = params("neighbours", Neighbours)
    target, source = load_vectors()
    words = training_words("target") | set(target.words[: min(settings.frequent, target.ranked)])
    anchors = training_words("source")
    aligned_vectors(
        words, anchors, rotation, target, source, settings.count, settings.temperature
    ).save(output)


def main() -> None:
    write_aligned(np.load("data/map.npy"), Path("data/aligned.npz"))


if __name__ == "__main__":
    run(main)
