"""What a role labeller is made of, and how it is trained."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from xlparse.encoder.config import Rate
from xlparse.parser.config import NetworkSettings, Vocabulary
from xlparse.parser.record import Manifest
from xlparse.settings import Settings
from xlparse.training.config import LoopSettings

NO_ROLE = "_"


class RoleNetworkSettings(Settings):
    width: PositiveInt = 100
    """Of the word's representation, and of its tag's."""
    tags: bool = True
    offsets: NonNegativeInt = 10
    """The predicate indicator tells distances up to this; at 0 it only marks the predicate."""
    indicator_width: PositiveInt = 32
    lstm_layers: PositiveInt = 2
    lstm_width: PositiveInt = 96
    language_width: NonNegativeInt = 8
    """Of the embedding that the BiLSTM's weights are generated from; 0 is a plain BiLSTM."""
    input_dropout: Rate = 0.1
    dropout: Rate = 0.2

    @property
    def inputs(self) -> NetworkSettings:
        """The settings of the parser's input layer, which reads the words here too."""
        return NetworkSettings(
            word_embedding=False,
            characters=False,
            alignment=False,
            tags=self.tags,
            width=self.width,
            input_dropout=self.input_dropout,
            feature_dropout=self.input_dropout,
        )


class RoleSettings(LoopSettings):
    epochs: PositiveInt = 10
    batch_words: PositiveInt = 300
    """A sentence counts once, though it is read once for each of its predicates."""
    learning_rate: PositiveFloat = 3e-3
    averaging: Rate = 0.95
    language_dropout: Rate = 0.2
    """Chance that a batch gets the mean language embedding, as an unseen language will."""
    network: RoleNetworkSettings = RoleNetworkSettings()


class RoleRecord(Manifest):
    task: Literal["roles"] = "roles"
    features: tuple[int, int]
    settings: RoleNetworkSettings
    languages: list[str]
    tags: list[str]
    roles: list[str]
    """NO_ROLE comes first."""

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(
            language="", words=[], characters=[], tags=self.tags, labels=[], aligned_words=[]
        )
