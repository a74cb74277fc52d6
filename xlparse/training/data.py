"""What a parser is trained on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from xlparse.corpus.treebank import Sentence


@dataclass(frozen=True)
class Lessons:
    """A teacher's likeliest tags, heads and labels for every word of a corpus."""

    choices: NDArray[np.int16]  # [words, 3, alternatives]
    chances: NDArray[np.uint8]  # the same shape, in 255ths
    tags: list[str]
    labels: list[str]


@dataclass(frozen=True)
class Corpus:
    language: str
    sentences: Sequence[Sentence]
    features: Sequence[NDArray[Any]] = ()
    """For each sentence, the cached output of the encoder's frozen layers, if it has any."""
    lessons: Lessons | None = None


def joined(corpora: Sequence[Corpus]) -> Corpus:
    """One corpus, in the language of the first."""
    sentences = [sentence for corpus in corpora for sentence in corpus.sentences]
    return Corpus(corpora[0].language, sentences, [f for c in corpora for f in c.features])


@dataclass(frozen=True)
class TrainingData:
    source: Corpus
    """Another language's trees, or a teacher's trees of the target language."""
    target: Corpus
    dev: Corpus
    aligned_words: list[str]
    aligned_vectors: NDArray[np.float32]
    tokenizer: Tokenizer | None = None
    """For a network with an encoder of its own."""
    piece_vectors: NDArray[np.floating] | None = None
    """What a recurrent encoder's embeddings start from."""
