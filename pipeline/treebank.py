"""Check one language's trees, and write each split as one file in NFC."""

from pathlib import Path

from pydantic import Field

from pipeline.stage import find_files, run
from xlparse.cli.params import params
from xlparse.corpus.spelling import nfc
from xlparse.corpus.treebank import read_trees
from xlparse.errors import InputError
from xlparse.files import write_text
from xlparse.settings import Settings


class Source(Settings):
    input: str
    train: list[str] = Field(min_length=1)


class Target(Source):
    dev: list[str] = Field(min_length=1)
    test: list[str] = Field(min_length=1)


def main(side: str) -> None:
    splits = params(f"treebank.{side}", Target if side == "target" else Source).model_dump()
    group = splits.pop("input")
    used: dict[Path, str] = {}
    for split, patterns in splits.items():
        paths = find_files(group, patterns)
        for path in paths:
            if used.setdefault(path, split) != split:
                raise InputError(f"params.yaml: {path.name} is in both {used[path]} and {split}")
        trees = (nfc(tree.to_conllu()) for path in paths for tree in read_trees(path))
        write_text(Path(f"data/treebank/{side}/{split}.conllu"), trees)


if __name__ == "__main__":
    run(main)
