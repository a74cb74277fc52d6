import numpy as np
import pytest
import torch
import transformers

import xlparse
from xlparse.corpus.tokens import word_tokens
from xlparse.encoder.narrowing import refit
from xlparse.evaluation.scores import score
from xlparse.parser.folder import load_network
from xlparse.parser.record import Record
from xlparse.training.checking import analyse_corpus
from xlparse.training.data import Corpus
from xlparse.training.narrowing import narrow_model


@pytest.mark.parametrize("seed", range(5))
@torch.no_grad()
def test_kept_inputs_stand_in_for_the_rest_almost_as_least_squares_would(seed):
    torch.manual_seed(seed)
    layer = torch.nn.Linear(12, 20)
    inputs = torch.randn(500, 8) + 3
    inputs = torch.cat([0.05 * inputs @ torch.randn(8, 3), torch.ones(500, 1), inputs], 1)
    kept, weight, bias = refit(layer.weight, inputs, layer(inputs), 8)
    assert kept.tolist() == list(range(4, 12))
    exact = np.linalg.lstsq(np.c_[inputs[:, kept].numpy(), np.ones(500)], layer(inputs).numpy())[0]
    assert np.allclose(weight, exact[:-1].T, atol=0.003)
    assert not np.allclose(layer.weight[:, kept], exact[:-1].T, atol=0.01)
    assert torch.allclose(inputs[:, kept] @ weight.T + bias, layer(inputs), atol=0.02)


def test_all_units_keep_the_tuned_model_and_fewer_stray_further(tuned, data, tmp_path):
    sentences = [word_tokens(s.forms)[0] for s in data.target.sentences]
    unseen = [s.forms for s in data.dev.sentences]

    def scores(folder):
        network = load_network(folder, Record.load(folder), int8=False)
        return np.concatenate(
            [a.evidence for a in analyse_corpus(network, Corpus("vi", data.dev.sentences))]
        )

    errors = []
    for units in (32, 16, 2):
        narrow_model(tuned, made := tmp_path / "made", sentences, units)
        folder = made.rename(tmp_path / str(units))
        assert (
            transformers.AutoModel.from_pretrained(folder / "encoder")
            .encoder.layer[1]
            .output.dense.in_features
            == units
        )
        errors.append(np.median(np.abs(scores(folder) - scores(tuned))))
    assert errors[0] < 0.01 and errors[0] < errors[1] < errors[2]
    whole, same = (xlparse.load(folder).parse(unseen) for folder in (tuned, tmp_path / "32"))
    assert score(whole, same)["las"] > 95
