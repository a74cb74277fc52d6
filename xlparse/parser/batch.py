"""Sentences as numbers, and padded batches of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from xlparse.corpus.spelling import normalise, word_key
from xlparse.corpus.treebank import Sentence
from xlparse.encoder.cache import Features
from xlparse.parser.config import PADDING, UNKNOWN, Vocabulary

MAX_CHARACTERS = 12


@dataclass(frozen=True)
class Example:
    features: Features
    words: list[int]
    aligned: list[int]
    spellings: list[tuple[int, ...]]

    def __len__(self) -> int:
        return len(self.words)


def make_example(
    vocabulary: Vocabulary,
    sentence: Sentence,
    features: Features,
    language: str,
    aligned: bool = True,
) -> Example:
    """Reads the forms only. Source-language words have no aligned vector."""
    keys = [word_key(form, language) for form in sentence.forms]
    spellings = [normalise(form, language)[:MAX_CHARACTERS] for form in sentence.forms]
    characters = vocabulary.character_ids
    return Example(
        features,
        [vocabulary.word_ids.get(key, UNKNOWN) for key in keys],
        [vocabulary.aligned_ids.get(key, 0) if aligned else 0 for key in keys],
        [tuple(characters.get(character, UNKNOWN) for character in word) for word in spellings],
    )


@dataclass(frozen=True)
class Corpus:
    language: str
    sentences: Sequence[Sentence]
    features: Sequence[Features]

    def examples(self, vocabulary: Vocabulary, aligned: bool = True) -> list[Example]:
        pairs = zip(self.sentences, self.features, strict=True)
        return [make_example(vocabulary, *pair, self.language, aligned) for pair in pairs]


def pad(rows: Sequence[Sequence[int]], filler: int, device: torch.device) -> Tensor:
    padded = np.full((len(rows), max(map(len, rows))), filler)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return torch.from_numpy(padded).to(device)


@dataclass(frozen=True)
class Batch:
    """B sentences of up to T words; N words in all, in U different spellings."""

    mask: Tensor  # [B, T]
    features: Tensor  # [N, layers, width]
    words: Tensor  # [N]
    aligned: Tensor  # [N]
    spelling: Tensor  # [N], rows of `characters`
    characters: Tensor  # [U, C]

    @classmethod
    def collate(cls, examples: Sequence[Example], device: torch.device) -> "Batch":
        distinct: dict[tuple[int, ...], int] = {}
        spelling = [distinct.setdefault(s, len(distinct)) for e in examples for s in e.spellings]
        # The CPU's LSTM kernel is compiled for each shape, so shapes are rounded up.
        spare = [(UNKNOWN,)] * (-len(distinct) % 32)
        words = pad([example.words for example in examples], PADDING, device)
        mask = words != PADDING
        return cls(
            mask,
            torch.from_numpy(np.concatenate([e.features for e in examples])).to(device),
            words[mask],
            torch.tensor([row for e in examples for row in e.aligned], device=device),
            torch.tensor(spelling, device=device),
            pad([*distinct, *spare], PADDING, device),
        )
