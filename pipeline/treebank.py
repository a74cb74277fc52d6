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
    if side == "extra" and group == "none":
        Path("data/treebank/extra").mkdir(parents=True, exist_ok=True)
        return
    used: dict[Path, str] = {}
    for split, patterns in splits.items():
        paths = find_files(group, patterns)
        for path in paths:
            if used.setdefault(path, split) != split:
                raise InputError(f"params.yaml: {path.name} is in both {used[path]} and {split}")
        trees = (tree for path in paths for tree in read_trees(path, partial=split == "train"))
        write_text(
            Path(f"data/treebank/{side}/{split}.conllu"), (nfc(t.to_conllu()) for t in trees)
        )


if __name__ == "__main__":
    run(main)
