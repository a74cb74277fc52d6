"""The input layer: equations 1 and 2, or the vector, cluster and tag of Zhang et al. (2019)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from xlparse.parser.config import PADDING, UNKNOWN, NetworkSettings, Vocabulary
from xlparse.parser.layers import BiLSTM, shared_dropout

MIX_SPEED = 10
"""At the common learning rate, the layer weights would hardly leave their start."""
CLUSTER_ROUNDS = 15


class Batch(NamedTuple):
    """B sentences of up to T words; N words in all, in U different spellings."""

    features: Tensor  # [N, layers, width]
    mask: Tensor  # [B, T]
    words: Tensor  # [N]
    aligned: Tensor  # [N]
    spelling: Tensor  # [N], rows of `characters`
    characters: Tensor  # [U, C]
    tags: Tensor | None = None  # [N]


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


class Clusters(nn.Module):
    """An embedding of the centre that a vector points to most."""

    centres: Tensor

    def __init__(self, count: int, width: int) -> None:
        super().__init__()
        self.register_buffer("centres", torch.zeros(count, width))
        self.embedding = nn.Embedding(count, width)
        nn.init.normal_(self.embedding.weight, std=0.1)

    def fit(self, sample: Tensor) -> None:
        """Spherical k-means on [N, width]."""
        points = functional.normalize(sample.unique(dim=0))
        centres = points[torch.randperm(max(len(points), len(self.centres))) % len(points)]
        centres = centres[: len(self.centres)]
        for _ in range(CLUSTER_ROUNDS):
            nearest = (points @ centres.T).argmax(1)
            centres = functional.normalize((centres * 1e-3).index_add(0, nearest, points))
        self.centres.copy_(centres)

    def forward(self, vectors: Tensor) -> Tensor:
        embedded: Tensor = self.embedding((vectors @ self.centres.T).argmax(1))
        return embedded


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
        if settings.projection != "learned":
            for parameter in (self.mix, *self.projection.parameters()):
                nn.init.zeros_(parameter.requires_grad_(False))
        self.width = settings.width * (1 + bool(settings.clusters) + settings.tags)
        self.clusters = Clusters(settings.clusters, settings.width) if settings.clusters else None
        self.words = self.characters = self.alignment = self.tags = None
        if settings.tags:
            self.tags = nn.Embedding(len(vocabulary.tags) + UNKNOWN + 1, settings.width)
            nn.init.zeros_(self.tags.weight[UNKNOWN])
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

    def fit(self, sample: Tensor) -> None:
        """Fit to [N, layers, width]: a few of a transformer's dimensions dwarf all the others."""
        self.feature_mean.copy_(sample.mean(0))
        self.feature_scale.copy_(1 / sample.std(0, correction=0).clamp(min=1e-3))
        if self.settings.projection == "principal":
            mixed = self._mix(sample)
            variances, axes = torch.linalg.eigh(mixed.T @ mixed / len(mixed))
            kept = min(self.settings.width, len(variances))
            scale = variances[-kept:].mean().clamp(min=1e-6).rsqrt()
            self.projection.weight[:kept] = axes[:, -kept:].T * scale
            if self.clusters is not None:
                self.clusters.fit(self.projection(mixed))

    def forward(self, batch: Batch) -> Tensor:
        """[N, width]"""
        vectors, *parts = self._project(self._mix(batch.features))
        if self.words is not None:
            vectors = vectors + self._drop_words(self.words(batch.words))
        if self.alignment is not None:
            aligned = functional.embedding(batch.aligned, self.aligned_vectors)
            vectors = vectors + self._drop_words(self.alignment(aligned))
        if self.characters is not None:
            spelled = self.characters(batch.characters).index_select(0, batch.spelling)
            parts.append(self._drop_words(spelled))
        if self.tags is not None:
            parts.append(self._drop_features(self.tags(batch.tags)))
        return torch.cat([vectors, *parts], -1) if parts else vectors

    def _mix(self, features: Tensor) -> Tensor:
        weights = (self.mix * MIX_SPEED).softmax(0)[:, None] * self.feature_scale
        return (features.float() * weights).sum(1) - (self.feature_mean * weights).sum(0)

    def _project(self, mixed: Tensor) -> list[Tensor]:
        """Each word's vector, and the embedding of its cluster if there are any."""
        if self.settings.projection == "learned":
            mixed, rate = self._drop_features(mixed), self.settings.input_dropout
            return [self.projection(functional.dropout(mixed, rate, self.training))]
        vectors = self.projection(mixed)
        parts = [vectors] if self.clusters is None else [vectors, self.clusters(vectors)]
        return list(map(self._drop_words, parts))

    def _drop_features(self, values: Tensor) -> Tensor:
        return shared_dropout(values, self.settings.feature_dropout, self.training, along=1)

    def _drop_words(self, values: Tensor) -> Tensor:
        return shared_dropout(values, self.settings.word_dropout, self.training, along=1)
