"""The two encoders that are trained with the parser."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from xlparse.settings import Settings

Rate = Annotated[float, Field(ge=0, lt=1)]


class TunedSettings(Settings):
    kind: Literal["transformer"]
    name: str
    """A Hugging Face model of the RoBERTa family."""
    layers: PositiveInt
    """Those above are dropped."""
    frozen: NonNegativeInt
    """The lowest layers, whose output is cached."""
    outputs: PositiveInt = 4
    """How many of the top layers the parser mixes."""
    rank: PositiveInt = 32
    """Of the update that each weight matrix above the frozen layers learns."""
    dropout: Rate = 0.1

    @model_validator(mode="after")
    def _outputs_are_tuned(self) -> "TunedSettings":
        if self.frozen + self.outputs > self.layers:
            raise ValueError("frozen and outputs add up to more than layers")
        return self


class RecurrentSettings(Settings):
    kind: Literal["lstm"]
    embedding: PositiveInt = 192
    width: PositiveInt = 192
    """Units per direction."""
    layers: PositiveInt = 1
    dropout: Rate = 0.1
    piece_dropout: Rate = 0.05
    """Chance that a piece loses its embedding."""
