"""Make a model of the chosen recipe's network: calibrate it in the precision that users get."""

import shutil

from pipeline.stage import run
from studies.release.inputs import LANGUAGE, MODELS, WORK, setting, treebank
from xlparse.corpus.treebank import read_trees
from xlparse.parser.folder import load_network
from xlparse.parser.record import Record
from xlparse.training.data import Corpus
from xlparse.training.finishing import finish


def main(release: str, seed: str, model: str = "best") -> None:
    recipe = setting("best")[release] if model == "best" else model
    tuned = WORK / f"tuned/{release}-{recipe}-{seed}"
    train, dev = (read_trees(treebank(release, split)) for split in ("train", "dev"))
    network = load_network(tuned, Record.load(tuned))
    record = finish(network, Corpus(LANGUAGE, dev), train, setting("likely_heads"))
    record.save(shutil.copytree(tuned, MODELS / f"{model}-{release}-{seed}", dirs_exist_ok=True))


if __name__ == "__main__":
    run(main)
