"""The role labeller: a BiLSTM with generated weights, and a CRF."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from xlparse.encoder.cache import Features
from xlparse.parser.config import UNKNOWN
from xlparse.parser.inputs import Batch, InputLayer
from xlparse.parser.layers import BiLSTM, shared_dropout
from xlparse.srl.config import RoleRecord
from xlparse.srl.crf import CRF
from xlparse.srl.propositions import Labelled


class GeneratedLSTM(nn.Module):
    """Every weight and bias is W·[1, e] for a language's embedding e, made once for a batch."""

    def __init__(self, lstm: BiLSTM, languages: int, width: int) -> None:
        super().__init__()
        self.lstm = lstm
        self.languages = nn.Parameter(torch.randn(languages, width) * 0.1)
        self.generators = nn.ParameterList(
            torch.zeros(width, weight.numel()) for weight in (lstm.parameters() if width else ())
        )

    def forward(self, values: Tensor, lengths: Tensor, language: int | None) -> Tensor:
        """A language that was not trained on gets the mean embedding."""
        own = self.languages.mean(0) if language is None else self.languages[language]
        weights = {
            name: weight + (own @ generator).view_as(weight)
            for (name, weight), generator in zip(self.lstm.named_parameters(), self.generators)  # noqa: B905
        }
        states: Tensor = torch.func.functional_call(self.lstm, weights, (values, lengths))
        return states


class RoleNetwork(nn.Module):
    def __init__(self, record: RoleRecord) -> None:
        super().__init__()
        self.record, settings, vocabulary = record, record.settings, record.vocabulary
        self.tag_ids = vocabulary.tag_ids
        self.inputs = InputLayer(settings.inputs, vocabulary, record.features, 0)
        self.finder = nn.Sequential(nn.Linear(self.inputs.width, 64), nn.ReLU(), nn.Linear(64, 1))
        self.indicator = nn.Embedding(2 * settings.offsets + 2, settings.indicator_width)
        width = self.inputs.width + settings.indicator_width
        lstm = BiLSTM(width, settings.lstm_width, settings.lstm_layers, settings.dropout)
        self.lstm = GeneratedLSTM(lstm, len(record.languages), settings.language_width)
        self.output = nn.Linear(2 * settings.lstm_width, len(record.roles))
        self.crf = CRF(len(record.roles))

    def tensor(self, values: object) -> Tensor:
        return torch.as_tensor(values, device=self.output.weight.device)

    def read(self, sentences: Sequence[Labelled], features: Sequence[Features]) -> Tensor:
        """[N, width] for the N words of all sentences. Every predicate shares these."""
        tags = self.tensor([self.tag_ids.get(tag, UNKNOWN) for s in sentences for tag in s.tags])
        unused = dict.fromkeys(Batch._fields, tags)
        batch = Batch(**unused | {"features": self.tensor(np.concatenate(features))})
        vectors: Tensor = self.inputs(batch).float()
        return vectors

    def forward(self, vectors: Tensor, instances: Tensor, language: str | None) -> Tensor:
        """Role scores [T, B, roles]. `instances` [B, 3]: a sentence's first row, length, predicate."""
        settings, known = self.record.settings, self.record.languages
        starts, lengths, predicates = instances.unbind(1)
        time = torch.arange(int(lengths.max()), device=vectors.device)[:, None]
        rows = starts + time * (time < lengths)
        words = vectors.index_select(0, rows.flatten()).unflatten(0, rows.shape)
        offsets = (time - predicates).clamp(-settings.offsets, settings.offsets) + settings.offsets
        marks = self.indicator(torch.where(time == predicates, 0, offsets + 1))
        words = shared_dropout(words, settings.input_dropout, self.training, along=0)
        number = known.index(language) if language in known else None
        states = self.lstm(torch.cat([words, marks], -1), lengths, number)
        scores: Tensor = self.output(states).float()
        return scores


def instances_of(sentences: Sequence[Labelled]) -> list[tuple[int, int, int]]:
    """One for each predicate, as `RoleNetwork.forward` takes them."""
    start, found = 0, []
    for labelled in sentences:
        found += [(start, len(labelled.sentence), p.predicate) for p in labelled.propositions]
        start += len(labelled.sentence)
    return found
