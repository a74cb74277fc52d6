"""The map from target to source vectors, and its precision on held-out words."""

from pathlib import Path

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from pipeline.spaces import load_vectors
from pipeline.stage import run
from xlparse.alignment.procrustes import Translator, fit_map, hold_out, usable_pairs
from xlparse.alignment.vectors import Matrix
from xlparse.cli.params import params
from xlparse.dictionary.entries import read_dictionary
from xlparse.files import write_json
from xlparse.settings import Settings


class Procrustes(Settings):
    reference: str
    """The origin that held-out words and their translations are drawn from."""
    held_out: NonNegativeInt
    frequent: PositiveInt


def align(variant: str) -> tuple[Matrix, dict[str, object]]:
    """No map sees a test word. Dev words are scored by a second map that lacks them too."""
    settings, (target, source) = params("procrustes", Procrustes), load_vectors()
    dictionary = read_dictionary(Path(f"dictionaries/{variant}.tsv"))
    if not dictionary:
        return np.zeros((0, 0), np.float32), {"pairs": 0, "p_at_1": 0, "p_at_10": 0, "coverage": 0}
    reference = read_dictionary(Path("dictionaries/reference.tsv"))
    test, dev = (
        hold_out(reference, target, source, settings.held_out, settings.frequent, half)
        for half in (0, 1)
    )
    pairs = [pair for pair in dictionary if pair[0] not in test.translations]
    rotation = fit_map(pairs, target, source)
    metrics: dict[str, object] = {
        "pairs": len(dictionary),
        "pairs_used": len(usable_pairs(pairs, target, source)),
        "held_out": len(test.translations),
        "coverage": test.coverage,
        **Translator(rotation, target, source).precision(test.translations),
    }
    if without_dev := usable_pairs(
        (p for p in pairs if p[0] not in dev.translations), target, source
    ):
        metrics["dev"] = Translator(fit_map(without_dev, target, source), target, source).precision(
            dev.translations
        )
    return rotation, metrics


def main() -> None:
    rotation, metrics = align(params("dictionary.variant", str))
    np.save("data/map.npy", rotation)
    write_json(Path("metrics/alignment.json"), metrics)


if __name__ == "__main__":
    run(main)
