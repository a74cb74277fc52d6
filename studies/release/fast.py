"""Distil the teacher's trees into the small model: as a trial, or for the package."""

import numpy as np

from pipeline.stage import run
from studies.release.fitting import combine, fit
from studies.release.inputs import (
    FAST_RELEASE,
    LANGUAGE,
    WORK,
    read_shards,
    setting,
    shard_files,
    treebank,
)
from xlparse import FAST
from xlparse.corpus.treebank import read_trees
from xlparse.encoder.splitter import Splitter
from xlparse.training.data import Corpus, TrainingData
from xlparse.training.export import export_model
from xlparse.training.finishing import finish

RUNNING_SENTENCES = 5000


def main(trial: str = "") -> None:
    changes = setting(f"fast_trials.{trial}") if trial else {}
    shards, pieces = changes.pop("shards", setting("shards")), WORK / "pieces"
    splits = [treebank(FAST_RELEASE, split) for split in ("train", "dev")]
    target, dev = (Corpus(LANGUAGE, read_trees(path)) for path in splits)
    taught, lessons = read_shards(shards)
    data = TrainingData(
        Corpus(LANGUAGE, taught, lessons=lessons),
        target,
        dev,
        [],
        np.zeros((0, 0), np.float32),
        Splitter.load(pieces, LANGUAGE).tokenizer,
        np.load(pieces / "vectors.npy"),
    )
    files = [*splits, *sorted(pieces.iterdir()), *(path for n in shards for path in shard_files(n))]
    network = fit(
        f"fast-{trial}" if trial else "fast", data, combine(setting("fast"), changes), files
    )
    if not trial:
        running = [*target.sentences, *taught[:: 1 + len(taught) // RUNNING_SENTENCES]]
        export_model(FAST, network, finish(network, dev, running))


if __name__ == "__main__":
    run(main)
