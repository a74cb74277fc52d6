"""A faster copy of a model with a tuned transformer."""

from collections.abc import Sequence
from pathlib import Path

import torch

from xlparse.encoder.narrowing import save_narrowed
from xlparse.encoder.tuned import TunedEncoder
from xlparse.parser.folder import describe, load_network, save_weights
from xlparse.parser.network import Network
from xlparse.parser.reader import Reader
from xlparse.parser.record import Record
from xlparse.training.preparation import OBSERVED_SENTENCES


def narrow_model(
    source: Path, folder: Path, sentences: Sequence[Sequence[str]], units: int
) -> None:
    """`sentences` are typical lists of tokens. The copy still needs `finish`."""
    old = load_network(source, Record.load(source), int8=False)
    assert old.reader and isinstance(old.reader.encoder, TunedEncoder)
    splitter = old.reader.splitter
    save_narrowed(folder / "encoder", old.reader.encoder, splitter.batch(sentences), units)

    # The updates are now part of the encoder's matrices, so the new ones stay at zero.
    encoder = old.reader.encoder.settings.model_copy(
        update={"name": (folder / "encoder").as_posix(), "rank": 1}
    )
    settings, reader = (
        old.settings.model_copy(update={"encoder": encoder}),
        Reader(encoder, splitter),
    )
    new = Network(settings, old.vocabulary, old.features, old.aligned_width, reader)
    above = {k: v for k, v in old.state_dict().items() if not k.startswith("reader.encoder.")}
    new.load_state_dict(above, strict=False)
    sample = splitter.batch(sentences[:: 1 + len(sentences) // OBSERVED_SENTENCES])
    assert isinstance(reader.encoder, TunedEncoder)
    reader.encoder.observe(torch.from_numpy(sample.ids), torch.from_numpy(sample.lengths))
    save_weights(folder, new)
    splitter.save(folder)
    describe(new).save(folder)
