"""A linear-chain conditional random field."""

import torch
from torch import Tensor, nn


class CRF(nn.Module):
    """Scores are [T, B, labels]; sequence b has `lengths[b]` items, and padding is ignored."""

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(labels, labels))  # from, to

    def forward(self, scores: Tensor, labels: Tensor, lengths: Tensor) -> Tensor:
        """The negative log-likelihood [B] of `labels` [T, B]."""
        real = torch.arange(len(scores), device=scores.device)[:, None] < lengths
        scores = scores.log_softmax(2)
        moves = self.transitions.flatten().index_select(
            0, (labels[:-1] * scores.shape[2] + labels[1:]).flatten()
        )
        path = (scores.gather(2, labels[..., None])[..., 0] * real).sum(0)
        path = path + (moves.view_as(labels[1:]) * real[1:]).sum(0)
        # The forward algorithm on rescaled probabilities: a step is one matrix product.
        weights, totals, ahead = self.transitions.exp(), [], scores.new_ones(())
        with torch.autocast(scores.device.type, enabled=False):
            for chances in scores.exp().unbind():
                reached = ahead * chances
                totals.append(reached.sum(1, keepdim=True))
                ahead = reached / totals[-1] @ weights
        return (torch.stack(totals)[..., 0].log() * real).sum(0) - path

    def decode(self, scores: Tensor, lengths: Tensor) -> Tensor:
        """The best labels [T, B], by Viterbi."""
        stay = torch.arange(scores.shape[2], device=scores.device)
        best, pointers = scores[0], []
        for step in range(1, len(scores)):
            reached, previous = (best[..., None] + self.transitions).max(1)
            real = (step < lengths)[:, None]
            best = torch.where(real, reached + scores[step], best)
            pointers.append(torch.where(real, previous, stay))
        path = [best.argmax(1)]
        for previous in reversed(pointers):
            path.append(previous.gather(1, path[-1][:, None])[:, 0])
        return torch.stack(path[::-1])
