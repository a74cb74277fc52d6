"""Train the small network on the teacher's trees and the treebank, by one recipe."""

import numpy as np

from pipeline.stage import run
from studies.release.fitting import fit
from studies.release.inputs import (
    FAST_RELEASE,
    LANGUAGE,
    WORK,
    read_shards,
    setting,
    shard_files,
    treebank,
)
from studies.runs import combine
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.splitter import Splitter
from xlparse.parser.folder import describe, save_model
from xlparse.training.data import Corpus, TrainingData


def main(recipe: str) -> None:
    changes = setting(f"students.{recipe}")
    shards, pieces = changes.pop("shards", setting("shards")), WORK / "pieces"
    splits = [treebank(FAST_RELEASE, split) for split in ("train", "dev")]
    target, dev = (Corpus(LANGUAGE, read_trees(path)) for path in splits)
    taught, lessons = read_shards(FAST_RELEASE, shards)
    data = TrainingData(
        Corpus(LANGUAGE, taught, lessons=lessons),
        target,
        dev,
        [],
        np.zeros((0, 0), np.float32),
        Splitter.load(pieces, LANGUAGE).tokenizer,
        np.load(pieces / "vectors.npy"),
    )
    files = [*splits, *sorted(pieces.iterdir())]
    files += [path for shard in shards for path in shard_files(FAST_RELEASE, shard)]
    network = fit(f"student-{recipe}", data, combine(setting("student"), changes), files)
    save_model(WORK / "students" / recipe, network, describe(network))


if __name__ == "__main__":
    run(main)
