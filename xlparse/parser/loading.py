"""Opening a model folder in its runtime. PyTorch is imported only for a model that needs it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from xlparse.corpus.spelling import normalise
from xlparse.encoder.splitter import Splitter
from xlparse.parser.prediction import Engine, Floats
from xlparse.parser.reading import Reading
from xlparse.parser.record import Record


class Words(Protocol):
    def encode(self, sentences: Sequence[Sequence[str]]) -> Sequence[Floats]:
        """One array [words, layers, width] for each list of words."""


@dataclass(frozen=True)
class _Normalising:
    encoder: Words
    language: str

    def encode(self, sentences: Sequence[Sequence[str]]) -> Sequence[Floats]:
        return self.encoder.encode([[normalise(w, self.language) for w in s] for s in sentences])


def open_model(folder: Path, threads: int | None) -> tuple[Record, Engine, Words]:
    record = Record.load(folder)
    language = record.vocabulary.language
    if record.runtime == "onnx":
        from xlparse.parser.exported import Graphs

        graphs = Graphs(folder, threads)
        return record, graphs, Reading(graphs, Splitter.load(folder, language))

    import torch

    from xlparse.encoder.transformer import Encoder
    from xlparse.parser.folder import load_network

    if threads:
        torch.set_num_threads(threads)
    network = load_network(folder, record)
    if network.reader:
        return record, network, Reading(network, network.reader.splitter)
    return record, network, _Normalising(Encoder.load(folder / "encoder"), language)
