"""From features to trees. The network runs behind `Engine`, so nothing here needs PyTorch."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from xlparse.corpus.treebank import Sentence
from xlparse.encoder.batching import length_batches
from xlparse.parser.batch import Arrays, Collator
from xlparse.parser.config import NetworkSettings, Vocabulary
from xlparse.parser.decoding import best_trees

BATCH_WORDS = 1000
Floats = NDArray[np.floating]
Ints = NDArray[np.int64]


class Engine(Protocol):
    def run(self, step: str, **inputs: NDArray[Any]) -> Sequence[NDArray[Any]]:
        """Call `read`, `attach` or `label` of `xlparse.parser.network.Network`."""


@dataclass(frozen=True)
class Tree(Sentence):
    """A parsed sentence."""

    confidences: list[float] = field(default_factory=list)
    """For each word, the chance that both its head and its label are right."""


@dataclass(frozen=True)
class Opinion:
    """Log-probabilities for the N words of a batch, before any tree is chosen."""

    rows: dict[int, slice]
    """Those of each sentence."""
    tags: Floats  # [N, tags]
    arcs: Floats  # [N, T + 1]
    label: Callable[[Ints], Floats]  # heads [N] to [N, labels]


@dataclass(frozen=True)
class Guess:
    """The same with the heads of the best trees."""

    rows: dict[int, slice]
    tags: Floats  # [N, tags]
    arcs: Floats  # [N, T + 1]
    heads: Ints  # [N]
    labels: Floats  # [N, labels], given those heads


@dataclass(frozen=True)
class Analysis:
    tags: list[str]
    heads: list[int]
    labels: list[str]
    evidence: Floats
    """[words, 3]: the network's log-odds for each chosen head, for its label, and for both."""

    def apply(self, sentence: Sentence) -> Sentence:
        return sentence.annotated(self.tags, self.heads, self.labels)


def given_tags(settings: NetworkSettings, sentences: Sequence[Sentence]) -> list[list[str]]:
    """The tags that the network reads, if any."""
    return [sentence.required_tags() for sentence in sentences] if settings.tags else []


def _relation_chances(labels: Floats, vocabulary: Vocabulary) -> Floats:
    """[N, labels]: for each label, the chance of its relation, whatever the subtype."""
    firsts, relation = vocabulary.relations
    return np.add.reduceat(np.exp(labels), firsts, 1)[:, relation]


def _weigh(arcs: Floats, likely_heads: int, sureness: Callable[[Ints], Floats]) -> Floats:
    """Favour heads whose label is sure: an arc counts only if its label is right too."""
    likely = np.argsort(-arcs, 1)[:, :likely_heads]
    logs = np.log(np.stack([sureness(heads) for heads in likely.T], 1))
    bonus = logs.min(1, keepdims=True).repeat(arcs.shape[1], 1)
    np.put_along_axis(bonus, likely, logs, 1)
    weighed: Floats = arcs + bonus - np.logaddexp.reduce(arcs + bonus, 1, keepdims=True)
    return weighed


def _opinion(engine: Engine, rows: dict[int, slice], batch: Arrays, features: Floats) -> Opinion:
    tags, arcs, dependents, governors = engine.run("attach", features=features, **batch)
    sentence = batch["mask"].nonzero()[0]

    def label(heads: Ints) -> Floats:
        return engine.run("label", dependents=dependents, heads=governors[sentence, heads])[0]

    return Opinion(rows, tags, arcs, label)


def opinions(
    engine: Engine,
    collate: Collator,
    forms: Sequence[Sequence[str]],
    features: Sequence[Floats],
    tags: Sequence[Sequence[str]] = (),
) -> Iterator[Opinion]:
    """One for each batch. Batches depend on `forms` alone, so those of two networks match."""
    for members in length_batches([len(words) for words in forms], BATCH_WORDS):
        batch = collate([forms[n] for n in members], [tags[n] for n in members if tags])
        vectors = np.concatenate([features[n] for n in members], dtype=np.float32)
        spans = pairwise(accumulate((len(forms[n]) for n in members), initial=0))
        rows = {n: slice(*span) for n, span in zip(members, spans, strict=True)}
        yield _opinion(engine, rows, batch, vectors)


def decide(opinion: Opinion, vocabulary: Vocabulary, likely_heads: int = 1) -> Guess:
    arcs, label = opinion.arcs, opinion.label
    if likely_heads > 1:
        arcs = _weigh(arcs, likely_heads, lambda h: _relation_chances(label(h), vocabulary).max(1))
    heads = best_trees(arcs, np.array([span.stop - span.start for span in opinion.rows.values()]))
    return Guess(opinion.rows, opinion.tags, arcs, heads, label(heads))


def read_guess(guess: Guess, vocabulary: Vocabulary) -> dict[int, Analysis]:
    """Each word gets its likeliest relation, and that relation's likeliest subtype."""
    relations = _relation_chances(guess.labels, vocabulary)[:, 1:]
    ranks = np.where(relations == relations.max(1, keepdims=True), guess.labels[:, 1:], -np.inf)
    chosen = np.where(guess.heads == 0, 0, ranks.argmax(1) + 1)
    word = np.arange(len(chosen))
    logs = np.stack([guess.arcs[word, guess.heads], guess.labels[word, chosen]], 1).clip(-10, -1e-4)
    logs = np.column_stack([logs, logs.sum(1)])
    evidence = logs - np.log(-np.expm1(logs))
    tags = list(map(vocabulary.tags.__getitem__, guess.tags.argmax(1).tolist()))
    heads, labels = (
        guess.heads.tolist(),
        list(map(vocabulary.labels[-1].__getitem__, chosen.tolist())),
    )
    return {n: Analysis(tags[r], heads[r], labels[r], evidence[r]) for n, r in guess.rows.items()}


def analyse(
    engine: Engine,
    collate: Collator,
    forms: Sequence[Sequence[str]],
    features: Sequence[Floats],
    likely_heads: int = 1,
    tags: Sequence[Sequence[str]] = (),
) -> list[Analysis]:
    """`tags` are for a network that reads them, and come back in place of its own."""
    found: dict[int, Analysis] = {}
    for opinion in opinions(engine, collate, forms, features, tags):
        found |= read_guess(decide(opinion, collate.vocabulary, likely_heads), collate.vocabulary)
    found |= {n: replace(found[n], tags=list(given)) for n, given in enumerate(tags)}
    return [found[n] for n in range(len(forms))]


def tag_chances(
    engine: Engine, collate: Collator, forms: Sequence[Sequence[str]], features: Sequence[Floats]
) -> list[Floats]:
    batches = opinions(engine, collate, forms, features)
    found = {n: np.exp(batch.tags[span]) for batch in batches for n, span in batch.rows.items()}
    return [found[n] for n in range(len(forms))]


def logistic(values: Floats, weights: Sequence[float] | Floats) -> Floats:
    """Probabilities [N] from values [N, K] and K weights followed by a bias."""
    chances: Floats = 0.5 + 0.5 * np.tanh((values @ np.asarray(weights[:-1]) + weights[-1]) / 2)
    return chances
