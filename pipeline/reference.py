"""The pairs that held-out words are drawn from, whichever dictionary is scored."""

from pathlib import Path

from pipeline.stage import run
from xlparse.cli.params import params
from xlparse.dictionary.entries import read_dictionary, write_dictionary


def main() -> None:
    origin, noisy = (
        params("procrustes.reference", str),
        read_dictionary(Path("dictionaries/noisy.tsv")),
    )
    reference = {pair: {origin} for pair, origins in noisy.items() if origin in origins}
    write_dictionary(Path("dictionaries/reference.tsv"), reference)


if __name__ == "__main__":
    run(main)
