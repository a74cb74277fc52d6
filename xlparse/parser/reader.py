"""An encoder that is trained with the parser, and finds where words begin."""

import torch
from torch import Tensor, nn

from xlparse.encoder.config import RecurrentSettings, TunedSettings
from xlparse.encoder.splitter import Splitter
from xlparse.encoder.tuned import TunedEncoder
from xlparse.parser.layers import BiLSTM, shared_dropout


class RecurrentEncoder(nn.Module):
    def __init__(self, settings: RecurrentSettings, pieces: int) -> None:
        super().__init__()
        self.settings, self.shape = settings, (1, 2 * settings.width)
        self.embedding = nn.Embedding(pieces, settings.embedding)
        self.lstm = BiLSTM(settings.embedding, settings.width, settings.layers, settings.dropout)

    def forward(self, ids: Tensor, lengths: Tensor, cached: None = None) -> Tensor:
        """[P] pieces to [P, 1, 2 * width]"""
        time = torch.arange(lengths.max(), device=ids.device)  # type: ignore[call-overload]
        real = time < lengths[:, None]
        padded = ids[(lengths.cumsum(0) - lengths + time[:, None]) * real.T]
        vectors = shared_dropout(
            self.embedding(padded), self.settings.piece_dropout, self.training, 2
        )
        vectors = shared_dropout(vectors, self.settings.dropout, self.training, along=0)
        sentence, piece = real.nonzero().unbind(1)
        states: Tensor = self.lstm(vectors, lengths).flatten(0, 1)
        return states.index_select(0, piece * lengths.shape[0] + sentence)[:, None]


class Reader(nn.Module):
    def __init__(self, settings: TunedSettings | RecurrentSettings, splitter: Splitter) -> None:
        super().__init__()
        self.splitter = splitter
        self.encoder = (
            TunedEncoder(settings)
            if isinstance(settings, TunedSettings)
            else RecurrentEncoder(settings, splitter.tokenizer.get_vocab_size())
        )
        width = self.encoder.shape[1]
        self.begins = nn.Sequential(nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(
        self, ids: Tensor, lengths: Tensor, cached: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """States [P, layers, width], and the log-odds [P] that a word begins at each piece."""
        states = self.encoder(ids, lengths, cached).float()
        return states, self.begins(states[:, -1])[:, 0].float()
