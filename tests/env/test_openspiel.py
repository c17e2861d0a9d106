"""The OpenSpiel game."""

import pickle
import random

import numpy as np
import pavilion
import pytest
from editions import edition_of, late_position
from support import EVERY_SETUP, needs_extra

import azul_fast as az

pyspiel = needs_extra("pyspiel", "openspiel")

from open_spiel.python.algorithms import mcts  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

from azul_fast.env import openspiel  # noqa: E402, F401


def load(variant="classic", players=2, reward="win"):
    parameters = {"variant": variant, "players": players, "reward": reward}
    return pyspiel.load_game("python_azul", parameters)


def state_at(text):
    position = az.parse_position(text)
    state = load(position.rules.variant, position.rules.players).new_initial_state()
    state._enter(position)
    return state


def draw(state, rng):
    colors, chances = zip(*state.chance_outcomes(), strict=True)
    return rng.choices(colors, chances)[0]


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_openspiels_random_simulations(variant, players):
    reward = "margin" if variant.endswith("gray") else "win"
    game = load(variant, players, reward)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
def test_openspiels_mcts_bot_plays_a_whole_game(variant):
    game, rng = load(variant), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = mcts.MCTSBot(game, 2, 2, evaluator, random_state=rng)
    state = game.new_initial_state()
    bots = [bot, pyspiel.make_uniform_random_bot(1, 1)]
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(draw(state, random.Random(state.move_number())))
        else:
            state.apply_action(bots[state.current_player()].step(state))
    assert state.returns() == {(0,): [1, -1], (1,): [-1, 1], (0, 1): [0, 0]}[state.position.winners]


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
def test_chances_are_those_of_a_real_bag(variant):
    """Tiles are drawn from lists here, and the engine must end with the same bag."""
    rng, colors = random.Random(1), edition_of(variant).colors
    pours = 0
    for seed in range(12):
        state = state_at(late_position(variant, 4, seed))
        while not state.is_terminal():
            if not state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
                continue
            bag, lid = (
                [color for color, count in enumerate(counts) for _ in range(count)]
                for counts in (state.position.bag, state.position.lid)
            )
            while state.is_chance_node():
                if not bag:
                    bag, lid, pours = lid, [], pours + 1
                expected = [(color, bag.count(color) / len(bag)) for color in sorted(set(bag))]
                assert state.chance_outcomes() == expected
                state.apply_action(bag.pop(rng.randrange(len(bag))))
            assert state.position.bag == tuple(map(bag.count, range(len(colors))))
    assert pours


def test_tiles_fill_the_factories_in_order():
    state = load().new_initial_state()
    for color in [2, 0, 0, 1, 4]:
        state.apply_action(color)
    assert str(state).endswith("\ndeal RBBY/W???/????/????/????")
    assert state.action_to_string(4) == "draw W"
    for color in [3] * 15:
        state.apply_action(color)
    assert state.position.factories == ("BBYR", "KKKW", "KKKK", "KKKK", "KKKK")
    assert state.action_to_string(30) == "1B1"


def test_a_short_deal_ends_with_the_last_tile():
    board = "0:BYRK./WBYR./KWBY./RKWB./YRKW.:-/-/-/-/-:0"
    state = state_at(f"classic 9 deal p1 {'/'.join('-' * 9)} * 1,0,0,0,0 " + " ".join([board] * 4))
    draws = 0
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
        draws += 1
    assert (draws, state.position.factories[4:6]) == (20, ("WWWW", ""))


def test_a_deal_of_no_tiles_is_no_chance_node():
    stars = " ".join(f"{star}{space}" for star in range(1, 7) for space in range(1, 7))
    boards = [pavilion.board(hand, stars) for hand in ("PPPP", "GGGG", "OOOO")]
    table = {"round": 5, "turn": "deal", "center": "*", "supply": "YYBBBBRRRR"}
    state = state_at(pavilion.position(*boards, pavilion.board("YY"), **table))
    assert (state.current_player(), state.position.phase) == (0, "place")


def test_the_longest_games_keep_within_the_bounds():
    game = load(players=4)
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(state.legal_actions()[-1])  # always to the floor
    assert state.position.end_reason == "round-limit"
    assert moves <= game.max_game_length()
    assert len(state.history()) - moves <= game.max_chance_nodes_in_history()


@pytest.mark.parametrize(
    ("players", "reward", "utility", "lowest", "highest"),
    [
        (2, "win", "ZERO_SUM", -1, 1),
        (3, "win", "ZERO_SUM", -0.5, 1),
        (2, "margin", "ZERO_SUM", -999, 999),
        (3, "margin", "GENERAL_SUM", -999, 999),
    ],
)
def test_utilities(players, reward, utility, lowest, highest):
    game = load(players=players, reward=reward)
    assert game.get_type().utility.name == utility
    assert (game.min_utility(), game.max_utility()) == (lowest, highest)


@pytest.mark.parametrize("actions", [3, 60])
def test_copies_and_observations(actions):
    game, rng = load("pavilion", 3), random.Random(1)
    state = game.new_initial_state()
    for _ in range(actions):
        state.apply_action(rng.choice(state.legal_actions()))
    text, high = str(state), az.ObservationLayout(az.Rules("pavilion", 3)).high
    stored = pyspiel.serialize_game_and_state(game, state)
    for twin in (
        state.clone(),
        pickle.loads(pickle.dumps(state)),
        pyspiel.deserialize_game_and_state(stored)[1],
    ):
        assert (twin.observation_string(1), twin.history()) == (text, state.history())
        assert np.allclose(twin.observation_tensor(1), az.observe(state.position, 1) / high)
        twin.apply_action(twin.legal_actions()[0])
        assert str(state) == text != str(twin)
    assert state.information_state_string(0) == state.history_str()

    observer = make_observation(pickle.loads(pickle.dumps(game)))
    observer.set_from(state, 0)
    assert np.allclose(observer.dict["bag"] * 22, state.position.bag)


@pytest.mark.parametrize(
    ("history", "action", "message"),
    [
        ([], 5, "action 5: a draw's outcome is from 0 to 4"),
        ([], -2, "action -2: a draw's outcome"),
        ([0] * 20, 0, "action 0: this draw cannot give B"),
        ([0, 1] * 14, 0, "action 0: the center is empty"),
    ],
)
def test_an_illegal_action_is_named_and_changes_nothing(history, action, message):
    state = load(players=3).new_initial_state()
    for color in history:
        state.apply_action(color)
    before = str(state)
    with pytest.raises(az.IllegalActionError, match=message):
        state.apply_action(action)
    assert (str(state), state.history()) == (before, history)


def test_parameters_are_checked_and_can_be_text():
    assert pyspiel.load_game("python_azul").num_players() == 2
    assert pyspiel.load_game("python_azul(variant=mosaic-1)").num_distinct_actions() == 325
    with pytest.raises(az.AzulError, match="unknown variant 'chess'"):
        load("chess")
