"""Building blocks of the network."""

import torch
from torch import Tensor, nn


def shared_dropout(values: Tensor, rate: float, training: bool, along: int) -> Tensor:
    """Dropout with one mask for the whole of the axis `along`."""
    if not training or not rate:
        return values
    shape = list(values.shape)
    shape[along] = 1
    return values * ((torch.rand(shape, device=values.device) >= rate) / (1 - rate)).to(
        values.dtype
    )


class BiLSTM(nn.Module):
    """Layers after the first are residual.

    Padding never reaches a real item, yet the fused kernel runs, which packing would forbid.
    """

    def __init__(self, inputs: int, width: int, layers: int, dropout: float) -> None:
        super().__init__()
        sizes = [inputs] + [2 * width] * (layers - 1)
        self.rightward = nn.ModuleList(nn.LSTM(size, width) for size in sizes)
        self.leftward = nn.ModuleList(nn.LSTM(size, width) for size in sizes)
        self.dropout = dropout

    def forward(self, values: Tensor, lengths: Tensor) -> Tensor:
        """[T, B, inputs] to [T, B, 2 * width]"""
        steps, size = values.shape[:2]
        time = torch.arange(steps, device=values.device)[:, None]
        mirrored = torch.where(time < lengths, lengths - 1 - time, time)
        order = (mirrored * size + torch.arange(size, device=values.device)).flatten()

        def reverse(sequence: Tensor) -> Tensor:
            return sequence.flatten(0, 1).index_select(0, order).view(steps, size, -1)

        for layer, (rightward, leftward) in enumerate(
            zip(self.rightward, self.leftward, strict=True)
        ):
            states = torch.cat([rightward(values)[0], reverse(leftward(reverse(values))[0])], -1)
            states = shared_dropout(states, self.dropout, self.training, along=0)
            values = values + states if layer else states
        return values


class ArcScorer(nn.Module):
    """Equation 11 for arcs, plus each word's preference for a direction and distance."""

    def __init__(self, width: int, buckets: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(width, width)
        self.offsets = nn.Linear(width, 2 * buckets + 1) if buckets else None
        self.buckets = buckets
        for parameter in self.parameters():
            nn.init.zeros_(parameter)

    def forward(self, dependents: Tensor, heads: Tensor) -> Tensor:
        """Two [B, T, width] to [B, T dependents, T heads]; position 0 is the root."""
        scores: Tensor = (self.bilinear(dependents) @ heads.transpose(1, 2)).float()
        if self.offsets is None:
            return scores
        position = torch.arange(scores.shape[1], device=scores.device)
        offset = (position - position[:, None]).clamp(-self.buckets, self.buckets)
        offset[:, 0] = 0  # no word heads itself, so the root can have that bucket
        index = (offset + self.buckets).expand_as(scores)
        preference: Tensor = self.offsets(dependents).float().gather(2, index)
        return scores + preference


class Relatives(nn.Module):
    """A summary of each word's likely head, and of its likely dependents on either side."""

    def __init__(self, inputs: int, outputs: int, width: int = 64) -> None:
        super().__init__()
        self.describe = nn.Linear(inputs, 3 * width)
        self.combine = nn.Linear(3 * width, outputs, bias=False)
        nn.init.zeros_(self.combine.weight)

    def forward(self, states: Tensor, arcs: Tensor) -> Tensor:
        """[B, T, inputs] and probabilities [B, T dependents, T heads] to [B, T, outputs]"""
        as_head, as_left, as_right = self.describe(states).tanh().chunk(3, -1)
        parts = [
            arcs @ as_head,
            arcs.triu().transpose(1, 2) @ as_left,
            arcs.tril().transpose(1, 2) @ as_right,
        ]
        summary: Tensor = self.combine(torch.cat(parts, -1))
        return summary


class LabelScorer(nn.Module):
    """Equation 11 for labels, computed for the chosen arcs only."""

    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(width, labels * width, bias=False)
        self.linear = nn.Linear(2 * width, labels)
        nn.init.zeros_(self.bilinear.weight)

    def forward(self, dependents: Tensor, heads: Tensor) -> Tensor:
        """Two [N, width] to [N, labels]"""
        products = self.bilinear(dependents).unflatten(1, (-1, heads.shape[1])) * heads[:, None]
        scores: Tensor = products.sum(-1) + self.linear(torch.cat([dependents, heads], -1))
        return scores.float()
