"""The core's network for three or four players against the same layers written in PyTorch."""

import numpy as np
import pytest
from estimating import estimated_positions
from support import needs_extra

import azul_fast as az
from azul_fast import _core
from azul_fast._storage.weights import Weights

pytestmark = pytest.mark.slow
torch = needs_extra("torch", "train")

each_setup = pytest.mark.parametrize(
    "rules", [az.Rules(v, p) for v in ("classic", "gray") for p in (3, 4)], ids=str
)


@pytest.fixture
def model():
    from azul_fast._training.models import new_model

    torch.set_num_threads(1)
    model, generator = new_model("network", 4, 1), torch.Generator().manual_seed(2)
    for name, values in model.named_parameters():
        spread = 0.01 if "hidden" in name else 0.05
        values.data += spread * torch.randn(values.shape, generator=generator)
    return model


def predict(arrays, batch):
    """Each seat's logit, margin and edge."""

    def rows(table, name):
        indexes = torch.from_numpy(batch[name].astype(np.int64))
        return arrays[table].flatten(0, -2)[indexes] * (indexes != 0)[..., None]

    def leads(scores):
        rivals = [scores.roll(shift, 1) for shift in range(1, players)]
        return scores - torch.stack(rivals).amax(0)

    totals, stages = torch.from_numpy(batch["totals"]), torch.from_numpy(batch["stages"]).long()
    players = totals.shape[1]
    towers = rows("boards", "boards").sum(2) + rows("seats", "seats").sum(2) + arrays["tower_bias"]
    towers = towers + leads(totals).clamp(-63, 63)[..., None] / 8 * arrays["lead"]
    own, for_all = rows("cells", "cells").sum(3).chunk(2, -1)
    shared = for_all.sum(1) + rows("colors", "colors").sum(2) + arrays["color_bias"]
    colors = own + shared[:, None] + rows("colors", "picks")[:, :, None]
    units = torch.cat([towers.clamp(0, 4), colors.clamp(0, 3).sum(2)], 2)
    inputs = torch.cat([units, (units.sum(1, keepdim=True) / 4).expand_as(units)], 2)
    hidden = inputs @ arrays["hidden"][stages] + arrays["hidden_bias"][stages, None]
    outputs = hidden.clamp(0, 16) @ arrays["output"][stages] + arrays["output_bias"][stages, None]

    score_change, margin_change, slope, offset = outputs.unbind(2)
    scores = totals + 8 * score_change
    edges = scores - (scores.sum(1, keepdim=True) - scores) / (players - 1)
    return edges / 8 * (1 + slope) + offset, leads(scores.detach()) + 8 * margin_change, edges


def self_play(model, rules):
    evaluation = Weights("network", (rules.variant,), rules.players, model.export()).evaluation()
    return _core.self_play(evaluation, [rules.initial_state()], 2, 0, 1, 0, 1)


@each_setup
def test_the_export_agrees_with_the_layers(model, rules):
    evaluation = Weights("network", (rules.variant,), rules.players, model.export()).evaluation()
    states, estimated_wins, estimated_margins = estimated_positions(evaluation, rules)
    with torch.no_grad():
        logits, margins, _ = predict(model.arrays(), _core.encode(states))
    assert margins.std() > 1
    np.testing.assert_allclose(estimated_wins, logits.softmax(1).numpy(), atol=0.01)
    np.testing.assert_allclose(estimated_margins, margins.numpy(), atol=0.2)


@each_setup
def test_the_gradient_agrees_with_autograd(model, rules):
    batch = self_play(model, rules)
    weights = np.random.default_rng(1).random(len(batch["stages"]), np.float32)

    def errors(points, name):
        wanted = torch.from_numpy(batch[name])
        return torch.nn.functional.huber_loss(points / 8, wanted / 8, reduction="none", delta=1.5)

    logits, margins, edges = predict(model.arrays(), batch)
    surprise = -(torch.from_numpy(batch["wins"]) * logits.log_softmax(1)).sum(1)
    losses = surprise + (errors(edges, "edges") + 0.2 * errors(margins, "margins")).mean(1)
    expected, loss = (losses * torch.from_numpy(weights)).sum(), model.loss(batch, weights)
    assert loss.item() == pytest.approx(expected.item(), rel=1e-4)

    parameters = list(model.parameters())
    gradients = (torch.autograd.grad(2 * each, parameters) for each in (loss, expected))
    for found, wanted in zip(*gradients, strict=True):
        assert wanted.abs().max() > 0
        np.testing.assert_allclose(found, wanted, atol=1e-3 * wanted.abs().max().item())


def test_every_instruction_set_gives_the_same_gradient(model):
    if len(_core.cpus()) == 1:
        pytest.skip("this machine has one instruction set")
    batch = self_play(model, az.Rules(players=4))
    arrays = {name: values.detach().numpy() for name, values in model.arrays().items()}

    def gradient(cpu):
        sums = {name: np.zeros_like(array) for name, array in arrays.items()}
        _core.seat_gradient(arrays, batch, np.ones(len(batch["stages"]), np.float32), sums, cpu)
        return np.concatenate([array.ravel() for array in sums.values()])

    first, *others = map(gradient, _core.cpus())
    for other in others:
        np.testing.assert_array_equal(other, first)


@pytest.mark.parametrize("name", ["boards", "cells", "seats", "colors", "picks", "stages"])
def test_damaged_samples_are_refused(model, name):
    batch = self_play(model, az.Rules(players=3))
    batch[name].flat[-1] = np.iinfo(batch[name].dtype).max
    with pytest.raises(az.AzulError, match="there is no"):
        model.loss(batch, np.ones(len(batch["stages"]), np.float32))
