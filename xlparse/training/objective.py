"""The parser's loss: equations 9 and 12."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from xlparse.corpus.tokens import word_tokens
from xlparse.encoder.splitter import Splitter
from xlparse.evaluation.scores import score
from xlparse.parser.adversary import Adversary
from xlparse.parser.batch import Collator
from xlparse.parser.inputs import Batch
from xlparse.parser.network import IMPOSSIBLE
from xlparse.parser.prediction import given_tags
from xlparse.training.checking import predict
from xlparse.training.config import TrainSettings
from xlparse.training.data import Corpus, Lessons, TrainingData
from xlparse.training.preparation import build_network
from xlparse.training.schedule import SOURCE, TARGET, Step


def _arc_loss(arcs: Tensor, wanted: Tensor, smoothing: float) -> Tensor:
    """Cross-entropy, smoothed over the possible heads only."""
    possible = (arcs > IMPOSSIBLE).float()
    spread = possible * (smoothing / possible.sum(1, keepdim=True))
    return cross_entropy(arcs, wanted * (1 - smoothing) + spread)


def _known_only(
    loss: Callable[[Tensor, Tensor], Tensor], scores: Tensor, wanted: Tensor, known: Tensor
) -> Tensor:
    """The loss over the words that a partial tree has an answer for."""
    if known.all():
        return loss(scores, wanted)
    return loss(scores[known], wanted[known]) if known.any() else scores.new_zeros(())


def _answers(corpus: Corpus, tags: list[str], labels: list[str]) -> list[Tensor]:
    """[words, 3] for each sentence: its tags, heads and labels. Those left open are negative."""
    tag_ids, label_ids = ({name: n for n, name in enumerate(names)} for names in (tags, labels))
    rows = [
        (tag_ids[tag], head, label_ids.get(label, -1))
        for s in corpus.sentences
        for tag, head, label in zip(s.tags, s.heads, s.labels, strict=True)
    ]
    return list(torch.from_numpy(np.array(rows)).split([len(s) for s in corpus.sentences]))


def _soft_answers(lessons: Lessons, tags: list[str], labels: list[str]) -> Tensor:
    """[words, 3, 2, alternatives]: choices in the student's numbering, and their weights."""
    choices, chances = lessons.choices.copy(), lessons.chances.astype(np.int16)
    for kind, theirs, ours in ((0, lessons.tags, tags), (2, lessons.labels, labels)):
        numbers = np.array([ours.index(name) if name in ours else -1 for name in theirs])
        choices[:, kind] = numbers[choices[:, kind]]
    return torch.from_numpy(np.stack([choices.clip(0), chances * (choices >= 0)], 2))


def _distribution(soft: Tensor, size: int) -> Tensor:
    weights = soft[:, 1].float()
    weights = weights / weights.sum(1, keepdim=True).clamp(min=1)
    return weights.new_zeros(len(soft), size).scatter_add_(1, soft[:, 0].long(), weights)


class ParsingObjective(nn.Module):
    """The network with its training-only parts, as the loop sees it."""

    def __init__(self, data: TrainingData, settings: TrainSettings) -> None:
        super().__init__()
        only = {"source_only": [SOURCE], "target_only": [TARGET]}
        sides = only.get(settings.schedule, [SOURCE, TARGET])
        self.corpora = {side: (data.source, data.target)[side] for side in sides}
        self.settings, self.dev = settings, data.dev
        self.network = build_network(data, list(self.corpora.values()), settings)
        self.adversary = Adversary(2 * settings.network.lstm_width, settings.reversal)
        vocabulary = self.network.vocabulary
        self.labeller = {side: n % len(vocabulary.labels) for n, side in enumerate(sides)}
        self.collators, self.splitters, self.answers, self.soft = {}, {}, {}, {}
        for side, corpus in self.corpora.items():
            aligned = side == TARGET or corpus.lessons is not None
            self.collators[side] = Collator(vocabulary, corpus.language, aligned)
            names = (vocabulary.tags, vocabulary.labels[self.labeller[side]])
            self.answers[side] = _answers(corpus, *names)
            if corpus.lessons and settings.soft_targets:
                lengths = [len(sentence) for sentence in corpus.sentences]
                self.soft[side] = _soft_answers(corpus.lessons, *names).split(lengths)
            if data.tokenizer:
                self.splitters[side] = Splitter(data.tokenizer, corpus.language)

    def _encode(self, step: Step, forms: list[list[str]]) -> tuple[Tensor, Tensor | float]:
        """The words' features, and the loss on where words begin."""
        network, stored = self.network, self.corpora[step.side].features
        cached = (
            network.tensor(np.concatenate([stored[n] for n in step.sentences])) if stored else None
        )
        if network.reader is None:
            assert cached is not None
            return cached, 0.0
        split = [word_tokens(words) for words in forms]
        pieces = self.splitters[step.side].batch([tokens for tokens, _ in split])
        begins = np.concatenate([flags for _, flags in split])
        states, odds = network.reader(
            network.tensor(pieces.ids), network.tensor(pieces.lengths), cached
        )
        pooling = network.tensor(pieces.pooling(begins))
        features = states.index_select(0, pooling.flatten()).unflatten(0, pooling.shape).mean(1)
        if self.corpora[step.side].language != network.vocabulary.language:
            return features, 0.0
        odds = odds[network.tensor(pieces.firsts)]
        return features, binary_cross_entropy_with_logits(odds, network.tensor(begins).float())

    def forward(self, step: Step) -> dict[str, Tensor]:
        """The `loss` to minimise, and further figures to log."""
        network, settings = self.network, self.settings
        if network.reader and (stored := self.corpora[step.side].features):
            # Neighbours of one length share an attention call.
            step = replace(step, sentences=sorted(step.sentences, key=lambda n: len(stored[n])))
        sentences = [self.corpora[step.side].sentences[n] for n in step.sentences]
        forms = [sentence.forms for sentence in sentences]
        features, segmenting = self._encode(step, forms)
        arrays = self.collators[step.side](forms, given_tags(settings.network, sentences))
        scores = network(Batch(features, **{k: network.tensor(v) for k, v in arrays.items()}))
        answers = [self.answers[step.side][n] for n in step.sentences]
        tags, heads, labels = torch.cat(answers).to(network.device).T
        attached, labelled, heads = heads >= 0, (heads >= 0) & (labels >= 0), heads.clamp(min=0)
        label_scores = network.label_scores(scores, heads, self.labeller[step.side])
        wanted, smoothing = one_hot(heads, scores.arcs[0].shape[1]), settings.label_smoothing
        if step.side in self.soft:
            soft = torch.cat([self.soft[step.side][n] for n in step.sentences]).to(network.device)
            sizes = (scores.tags.shape[1], wanted.shape[1], label_scores.shape[1])
            tags, wanted, labels = map(_distribution, soft.unbind(1), sizes)
        arc_loss = partial(_arc_loss, smoothing=smoothing)
        label_loss = partial(cross_entropy, label_smoothing=smoothing)
        rounds = [_known_only(arc_loss, arcs, wanted, attached) for arcs in scores.arcs]
        parsing = torch.stack(rounds).mean() + _known_only(
            label_loss, label_scores, labels, labelled
        )
        tagging = settings.tag_weight * cross_entropy(scores.tags, tags)
        figures = {
            "loss": parsing + tagging + settings.segmentation_weight * segmenting,
            "source_loss" if step.side == SOURCE else "target_loss": parsing,
        }
        if settings.adversary and step.adversarial:
            guesses, truth = self.adversary(scores.states), torch.full_like(heads, step.side)
            figures["loss"] += settings.adversary_weight * cross_entropy(guesses, truth)
            figures["classifier_accuracy"] = 100 * (guesses.argmax(1) == truth).float().mean()
        return figures

    def validate(self) -> dict[str, float]:
        result = score(self.dev.sentences, predict(self.network, self.dev))
        return {"dev_las": result["las"], "dev_uas": result["uas"]}
