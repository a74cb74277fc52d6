"""Both languages' word vectors, for the stages that compare them."""

from pathlib import Path

from xlparse.alignment.vectors import Vectors


def load_vectors() -> tuple[Vectors, Vectors]:
    """Target, source."""
    folder = Path("data/vectors")
    return Vectors.load(folder / "target.npz"), Vectors.load(folder / "source.npz")
