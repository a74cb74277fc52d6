"""Features on disk: one float16 array [words, layers, width] per treebank file."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from xlparse.corpus.spelling import normalise
from xlparse.corpus.treebank import Sentence
from xlparse.errors import InputError
from xlparse.files import replacing

Features = NDArray[np.float16]
CHUNK_SENTENCES = 512


class WordEncoder(Protocol):
    layers: int
    width: int

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[Features]: ...


def compute_features(
    encoder: WordEncoder, sentences: Sequence[Sentence], language: str
) -> list[Features]:
    return encoder.encode([[normalise(form, language) for form in s.forms] for s in sentences])


def write_rows(path: Path, shape: tuple[int, ...], parts: Iterable[Features]) -> None:
    with replacing(path) as scratch, scratch.open("wb") as stream:
        header = {"descr": "<f2", "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(stream, header)
        stream.writelines(part.tobytes() for part in parts)


def read_rows(path: Path, counts: Sequence[int]) -> list[Features]:
    """Map the file, and return a view per sentence."""
    features = np.asarray(np.load(path, mmap_mode="r"))
    ends = np.cumsum(counts)
    if ends[-1] != len(features):
        raise InputError(f"{path}: holds {len(features)} rows, but its treebank has {ends[-1]}")
    return np.split(features, ends[:-1])


def in_chunks(sentences: Sequence[Sentence], name: str) -> Iterator[Sequence[Sentence]]:
    for start in tqdm(range(0, len(sentences), CHUNK_SENTENCES), desc=name, disable=None):
        yield sentences[start : start + CHUNK_SENTENCES]


def write_cache(
    path: Path, encoder: WordEncoder, sentences: Sequence[Sentence], language: str
) -> None:
    shape = (sum(map(len, sentences)), encoder.layers, encoder.width)
    chunks = in_chunks(sentences, path.stem)
    write_rows(path, shape, (f for c in chunks for f in compute_features(encoder, c, language)))


def read_cache(path: Path, sentences: Sequence[Sentence]) -> list[Features]:
    return read_rows(path, [len(sentence) for sentence in sentences])
