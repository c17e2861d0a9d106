"""The models in floating point: their gradient, their export, and the games that teach them."""

import numpy as np
import pytest
from support import needs_extra, playout

import azul_fast as az
from azul_fast import _core
from azul_fast._storage.weights import Weights, shipped_weights, summed
from azul_fast._training.games import Games, check_whole

pytestmark = pytest.mark.slow
torch = needs_extra("torch", "train")

each_subject = pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("linear", az.Rules("gray")),
        ("network", az.Rules()),
        ("network", az.Rules("gray", 3)),
        ("network", az.Rules("classic", 4)),
        ("network", az.Rules("pavilion-gray")),
        ("network", az.Rules("pavilion", 4)),
    ],
    ids=str,
)


def shipped_model(kind, rules):
    from azul_fast._training.models import Model

    model = Model(kind, [rules], 1)
    model.start_from(shipped_weights(rules, kind).arrays)
    return model


def played(kind, rules, count=3):
    evaluation = shipped_weights(rules, kind).evaluation()
    return _core.self_play(evaluation, [rules.initial_state()], count, 0, 0, 12, 1, 0, 1)


def losses(kind, starts, actions, batch, arrays, cpu=None):
    """The values' loss, the policy's, and the gradient."""
    gradient = {name: np.zeros_like(array) for name, array in arrays.items()}
    return *_core.add_gradient(kind, starts, actions, batch, arrays, gradient, cpu), gradient


def over_games(kind, rules, games, arrays, cpu=None):
    batch = Games(games).batch(np.arange(len(games["played"])))
    return losses(kind, [rules.initial_state()], games["played"], batch, arrays, cpu)


def weights_of(model):
    return {name: summed(array) for name, array in model.arrays.items()}


@each_subject
def test_the_export_agrees_with_the_model(kind, rules):
    """Taught the exported estimates, the model has nothing left to learn."""
    model = shipped_model(kind, rules)
    evaluation = Weights(kind, (rules.variant,), rules.players, model.export()).evaluation()
    states = [state for _, state in playout(rules.initial_state(), 1) if not state.is_over][:60]
    wins, margins = evaluation.evaluate(states)
    count = len(states)
    batch = {
        "keys": np.zeros(count, np.uint64),
        "starts": np.arange(count, dtype=np.uint16),
        "firsts": np.zeros(count, np.int64),
        "steps": np.zeros(count, np.int64),
        "best": np.full(count, 0xFFFF, np.uint16),
    }

    def slopes(shift):
        targets = np.stack([wins, margins + shift, margins], 1)
        none = np.empty(0, np.uint16)
        gradient = losses(kind, states, none, batch | {"targets": targets}, weights_of(model))[2]
        if kind == "linear":
            return np.abs(gradient["features"]).sum()
        return np.abs(gradient["output_bias"][..., [1, 3]]).sum()  # the margins' and the logits'

    assert slopes(0) < slopes(4) / 20


@each_subject
def test_the_gradient_is_the_slope_of_the_loss(kind, rules):
    games, weights = played(kind, rules), weights_of(shipped_model(kind, rules))
    # A margin's loss does not move the scores, so it is left out of the networks' by being met.
    if kind == "network":
        weights["output"][..., 1] = weights["output_bias"][..., 1] = 0
        games["targets"][:, 1] = 1000
    gradient = over_games(kind, rules, games, weights)[2]
    if kind == "network" and rules.players > 2:
        gradient = {name: gradient[name] for name in ("moves", "greedy")}
    elif kind == "linear":
        gradient = {"slopes": gradient["slopes"]}

    def loss(name, step):
        moved = weights | {name: weights[name] + step}
        value, policy, _ = over_games(kind, rules, games, moved)
        return value + 0.05 * policy

    for name, slope in gradient.items():
        size = np.linalg.norm(slope)
        assert size > 0, name
        step = 0.003 * slope / size
        assert (loss(name, step) - loss(name, -step)) / 0.006 == pytest.approx(size, rel=0.1), name


@each_subject
def test_fitting_lowers_the_loss_of_a_new_model(kind, rules):
    from azul_fast._training.models import Model

    torch.set_num_threads(1)
    model, games = Model(kind, [rules], 1), Games(played(kind, rules))
    steps = np.arange(len(games.played))
    optimizer = torch.optim.Adam(model.parameters.values(), 0.003)
    value, policy = model.gradient(games, steps)
    for _ in range(20):
        optimizer.step()
        after = model.gradient(games, steps)
    assert after[0] < 0.8 * value
    assert after[1] < policy or kind == "linear"


@pytest.mark.parametrize("rules", [az.Rules(), az.Rules("pavilion", 3)], ids=str)
def test_every_instruction_set_gives_the_same_gradient(rules):
    if len(_core.cpus()) == 1:
        pytest.skip("this machine has one instruction set")
    games, weights = played("network", rules), weights_of(shipped_model("network", rules))
    first, *others = (over_games("network", rules, games, weights, c)[2] for c in _core.cpus())
    for other in others:
        for name, slope in first.items():
            np.testing.assert_array_equal(other[name], slope)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("played", 511, "illegal move"),
        ("played", 0xFFFF, "illegal move"),
        ("starts", 1, "no start"),
    ],
)
def test_a_damaged_game_is_refused(name, value, cause):
    rules = az.Rules()
    games = played("network", rules)
    games[name][1] = value
    with pytest.raises(az.AzulError, match=cause):
        over_games("network", rules, games, weights_of(shipped_model("network", rules)))


@pytest.mark.parametrize(
    ("name", "value", "cause"), [("lengths", 1, "do not fit"), ("targets", np.nan, "not a number")]
)
def test_arrays_that_are_not_whole_games_are_refused(name, value, cause):
    games = played("linear", az.Rules())
    check_whole(games)
    games[name][1] = value
    with pytest.raises(az.AzulError, match=cause):
        check_whole(games)
