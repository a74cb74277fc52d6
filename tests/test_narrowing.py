import numpy as np
import pytest
import torch
import transformers

from xlparse.corpus.tokens import word_tokens
from xlparse.encoder.config import TunedSettings
from xlparse.encoder.lower import LowerLayers
from xlparse.encoder.narrowing import refit, save_narrowed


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


@torch.no_grad()
def test_transformers_loads_it_and_fewer_units_stray_further(encoder_folder, data, tmp_path):
    name = str(encoder_folder)
    settings = TunedSettings(kind="transformer", name=name, layers=2, frozen=1, outputs=1)
    splitter = LowerLayers(settings, "vi").splitter
    text = splitter.batch([word_tokens(s.forms)[0] for s in data.target.sentences])
    unseen = torch.tensor([[0, *splitter.batch([data.dev.sentences[0].forms]).ids[:30], 2]])

    def states(folder):
        return transformers.AutoModel.from_pretrained(folder, dtype=torch.float32)(unseen)[0]

    errors = []
    for units in (32, 16, 2):
        save_narrowed(folder := tmp_path / str(units), settings, text, units)
        assert transformers.AutoConfig.from_pretrained(folder).intermediate_size == units
        errors.append(float((states(folder) - states(name)).square().mean()))
    assert errors[0] < 1e-6 < errors[1] < errors[2]
