"""The biaffine parser: equations 6 and 10 to 12, with a tagger on the same states."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from xlparse.corpus.treebank import Sentence
from xlparse.encoder.batching import length_batches
from xlparse.parser.batch import Batch, Example, pad
from xlparse.parser.config import NetworkSettings, Vocabulary
from xlparse.parser.decoding import best_tree
from xlparse.parser.inputs import InputLayer
from xlparse.parser.layers import ArcScorer, BiLSTM, LabelScorer, Relatives, shared_dropout

IMPOSSIBLE = -1e9
PREDICTION_WORDS = 2000


@dataclass(frozen=True)
class Scores:
    """For the N words of a batch. Head positions count the root as 0."""

    states: Tensor  # [N, 2 * lstm_width]
    tags: Tensor  # [N, tags]
    arcs: list[Tensor]  # [N, T + 1] for each round of scoring; the last one counts
    label_dependents: Tensor  # [N, label_width]
    label_heads: Tensor  # [B, T + 1, label_width]
    sentence: Tensor  # [N], each word's row in the batch


class Network(nn.Module):
    def __init__(
        self,
        settings: NetworkSettings,
        vocabulary: Vocabulary,
        features: tuple[int, int],
        aligned_width: int,
    ) -> None:
        super().__init__()
        self.settings, self.vocabulary = settings, vocabulary
        self.features, self.aligned_width = features, aligned_width
        self.inputs = InputLayer(settings, vocabulary, features, aligned_width)
        self.root = nn.Parameter(torch.randn(self.inputs.width) * 0.5)
        self.lstm = BiLSTM(
            self.inputs.width, settings.lstm_width, settings.lstm_layers, settings.dropout
        )
        roles = 2 * (settings.arc_width + settings.label_width)  # dependent and head, for each
        self.roles = nn.Linear(2 * settings.lstm_width, roles)
        self.rescorer = Relatives(2 * settings.lstm_width, roles) if settings.rescoring else None
        self.tagger = nn.Linear(2 * settings.lstm_width, len(vocabulary.tags))
        self.arcs = ArcScorer(settings.arc_width, settings.distance_buckets)
        self.labellers = nn.ModuleList(
            LabelScorer(settings.label_width, len(labels)) for labels in vocabulary.labels
        )

    @property
    def device(self) -> torch.device:
        return self.root.device

    def forward(self, batch: Batch) -> Scores:
        size, steps = batch.mask.shape[0], batch.mask.shape[1] + 1
        sentence, word = batch.mask.nonzero(as_tuple=True)
        word = word + 1
        by_time, by_sentence = word * size + sentence, sentence * steps + word
        vectors = self.inputs(batch).float()
        padded = torch.cat(
            [self.root.expand(size, -1), vectors.new_zeros((steps - 1) * size, len(self.root))]
        )
        padded = padded.index_copy(0, by_time, vectors).view(steps, size, -1)
        padded = shared_dropout(padded, self.settings.input_dropout, self.training, along=0)
        states = self.lstm(padded, batch.mask.sum(1) + 1).transpose(0, 1).contiguous()
        real = functional.pad(batch.mask, (1, 0), value=True)
        barred = ~real[:, None] | torch.eye(steps, dtype=torch.bool, device=self.device)
        roles = self.roles(states)
        rounds = [self._score_arcs(roles, barred)]
        if self.rescorer is not None:
            is_word = functional.pad(batch.mask, (1, 0))[..., None]
            roles = roles + self.rescorer(states, rounds[0].softmax(2) * is_word)
            rounds.append(self._score_arcs(roles, barred))
        dependents, heads = self._activate(roles[..., 2 * self.settings.arc_width :]).chunk(2, -1)

        def words(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, by_sentence)

        states = words(states)
        tags = self.tagger(states).float()
        return Scores(states, tags, list(map(words, rounds)), words(dependents), heads, sentence)

    def _activate(self, roles: Tensor) -> Tensor:
        active = functional.leaky_relu(roles, 0.1)
        return shared_dropout(active, self.settings.dropout, self.training, along=1)

    def _score_arcs(self, roles: Tensor, barred: Tensor) -> Tensor:
        dependents, heads = self._activate(roles[..., : 2 * self.settings.arc_width]).chunk(2, -1)
        scores: Tensor = self.arcs(dependents, heads)
        return scores.masked_fill(barred, IMPOSSIBLE)

    def label_scores(self, scores: Scores, heads: Tensor, treebank: int) -> Tensor:
        """[N, labels] for the arcs from `heads` [N], in the labels of one training treebank."""
        rows = scores.sentence * scores.label_heads.shape[1] + heads
        chosen = scores.label_heads.flatten(0, 1).index_select(0, rows)
        labels: Tensor = self.labellers[treebank](scores.label_dependents, chosen)
        return labels

    @torch.no_grad()
    def predict(self, sentences: Sequence[Sentence], examples: Sequence[Example]) -> list[Sentence]:
        """Copies of the sentences with predicted tags, heads and labels."""
        self.eval()
        parsed = list(sentences)
        for members in length_batches([len(example) for example in examples], PREDICTION_WORDS):
            lengths = [len(examples[n]) for n in members]
            batch = Batch.collate([examples[n] for n in members], self.device)
            scores = self(batch)
            trees = [
                best_tree(functional.pad(arcs[:, : len(arcs) + 1], (0, 0, 1, 0)).numpy())
                for arcs in scores.arcs[-1].cpu().split(lengths)
            ]
            heads = pad(trees, 0, self.device)[batch.mask]
            other_than_root = self.label_scores(scores, heads, -1)[:, 1:].argmax(1) + 1
            labels = torch.where(heads == 0, 0, other_than_root).split(lengths)
            tags = scores.tags.argmax(1).split(lengths)
            for row, n in enumerate(members):
                parsed[n] = sentences[n].annotated(
                    [self.vocabulary.tags[tag] for tag in tags[row].tolist()],
                    trees[row],
                    [self.vocabulary.labels[-1][label] for label in labels[row].tolist()],
                )
        return parsed
