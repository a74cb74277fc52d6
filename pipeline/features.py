"""Cache the encoder's output for one language's trees."""

from pathlib import Path

from pydantic import PositiveInt

from pipeline.stage import language, run
from xlparse.cli.params import params
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.cache import write_cache
from xlparse.encoder.transformer import Encoder
from xlparse.settings import Settings


class Features(Settings):
    encoder: str
    layers: PositiveInt


def main(side: str) -> None:
    settings, output = params("features", Features), Path(f"data/features/{side}")
    encoder = Encoder(settings.encoder, settings.layers)
    for path in sorted(Path(f"data/treebank/{side}").glob("*.conllu")):
        write_cache(output / f"{path.stem}.npy", encoder, read_trees(path), language(side))
    if side == "target":
        encoder.save(output / "encoder")


if __name__ == "__main__":
    run(main)
