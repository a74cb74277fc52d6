"""Cache the output of the frozen layers for a release's splits, or for a recipe's source."""

from pipeline.stage import run
from studies.release.inputs import cache_file, setting, trees_of
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.lower import LowerLayers


def main(release: str, *parts: str) -> None:
    for part in parts:
        path, language = trees_of(release, part)
        layers = LowerLayers(TunedSettings(**setting("encoder")), language)
        layers.write(cache_file(release, part), read_trees(path))


if __name__ == "__main__":
    run(main)
