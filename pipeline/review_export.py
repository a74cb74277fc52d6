"""The queue of pairs that are most worth a proofreader's time."""

from pathlib import Path

from pydantic import PositiveInt

from pipeline.spaces import load_vectors
from pipeline.stage import Files, run
from xlparse.cli.params import params
from xlparse.corpus.treebank import read_trees
from xlparse.dictionary.entries import Languages, read_dictionary
from xlparse.dictionary.queue import COLUMNS, Readings, rank_pairs, read_readings
from xlparse.dictionary.trust import Trust
from xlparse.settings import Settings
from xlparse.tables import write_table


class Review(Settings):
    queue: PositiveInt
    readings: Files


def main() -> None:
    settings, languages = params("review", Review), params("languages", Languages)
    noisy = read_dictionary(Path("dictionaries/noisy.tsv"))
    readings: Readings = {}
    for path in settings.readings.paths():
        readings |= read_readings(path, languages)
    rows = rank_pairs(
        noisy,
        params("dictionary.trust", Trust).filter(noisy),
        read_trees(Path("data/treebank/target/train.conllu"), partial=True),
        languages.target,
        load_vectors(),
        readings,
        settings.queue,
    )
    write_table(Path("dictionaries/queue.tsv"), COLUMNS, rows)


if __name__ == "__main__":
    run(main)
