"""The two-player PyTorch models against their integer twins in the core."""

import numpy as np
import pytest
from estimating import estimated_positions
from support import needs_extra

import azul_fast as az
from azul_fast import _core
from azul_fast._storage.weights import Weights

pytestmark = pytest.mark.slow


@pytest.fixture
def torch():
    module = needs_extra("torch", "train")
    module.set_num_threads(1)
    return module


@pytest.mark.parametrize("variant", ["classic", "gray"])
@pytest.mark.parametrize("kind", ["network", "linear"])
def test_the_export_agrees_with_the_model(torch, kind, variant):
    from azul_fast._training.models import new_model

    model, generator = new_model(kind, 2, 1), torch.Generator().manual_seed(2)
    for name, values in model.named_parameters():
        spread = 0.03 if name == "features" else 0.1
        values.data += spread * torch.randn(values.shape, generator=generator)
    model.features.data[0] = 0  # padding, which gets no gradient
    model.clip()
    evaluation = Weights(kind, (variant,), 2, model.export()).evaluation()

    states, wins, margins = estimated_positions(evaluation, az.Rules(variant))
    batch = _core.encode(states)
    with torch.no_grad():
        logits, changes = model(batch)
    assert changes.std() > 1
    np.testing.assert_allclose(wins, logits.softmax(1).numpy(), atol=0.01)
    np.testing.assert_allclose(margins, changes.numpy() + batch["leads"], atol=0.2)


def test_scatter_rows_is_the_gradient_of_an_embedding_bag(torch):
    rng = np.random.default_rng(1)
    features = rng.integers(_core.FEATURES, size=(300, 40), dtype=np.uint16)
    features[:, 0], features[:, 1] = 0, features[:, 2]  # padding, and a repeat
    gradients = rng.standard_normal((300, 11), np.float32)
    table = torch.zeros(_core.FEATURES, 11, requires_grad=True)
    indexes = torch.from_numpy(features.astype(np.int64))
    sums = torch.nn.functional.embedding_bag(indexes, table, mode="sum", padding_idx=0)
    sums.backward(torch.from_numpy(gradients))
    rows = _core.scatter_rows(features, gradients, _core.FEATURES)
    np.testing.assert_allclose(rows, table.grad, atol=1e-5)

    features[0, 0] = _core.FEATURES
    with pytest.raises(az.AzulError, match="no feature"):
        _core.scatter_rows(features, gradients, _core.FEATURES)
