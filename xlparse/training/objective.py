"""The parser's data and loss: equations 9 and 12."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot

from xlparse.evaluation.scores import score
from xlparse.parser.adversary import Adversary
from xlparse.parser.batch import Batch, Corpus
from xlparse.parser.config import Vocabulary
from xlparse.parser.network import IMPOSSIBLE, Network
from xlparse.training.config import TrainSettings
from xlparse.training.schedule import SOURCE, TARGET, Step

STATISTICS_SENTENCES = 1000


@dataclass(frozen=True)
class TrainingData:
    source: Corpus
    target: Corpus
    dev: Corpus
    aligned_words: list[str]
    aligned_vectors: NDArray[np.float32]


def _build_network(data: TrainingData, seen: list[Corpus], settings: TrainSettings) -> Network:
    aligned = settings.network.alignment and settings.schedule != "source_only"
    vocabulary = Vocabulary.build(
        [(corpus.language, corpus.sentences) for corpus in seen],
        data.target.language,
        data.aligned_words if aligned else [],
    )
    _, layers, width = seen[-1].features[0].shape
    network = Network(settings.network, vocabulary, (layers, width), data.aligned_vectors.shape[1])
    sample = seen[-1].features[:: 1 + len(seen[-1].features) // STATISTICS_SENTENCES]
    network.inputs.standardise(torch.from_numpy(np.concatenate(sample)).float())
    if vocabulary.aligned_words:
        network.inputs.aligned_vectors[1:] = torch.from_numpy(data.aligned_vectors)
    return network


def _arc_loss(arcs: Tensor, heads: Tensor, smoothing: float) -> Tensor:
    """Cross-entropy, smoothed over the possible heads only."""
    possible = (arcs > IMPOSSIBLE).float()
    wanted = one_hot(heads, arcs.shape[1]) * (1 - smoothing)
    return cross_entropy(arcs, wanted + possible * (smoothing / possible.sum(1, keepdim=True)))


class ParsingObjective(nn.Module):
    """The network with its training-only parts, as the loop sees it."""

    def __init__(self, data: TrainingData, settings: TrainSettings) -> None:
        super().__init__()
        corpora = {SOURCE: data.source, TARGET: data.target}
        only = {"source_only": [SOURCE], "target_only": [TARGET]}
        self.sides = only.get(settings.schedule, [SOURCE, TARGET])
        self.settings, self.dev = settings, data.dev
        self.network = _build_network(data, [corpora[side] for side in self.sides], settings)
        self.adversary = Adversary(2 * settings.network.lstm_width, settings.reversal)
        vocabulary = self.network.vocabulary
        self.dev_examples = data.dev.examples(vocabulary)
        self.examples = {s: corpora[s].examples(vocabulary, s == TARGET) for s in self.sides}
        self.answers = {
            side: [
                torch.tensor(
                    [[*map(vocabulary.tags.index, s.tags)], s.heads, [*map(labels.index, s.labels)]]
                )
                for s in corpora[side].sentences
            ]
            for side, labels in zip(self.sides, vocabulary.labels, strict=True)
        }

    def forward(self, step: Step) -> dict[str, Tensor]:
        """The `loss` to minimise, and further figures to log."""
        device = self.network.device
        batch = Batch.collate([self.examples[step.side][n] for n in step.sentences], device)
        answers = [self.answers[step.side][n] for n in step.sentences]
        tags, heads, labels = torch.cat(answers, 1).to(device)
        scores = self.network(batch)
        label_scores = self.network.label_scores(scores, heads, self.sides.index(step.side))
        smoothing = self.settings.label_smoothing
        attaching = torch.stack([_arc_loss(arcs, heads, smoothing) for arcs in scores.arcs]).mean()
        parsing = attaching + cross_entropy(label_scores, labels, label_smoothing=smoothing)
        figures = {
            "loss": parsing + self.settings.tag_weight * cross_entropy(scores.tags, tags),
            "source_loss" if step.side == SOURCE else "target_loss": parsing,
        }
        if self.settings.adversary and step.adversarial:
            guesses, truth = self.adversary(scores.states), torch.full_like(tags, step.side)
            figures["loss"] += self.settings.adversary_weight * cross_entropy(guesses, truth)
            figures["classifier_accuracy"] = 100 * (guesses.argmax(1) == truth).float().mean()
        return figures

    def validate(self) -> dict[str, float]:
        result = score(
            self.dev.sentences, self.network.predict(self.dev.sentences, self.dev_examples)
        )
        return {"dev_las": result["las"], "dev_uas": result["uas"]}
