"""Which batch comes when: Algorithm 1, and the baselines that it is compared with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from xlparse.encoder.batching import length_batches
from xlparse.training.config import TrainSettings

SOURCE, TARGET = 0, 1


@dataclass(frozen=True)
class Step:
    side: int
    sentences: list[int]
    adversarial: bool
    rate: float
    """The share of the peak learning rate."""


Draw = tuple[int, list[int], bool]


def _alternate(source: list[list[int]], target: list[list[int]]) -> list[Draw]:
    """Pairs of batches train the adversary; the larger side's rest is spread between the pairs."""
    paired = min(len(source), len(target))
    timed: list[tuple[float, Draw]] = []
    for side, batches in ((SOURCE, source), (TARGET, target)):
        rest = batches[paired:]
        timed += [(n, (side, batch, True)) for n, batch in enumerate(batches[:paired])]
        timed += [
            ((n + 0.5) * paired / len(rest) - 0.5, (side, batch, False))
            for n, batch in enumerate(rest)
        ]
    return [draw for _, draw in sorted(timed, key=lambda item: item[0])]


def with_rates(epochs: list[list[Draw]], warmup: float) -> list[list[Step]]:
    total = sum(map(len, epochs))
    peak = max(1, round(warmup * total))
    rates = (min((n + 1) / peak, (total - n) / max(1, total - peak)) for n in range(total))
    return [[Step(*draw, next(rates)) for draw in epoch] for epoch in epochs]


def plan_epochs(
    source: Sequence[int], target: Sequence[int], settings: TrainSettings
) -> list[list[Step]]:
    """All steps of a run, from the sentence lengths of both treebanks.

    Every schedule makes the same number of updates on the language that it ends with.
    """
    target_order, source_order = np.random.default_rng(settings.seed).spawn(2)
    targets = [
        length_batches(target, settings.batch_words, target_order) for _ in range(settings.epochs)
    ]

    def endless_source() -> Iterator[list[int]]:
        while True:
            yield from length_batches(source, settings.batch_words, source_order)

    stream = endless_source()
    ratio = 1.0 if settings.schedule == "source_only" else settings.source_ratio
    sources = [
        length_batches(source, settings.batch_words, source_order)
        if ratio is None
        else list(islice(stream, max(1, round(ratio * len(batches)))))
        for batches in targets
    ]
    source_alone = [_alternate(batches, []) for batches in sources]
    target_alone = [_alternate([], batches) for batches in targets]
    phases = {
        "cyclic": [[_alternate(*pair) for pair in zip(sources, targets, strict=True)]],
        "target_only": [target_alone],
        "source_only": [source_alone],
        "fine_tuning": [source_alone, target_alone],
    }[settings.schedule]
    return [epoch for phase in phases for epoch in with_rates(phase, settings.warmup)]
