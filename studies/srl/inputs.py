"""The study's parameters and corpora."""

from functools import cache
from pathlib import Path
from typing import Any

from xlparse.cli.params import read_params
from xlparse.files import read_json
from xlparse.srl.banks import read_bank
from xlparse.srl.propositions import Labelled

STUDY, WORK = Path("studies/srl"), Path("data/srl")
RAW = WORK / "raw"


@cache
def setting(key: str) -> Any:
    return read_params(key, STUDY / "params.yaml")


@cache
def _known(language: str) -> list[Labelled]:
    if language == "en":
        paths = [RAW / "banks" / name for name in setting("source")]
        return [labelled for path in paths for labelled in read_bank(path).annotated]
    return read_bank(RAW / f"banks/{language}-small.conllu").annotated[: setting("small_sentences")]


def bank(language: str, split: str) -> list[Labelled]:
    """`train` and `dev` divide a language's training files. No sentence of `test` is in them."""
    if split == "test":
        words = RAW / "banks/vi-words.conllu" if language == "vi" else None
        return read_bank(RAW / f"banks/{language}-test.conllu", words).annotated
    every = setting("hold_out_every")
    return [s for n, s in enumerate(_known(language)) if (n % every == 0) == (split == "dev")]


def to_translate() -> list[Labelled]:
    return [labelled for labelled in bank("en", "train") if labelled.propositions]


def translations(language: str) -> list[list[str]]:
    """The words for each of `to_translate`. A translator may give none."""
    return list(read_json(WORK / f"translations/{language}.json"))
