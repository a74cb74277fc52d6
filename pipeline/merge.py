"""Word lists and extracted pairs into the noisy dictionary."""

from pathlib import Path

from pipeline.stage import run
from xlparse.cli.params import params, read_params
from xlparse.dictionary.entries import Languages, read_dictionary, write_dictionary
from xlparse.dictionary.merging import count_origins, merge
from xlparse.files import read_json, write_json

PAIRS = Path("data/pairs")


def main() -> None:
    paths = [
        PAIRS / "wikimedia.tsv",
        *(PAIRS / f"lists/{name}.tsv" for name in read_params("word_lists")),
    ]
    noisy, dropped = merge(map(read_dictionary, paths), params("languages", Languages))
    write_dictionary(Path("dictionaries/noisy.tsv"), noisy)
    write_json(
        Path("metrics/dictionary.json"),
        {
            "pairs": len(noisy),
            "origins": count_origins(noisy),
            "dropped": dict(sorted(dropped.items())),
            "dropped_from_dumps": read_json(PAIRS / "wikimedia.json")["dropped"],
        },
    )


if __name__ == "__main__":
    run(main)
