"""Calibrate the chosen student, and export it into the package."""

from pipeline.stage import run
from studies.release.inputs import FAST_RELEASE, LANGUAGE, WORK, setting, shard_files, treebank
from xlparse import FAST
from xlparse.corpus.treebank import read_trees
from xlparse.parser.folder import load_network
from xlparse.parser.record import Record
from xlparse.training.data import Corpus
from xlparse.training.export import export_model
from xlparse.training.finishing import finish

TAUGHT_SENTENCES = 5000


def main() -> None:
    student = WORK / "students" / setting("fast")
    network = load_network(student, Record.load(student))
    train, dev = (read_trees(treebank(FAST_RELEASE, split)) for split in ("train", "dev"))
    running = [*train, *read_trees(shard_files(FAST_RELEASE, 0)[0])[:TAUGHT_SENTENCES]]
    export_model(FAST, network, finish(network, Corpus(LANGUAGE, dev), running))


if __name__ == "__main__":
    run(main)
