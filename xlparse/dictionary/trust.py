"""Which pairs need no review."""

from pydantic import PositiveInt

from xlparse.dictionary.entries import Dictionary
from xlparse.settings import Settings


class Trust(Settings):
    origins: list[str]
    """A pair from one of these is trusted."""
    agreement: PositiveInt = 2
    """So is a pair that this many origins list."""

    def filter(self, noisy: Dictionary) -> Dictionary:
        return {
            pair: origins
            for pair, origins in noisy.items()
            if len(origins) >= self.agreement or not origins.isdisjoint(self.origins)
        }
