"""A role labeller in a model folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from xlparse.encoder.cache import CHUNK_SENTENCES, compute_features
from xlparse.encoder.transformer import Encoder
from xlparse.parser.folder import restore_weights, save_weights
from xlparse.srl.config import RoleRecord
from xlparse.srl.network import RoleNetwork
from xlparse.srl.prediction import RoleCorpus, predict_roles
from xlparse.srl.propositions import Labelled


def encoded(encoder: Encoder, sentences: Sequence[Labelled], language: str) -> RoleCorpus:
    features = compute_features(encoder, [labelled.sentence for labelled in sentences], language)
    return RoleCorpus(language, sentences, features)


def save_labeller(folder: Path, network: RoleNetwork, encoder: Encoder) -> None:
    encoder.save(folder / "encoder")
    save_weights(folder, network)
    network.record.save(folder)


class Labeller:
    def __init__(self, folder: Path) -> None:
        self.network = RoleNetwork(RoleRecord.load(folder))
        restore_weights(folder, self.network)
        self.encoder = Encoder.load(folder / "encoder")

    def label(self, sentences: Sequence[Labelled], language: str) -> Iterator[Labelled]:
        """New arguments for the marked predicates. If no sentence has one, they are found."""
        find = not any(labelled.propositions for labelled in sentences)
        for start in range(0, len(sentences), CHUNK_SENTENCES):
            chunk = sentences[start : start + CHUNK_SENTENCES]
            wanted = [labelled for labelled in chunk if find or labelled.propositions]
            found = iter(predict_roles(self.network, encoded(self.encoder, wanted, language), find))
            yield from (next(found) if find or s.propositions else s for s in chunk)
