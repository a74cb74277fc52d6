"""From features to trees. The network runs behind `Engine`, so nothing here needs PyTorch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from xlparse.corpus.treebank import Sentence
from xlparse.encoder.batching import length_batches
from xlparse.parser.batch import Collator
from xlparse.parser.config import Vocabulary
from xlparse.parser.decoding import best_trees

BATCH_WORDS = 1000
Floats = NDArray[np.floating]


class Engine(Protocol):
    def run(self, step: str, **inputs: NDArray[Any]) -> Sequence[NDArray[Any]]:
        """Call `read`, `attach` or `label` of `xlparse.parser.network.Network`."""


@dataclass(frozen=True)
class Tree(Sentence):
    """A parsed sentence."""

    confidences: list[float] = field(default_factory=list)
    """For each word, the chance that both its head and its label are right."""


@dataclass(frozen=True)
class Guess:
    """Log-probabilities for the N words of a batch, and the heads of its best trees."""

    tags: Floats  # [N, tags]
    arcs: Floats  # [N, T + 1]
    heads: NDArray[np.int64]  # [N]
    labels: Floats  # [N, labels], given those heads


@dataclass(frozen=True)
class Analysis:
    tags: list[str]
    heads: list[int]
    labels: list[str]
    evidence: Floats
    """[words, 2]: the network's log-odds for each chosen head and label."""

    def apply(self, sentence: Sentence) -> Sentence:
        return sentence.annotated(self.tags, self.heads, self.labels)


def guess_batches(
    engine: Engine, collate: Collator, forms: Sequence[Sequence[str]], features: Sequence[Floats]
) -> Iterator[tuple[dict[int, slice], Guess]]:
    """Each batch's guess, with the rows that each of its sentences has in it."""
    for members in length_batches([len(words) for words in forms], BATCH_WORDS):
        batch = collate([forms[n] for n in members])
        vectors = np.concatenate([features[n] for n in members], dtype=np.float32)
        tags, arcs, dependents, governors = engine.run("attach", features=vectors, **batch)
        lengths = batch["mask"].sum(1)
        heads = best_trees(arcs, lengths)
        chosen = governors[np.arange(len(members)).repeat(lengths), heads]
        (labels,) = engine.run("label", dependents=dependents, heads=chosen)
        spans = zip(members, lengths.tolist(), lengths.cumsum().tolist(), strict=True)
        yield (
            {n: slice(end - size, end) for n, size, end in spans},
            Guess(tags, arcs, heads, labels),
        )


def read_guess(guess: Guess, rows: dict[int, slice], vocabulary: Vocabulary) -> dict[int, Analysis]:
    chosen = np.where(guess.heads == 0, 0, guess.labels[:, 1:].argmax(1) + 1)
    word = np.arange(len(chosen))
    logs = np.stack([guess.arcs[word, guess.heads], guess.labels[word, chosen]], 1).clip(-10, -1e-4)
    evidence = logs - np.log(-np.expm1(logs))
    tags = list(map(vocabulary.tags.__getitem__, guess.tags.argmax(1).tolist()))
    heads, labels = (
        guess.heads.tolist(),
        list(map(vocabulary.labels[-1].__getitem__, chosen.tolist())),
    )
    return {n: Analysis(tags[r], heads[r], labels[r], evidence[r]) for n, r in rows.items()}


def analyse(
    engine: Engine, collate: Collator, forms: Sequence[Sequence[str]], features: Sequence[Floats]
) -> list[Analysis]:
    found: dict[int, Analysis] = {}
    for rows, guess in guess_batches(engine, collate, forms, features):
        found |= read_guess(guess, rows, collate.vocabulary)
    return [found[n] for n in range(len(forms))]


def logistic(values: Floats, weights: Sequence[float] | Floats) -> Floats:
    """Probabilities [N] from values [N, K] and K weights followed by a bias."""
    chances: Floats = 0.5 + 0.5 * np.tanh((values @ np.asarray(weights[:-1]) + weights[-1]) / 2)
    return chances
