from itertools import product

import networkx
import numpy as np
import pytest
import torch
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

import xlparse
from xlparse.parser.adversary import reverse_gradient
from xlparse.parser.batch import Collator
from xlparse.parser.config import Vocabulary
from xlparse.parser.decoding import best_trees
from xlparse.parser.layers import BiLSTM
from xlparse.parser.prediction import analyse, opinions


def best_tree(scores):
    """Decoded after another sentence, which must not disturb it."""
    rows = np.vstack([np.eye(1, len(scores)), scores[1:]])
    return best_trees(rows, np.array([1, len(scores) - 1]))[1:].tolist()


def is_tree(heads):
    graph = networkx.DiGraph([(head, word) for word, head in enumerate(heads, 1)])
    return list(heads).count(0) == 1 and networkx.is_arborescence(graph)


def weight(scores, heads):
    return scores[range(1, len(scores)), heads].sum()


@pytest.mark.parametrize("words", range(1, 6))
def test_decoding_matches_brute_force(words):
    trees = [heads for heads in product(range(words + 1), repeat=words) if is_tree(heads)]
    random = np.random.default_rng(words)
    for trial in range(40):
        scores = random.normal(size=(words + 1, words + 1))
        scores[:, 0] += trial % 4  # favours several roots
        scores = scores.round() if trial % 3 == 0 else scores  # ties
        heads = best_tree(scores)
        assert is_tree(heads)
        assert weight(scores, heads) == pytest.approx(max(weight(scores, tree) for tree in trees))


@pytest.mark.parametrize("seed", range(10))
def test_decoding_matches_networkx(seed):
    scores = np.random.default_rng(seed).normal(size=(25, 25))
    graph = networkx.DiGraph()
    graph.add_weighted_edges_from(
        (h, d, scores[d, h] + (100 if h else 10)) for d in range(1, 25) for h in range(25) if h != d
    )
    expected = sorted((d, h) for h, d in networkx.maximum_spanning_arborescence(graph).edges)
    assert best_tree(scores) == [head for _, head in expected]


def test_bilstm_matches_the_packed_one_of_torch():
    torch.manual_seed(0)
    ours, theirs = BiLSTM(3, 4, 1, 0), torch.nn.LSTM(3, 4, bidirectional=True)
    backward = {f"{k}_reverse": v for k, v in ours.leftward[0].state_dict().items()}
    theirs.load_state_dict(ours.rightward[0].state_dict() | backward)
    values, lengths = torch.randn(5, 3, 3), torch.tensor([5, 3, 1])
    expected = pad_packed_sequence(theirs(pack_padded_sequence(values, lengths))[0])[0]
    real = torch.arange(5)[:, None] < lengths
    assert torch.allclose(ours(values, lengths)[real], expected[real], atol=1e-6)


def test_gradient_reversal():
    values = torch.tensor([1.0, -2.0], requires_grad=True)
    passed = reverse_gradient(values, 0.25)
    (3 * passed).sum().backward()
    assert passed.tolist() == [1, -2]
    assert values.grad.tolist() == [-0.75, -0.75]


def test_scores_do_not_depend_on_the_batch(model, data):
    parser, forms = xlparse.load(model), sorted((s.forms for s in data.dev.sentences), key=len)

    def arcs_of_shortest(batch):
        features = parser.encoder.encode(batch)
        (opinion,) = opinions(parser.engine, parser.collate, batch, features)
        return opinion.arcs[opinion.rows[0], : len(forms[0]) + 1]

    assert np.allclose(arcs_of_shortest(forms[:1]), arcs_of_shortest(forms), atol=1e-3)


class FixedEngine:
    """The last word slightly prefers the root word as its head, but has no sure label for it."""

    LABELS = np.log([[0.97, 0.01, 0.01, 0.01], [0.01, 0.39, 0.25, 0.35], [0.01, 0.97, 0.01, 0.01]])

    def run(self, step, **inputs):
        if step == "label":
            return [self.LABELS[inputs["heads"].clip(max=2)]]
        arcs = np.log(np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0.55, 0.45, 0]]) + 1e-9)
        return np.zeros((3, 1)), arcs, None, np.arange(4)[None]


@pytest.mark.parametrize(("likely_heads", "head", "label"), [(1, 1, "obl:tmod"), (3, 2, "obj")])
def test_subtypes_pool_their_chances_and_sure_labels_sway_heads(likely_heads, head, label):
    labels = [["root", "obj", "obl", "obl:tmod"]]
    known = Vocabulary(
        language="vi", words=[], characters=[], tags=["X"], labels=labels, aligned_words=[]
    )
    (found,) = analyse(FixedEngine(), Collator(known, "vi"), ["abc"], [np.zeros(3)], likely_heads)
    assert (found.heads, found.labels) == ([0, 1, head], ["root", "obl:tmod", label])
