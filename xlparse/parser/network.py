"""The biaffine parser: equations 6 and 10 to 12, with a tagger on the same states."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from xlparse.parser.config import NetworkSettings, Vocabulary
from xlparse.parser.inputs import Batch, InputLayer
from xlparse.parser.layers import ArcScorer, BiLSTM, LabelScorer, Relatives, shared_dropout
from xlparse.parser.reader import Reader

IMPOSSIBLE = -1e9


@dataclass(frozen=True)
class Scores:
    """For the N words of a batch. Head positions count the root as 0."""

    states: Tensor  # [N, 2 * lstm_width]
    tags: Tensor  # [N, tags]
    arcs: list[Tensor]  # [N, T + 1] for each round of scoring; the last one counts
    label_dependents: Tensor  # [N, label_width]
    label_heads: Tensor  # [B, T + 1, label_width]
    sentence: Tensor  # [N], each word's row in the batch


class Network(nn.Module):
    def __init__(
        self,
        settings: NetworkSettings,
        vocabulary: Vocabulary,
        features: tuple[int, int],
        aligned_width: int,
        reader: Reader | None = None,
    ) -> None:
        super().__init__()
        self.settings, self.vocabulary = settings, vocabulary
        self.features, self.aligned_width = features, aligned_width
        self.reader = reader
        self.inputs = InputLayer(settings, vocabulary, features, aligned_width)
        self.root = nn.Parameter(torch.randn(self.inputs.width) * 0.5)
        self.lstm = BiLSTM(
            self.inputs.width, settings.lstm_width, settings.lstm_layers, settings.dropout
        )
        roles = 2 * (settings.arc_width + settings.label_width)  # dependent and head, for each
        self.roles = nn.Linear(2 * settings.lstm_width, roles)
        self.rescorer = Relatives(2 * settings.lstm_width, roles) if settings.rescoring else None
        self.tagger = nn.Linear(2 * settings.lstm_width, len(vocabulary.tags))
        self.arcs = ArcScorer(settings.arc_width, settings.distance_buckets)
        self.labellers = nn.ModuleList(
            LabelScorer(settings.label_width, len(labels)) for labels in vocabulary.labels
        )

    @property
    def device(self) -> torch.device:
        return self.root.device

    def forward(self, batch: Batch) -> Scores:
        size, steps = batch.mask.shape[0], batch.mask.shape[1] + 1
        position = torch.arange(steps, device=self.device)
        lengths = batch.mask.sum(1)
        real = position <= lengths[:, None]
        is_word = real & (position > 0)
        sentence, word = batch.mask.nonzero().unbind(1)
        word = word + 1
        by_sentence = sentence * steps + word
        vectors = self.inputs(batch).float()
        table = torch.cat([self.root[None], torch.zeros_like(self.root)[None], vectors])
        rows = lengths.cumsum(0) - lengths + position[:, None] + 1
        rows = torch.where(is_word.T, rows, (position[:, None] > 0).long())
        padded = table.index_select(0, rows.flatten()).view(steps, size, -1)
        padded = shared_dropout(padded, self.settings.input_dropout, self.training, along=0)
        states = self.lstm(padded, lengths + 1).transpose(0, 1).contiguous()
        barred = ~real[:, None] | (position == position[:, None])
        roles = self.roles(states)
        rounds = [self._score_arcs(roles, barred)]
        if self.rescorer is not None:
            roles = roles + self.rescorer(states, rounds[0].softmax(2) * is_word[..., None])
            rounds.append(self._score_arcs(roles, barred))
        dependents, heads = self._activate(roles[..., 2 * self.settings.arc_width :]).chunk(2, -1)

        def words(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, by_sentence)

        states = words(states)
        tags = self.tagger(states).float()
        return Scores(states, tags, list(map(words, rounds)), words(dependents), heads, sentence)

    def _activate(self, roles: Tensor) -> Tensor:
        active = functional.leaky_relu(roles, 0.1)
        return shared_dropout(active, self.settings.dropout, self.training, along=1)

    def _score_arcs(self, roles: Tensor, barred: Tensor) -> Tensor:
        dependents, heads = self._activate(roles[..., : 2 * self.settings.arc_width]).chunk(2, -1)
        scores: Tensor = self.arcs(dependents, heads)
        return scores.masked_fill(barred, IMPOSSIBLE)

    def label_scores(self, scores: Scores, heads: Tensor, treebank: int) -> Tensor:
        """[N, labels] for the arcs from `heads` [N], in the labels of one training treebank."""
        rows = scores.sentence * scores.label_heads.shape[1] + heads
        chosen = scores.label_heads.flatten(0, 1).index_select(0, rows)
        labels: Tensor = self.labellers[treebank](scores.label_dependents, chosen)
        return labels

    def tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(self.device)

    def read(
        self, ids: Tensor, lengths: Tensor, cached: Tensor | None = None
    ) -> tuple[Tensor, ...]:
        assert self.reader
        return tuple(self.reader(ids, lengths, cached))

    def attach(self, **batch: Tensor) -> tuple[Tensor, ...]:
        """Log-probabilities of tags and heads, and both inputs of `label` for every word."""
        scores = self(Batch(**batch))
        chances = scores.tags.log_softmax(1), scores.arcs[-1].log_softmax(1)
        return *chances, scores.label_dependents, scores.label_heads

    def label(self, dependents: Tensor, heads: Tensor) -> tuple[Tensor, ...]:
        return (self.labellers[-1](dependents, heads).log_softmax(1),)

    @torch.no_grad()
    def run(self, step: str, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        """One of the three steps above, on arrays: this makes the network an `Engine`."""
        if self.training:
            self.eval()
        outputs = getattr(self, step)(**{name: self.tensor(a) for name, a in inputs.items()})
        return [output.float().cpu().numpy() for output in outputs]
