"""The cache of a tuned encoder's frozen layers: one float16 array [rows, width] per treebank file."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import torch

from xlparse.corpus.tokens import word_tokens
from xlparse.corpus.treebank import Sentence
from xlparse.encoder.batching import length_batches
from xlparse.encoder.cache import Features, in_chunks, read_rows, write_rows
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.devices import pick_device, uses_bf16
from xlparse.encoder.splitter import Splitter
from xlparse.encoder.transformer import load_outline, window_size
from xlparse.encoder.tuned import TunedEncoder, window_rows

BATCH_PIECES = 1000


class LowerLayers:
    def __init__(self, settings: TunedSettings, language: str) -> None:
        tokenizer, self.config = load_outline(settings.name)
        self.settings, self.splitter = settings, Splitter(tokenizer.backend_tokenizer, language)

    @cached_property
    def _encoder(self) -> TunedEncoder:
        encoder = TunedEncoder(self.settings).to(pick_device()).eval()
        if uses_bf16():
            encoder.use_bf16()
        return encoder

    def _rows(self, sentences: Sequence[Sentence]) -> list[int]:
        lengths = self.splitter.batch([word_tokens(s.forms)[0] for s in sentences]).lengths
        return [window_rows(length, window_size(self.config)) for length in lengths.tolist()]

    def _compute(self, sentences: Sequence[Sentence]) -> Iterator[Features]:
        rows, device = self._rows(sentences), pick_device()
        found: dict[int, torch.Tensor] = {}
        for members in length_batches(rows, BATCH_PIECES):
            pieces = self.splitter.batch([word_tokens(sentences[n].forms)[0] for n in members])
            with torch.no_grad(), torch.autocast(device.type, torch.bfloat16, uses_bf16()):
                states = self._encoder.lower(*map(torch.from_numpy, (pieces.ids, pieces.lengths)))
            found.update(
                zip(members, states.half().cpu().split([rows[n] for n in members]), strict=True)
            )
        return (found[n].numpy() for n in range(len(sentences)))

    def write(self, path: Path, sentences: Sequence[Sentence]) -> None:
        shape = (sum(self._rows(sentences)), self.config.hidden_size)
        write_rows(
            path, shape, (f for c in in_chunks(sentences, path.stem) for f in self._compute(c))
        )

    def read(self, path: Path, sentences: Sequence[Sentence]) -> list[Features]:
        return read_rows(path, self._rows(sentences))
