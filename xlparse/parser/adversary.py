"""The language classifier behind a gradient reversal: equations 7 to 9."""

from torch import Tensor, nn


def reverse_gradient(values: Tensor, weight: float) -> Tensor:
    """The same values, whose gradient flows back multiplied by `-weight`."""
    constant = values.detach()
    return constant + (constant - values) * weight


class Adversary(nn.Module):
    def __init__(self, inputs: int, reversal: float, width: int = 100) -> None:
        super().__init__()
        self.classifier = nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, 2))
        self.reversal = reversal

    def forward(self, states: Tensor) -> Tensor:
        """[N, inputs] to scores for source and target, [N, 2]"""
        scores: Tensor = self.classifier(reverse_gradient(states, self.reversal))
        return scores.float()
