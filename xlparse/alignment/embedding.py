"""Training fastText on raw text."""

import json
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import Literal

from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from xlparse.corpus.scripts import split_text
from xlparse.corpus.spelling import word_key
from xlparse.errors import InputError
from xlparse.files import read_lines
from xlparse.settings import Settings


class FastTextSettings(Settings):
    """fastText's own options, under their own names."""

    model: Literal["skipgram", "cbow"] = "skipgram"
    dim: PositiveInt = 100
    epoch: PositiveInt = 5
    lr: PositiveFloat = 0.05
    ws: PositiveInt = 5
    neg: PositiveInt = 5
    t: PositiveFloat = 1e-4
    minCount: PositiveInt = 5
    minn: NonNegativeInt = 0
    maxn: NonNegativeInt = 0
    bucket: PositiveInt = 100_000


def read_paragraphs(path: Path) -> Iterator[str]:
    """The lines of plain text, or of the `text` fields of wikiextractor's JSON lines."""
    for number, line in read_lines(path):
        if line.startswith('{"'):
            try:
                yield from json.loads(line)["text"].splitlines()
            except (ValueError, KeyError, AttributeError):
                raise InputError(f'{path}:{number}: expected JSON with a "text" field') from None
        else:
            yield line


def write_tokens(path: Path, texts: Iterable[Path], language: str, lexicon: Container[str]) -> None:
    """Write the texts as fastText reads them: words without punctuation, syllables joined by `_`."""
    with path.open("w", encoding="utf-8") as stream:
        for paragraph in (paragraph for text in texts for paragraph in read_paragraphs(text)):
            words = split_text(word_key(paragraph, language), language, lexicon)
            if line := " ".join(word.replace(" ", "_") for word in words if word[0].isalnum()):
                stream.write(line + "\n")


def train_fasttext(tokens: Path, model: Path, settings: FastTextSettings) -> None:
    """One thread, because only then does the same seed give the same vectors."""
    import fasttext

    try:
        trained = fasttext.train_unsupervised(
            str(tokens), thread=1, verbose=0, **settings.model_dump()
        )
    except ValueError:
        raise InputError(
            f"no word of the text occurs minCount = {settings.minCount} times"
        ) from None
    trained.save_model(str(model))
