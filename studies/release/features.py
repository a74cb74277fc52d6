"""Cache the output of the frozen layers for one group of trees."""

from pipeline.stage import run
from studies.release.inputs import CHINESE, LANGUAGE, WORK, setting, shard_files, treebank
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.lower import LowerLayers


def main(group: str) -> None:
    files = {"chinese": {"train": CHINESE}, "taught": {"train": shard_files(0)[0]}}.get(group)
    layers = LowerLayers(
        TunedSettings(**setting("encoder")), "zh" if group == "chinese" else LANGUAGE
    )
    for split, path in (files or {s: treebank(group, s) for s in ("train", "dev")}).items():
        layers.write(WORK / f"features/{group}/{split}.npy", read_trees(path))


if __name__ == "__main__":
    run(main)
