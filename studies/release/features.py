"""Cache the output of the frozen layers, of the whole transformer or of a release's narrowed one."""

from pipeline.stage import run
from studies.release.inputs import cache_file, encoder_settings, trees_of
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.lower import LowerLayers


def main(release: str, encoder: str, *parts: str) -> None:
    for part in parts:
        path, language = trees_of(release, part)
        layers = LowerLayers(TunedSettings(**encoder_settings(release, encoder)), language)
        layers.write(cache_file(release, encoder, part), read_trees(path))


if __name__ == "__main__":
    run(main)
