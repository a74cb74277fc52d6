"""The input layer: equations 1 and 2."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from xlparse.parser.config import PADDING, UNKNOWN, NetworkSettings, Vocabulary
from xlparse.parser.layers import BiLSTM, shared_dropout

MIX_SPEED = 10
"""At the common learning rate, the layer weights would hardly leave their start."""


class Batch(NamedTuple):
    """B sentences of up to T words; N words in all, in U different spellings."""

    features: Tensor  # [N, layers, width]
    mask: Tensor  # [B, T]
    words: Tensor  # [N]
    aligned: Tensor  # [N]
    spelling: Tensor  # [N], rows of `characters`
    characters: Tensor  # [U, C]


class CharacterEncoder(nn.Module):
    def __init__(self, characters: int, width: int) -> None:
        super().__init__()
        self.half_width = (width + 1) // 2
        self.embedding = nn.Embedding(characters, width)
        self.lstm = BiLSTM(width, self.half_width, layers=1, dropout=0)

    def forward(self, characters: Tensor) -> Tensor:
        """[U, C] to the last state of both directions, [U, 2 * half_width]"""
        lengths = (characters != PADDING).sum(1)
        rightward, leftward = self.lstm(self.embedding(characters.T), lengths).chunk(2, -1)
        words = torch.arange(lengths.shape[0], device=lengths.device)
        return torch.cat([rightward[lengths - 1, words], leftward[0]], -1)


class InputLayer(nn.Module):
    feature_mean: Tensor
    feature_scale: Tensor
    aligned_vectors: Tensor

    def __init__(
        self,
        settings: NetworkSettings,
        vocabulary: Vocabulary,
        features: tuple[int, int],
        aligned_width: int,
    ) -> None:
        super().__init__()
        self.settings = settings
        layers, encoder_width = features
        self.register_buffer("feature_mean", torch.zeros(features))
        self.register_buffer("feature_scale", torch.ones(features))
        self.mix = nn.Parameter(torch.zeros(layers), requires_grad=settings.layer_mix == "learned")
        self.projection = nn.Linear(encoder_width, settings.width)
        self.width = settings.width
        self.words = self.characters = self.alignment = None
        if settings.word_embedding:
            self.words = nn.Embedding(len(vocabulary.words) + UNKNOWN + 1, settings.width)
            nn.init.normal_(self.words.weight, std=0.01)
        if settings.characters:
            count = len(vocabulary.characters) + UNKNOWN + 1
            self.characters = CharacterEncoder(count, settings.character_width)
            self.width += 2 * self.characters.half_width
        if vocabulary.aligned_words:
            rows = len(vocabulary.aligned_words) + 1
            self.register_buffer("aligned_vectors", torch.zeros(rows, aligned_width))
            self.alignment = nn.Linear(aligned_width, settings.width, bias=False)

    def standardise(self, sample: Tensor) -> None:
        """Fit to [N, layers, width]: a few of a transformer's dimensions dwarf all the others."""
        self.feature_mean.copy_(sample.mean(0))
        self.feature_scale.copy_(1 / sample.std(0, correction=0).clamp(min=1e-3))

    def forward(self, batch: Batch) -> Tensor:
        """[N, width]"""
        weights = (self.mix * MIX_SPEED).softmax(0)[:, None] * self.feature_scale
        mixed = (batch.features.float() * weights).sum(1) - (self.feature_mean * weights).sum(0)
        mixed = shared_dropout(mixed, self.settings.feature_dropout, self.training, along=1)
        vectors: Tensor = self.projection(self._drop_units(mixed))
        if self.words is not None:
            vectors = vectors + self._drop_words(self.words(batch.words))
        if self.alignment is not None:
            aligned = functional.embedding(batch.aligned, self.aligned_vectors)
            vectors = vectors + self._drop_words(self.alignment(aligned))
        if self.characters is not None:
            spelled = self.characters(batch.characters).index_select(0, batch.spelling)
            vectors = torch.cat([vectors, self._drop_words(spelled)], -1)
        return vectors

    def _drop_units(self, values: Tensor) -> Tensor:
        return functional.dropout(values, self.settings.input_dropout, self.training)

    def _drop_words(self, values: Tensor) -> Tensor:
        return shared_dropout(values, self.settings.word_dropout, self.training, along=1)
