"""guided_search, with evaluators simple enough to know what it must do."""

import numpy as np
import pytest
from endgames import endgames
from pavilion import AT_STEP
from stepping import random_actions
from support import EVERY_SETUP, MIDGAME, board_text, playout, position_text, table

import azul_fast as az

STATE = az.parse_position(MIDGAME)
VALUES = {"win": 1, "draw": 0, "loss": -1}


def indifferent(observations, masks):
    return masks, np.zeros(len(masks))


def recording(evaluate, calls):
    def record(observations, masks):
        calls.append((observations, masks))
        return evaluate(observations, masks)

    return record


def some_states(rules, count):
    states = [state for _, state in playout(rules.initial_state(), 1) if state.to_move is not None]
    return states[::-1][:: len(states) // count][:count]


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_visits_sum_to_the_simulations_and_go_to_legal_moves(variant, players):
    states, rng = some_states(az.Rules(variant, players), 8), np.random.default_rng(0)

    def arbitrary(observations, masks):
        assert masks.any(axis=1).all()
        return rng.random(masks.shape), rng.uniform(-1, 1, (len(masks), players))

    calls = []
    found = az.guided_search(states, recording(arbitrary, calls), 60, noise=0.25, seed=1)
    masks = np.array([state.legal_mask() for state in states])
    assert found.visits.sum(axis=1).tolist() == [60] * 8
    assert not found.visits[~masks].any()
    assert masks[range(8), found.best].all()
    assert found.values.shape == (8, players)
    assert len(calls) <= 61
    assert calls[0][0].tolist() == [az.observe(state).tolist() for state in states]
    assert calls[0][1].tolist() == masks.tolist()


def test_leaves_are_shown_from_their_movers_view():
    calls = []
    found = az.guided_search(STATE, recording(indifferent, calls), 5, exploration=100)
    children = [STATE.play(action) for action in np.flatnonzero(found.visits[0])]
    assert [(seen[0].tolist(), masks[0].tolist()) for seen, masks in calls[1:]] == [
        (az.observe(child).tolist(), child.legal_mask().tolist()) for child in children
    ]


def weighing(weights):
    """Gives the root these priors, and everything a value of 0."""
    return lambda _, masks: (np.tile(weights, (len(masks), 1)), np.zeros(len(masks)))


@pytest.mark.parametrize("scale", [1e-30, 1, 1e37])
def test_visits_follow_priors_of_any_scale(scale):
    weights, moves = np.zeros(180), STATE.legal_actions()[-3:]
    weights[moves] = np.array([1, 6, 3]) * scale
    found = az.guided_search(STATE, weighing(weights), 200, seed=1)
    assert found.best[0] == moves[1]
    assert found.visits[0, moves].tolist() == pytest.approx([20, 120, 60], abs=2)


@pytest.mark.parametrize("rubbish", [np.nan, -np.inf, 1e9])
def test_priors_of_illegal_actions_are_ignored(rubbish):
    found = az.guided_search(STATE, lambda _, m: (np.where(m, 1, rubbish), [0]), 99, seed=1)
    assert (found.visits == az.guided_search(STATE, indifferent, 99, seed=1).visits).all()


def test_no_weight_at_all_means_even_priors():
    even = az.guided_search(STATE, indifferent, 300, seed=1).visits
    assert (az.guided_search(STATE, weighing(np.zeros(180)), 300, seed=1).visits == even).all()
    assert np.ptp(even[0, STATE.legal_mask()]) <= 1


def rewarding(rules, achieved, form="by seat"):
    """The seat for which `achieved(fields)` holds is sure to win."""
    layout, players = az.ObservationLayout(rules), rules.players

    def evaluate(observations, masks):
        winners = achieved(layout.split(observations))
        values = (winners * players - winners.any(axis=1, keepdims=True)) / (players - 1)
        return masks, {"by seat": values, "flat": values[:, 0], "column": values[:, :1]}[form]

    return evaluate


def three_reds_on_line_4(seen):
    return seen["lines"][:, :, 3, 2] == 3


@pytest.mark.parametrize(
    ("players", "form"), [(2, "flat"), (2, "column"), *((n, "by seat") for n in (2, 3, 4))]
)
def test_values_reach_the_right_seat(players, form):
    factories = "/".join(["RRRB", *["BYKW"] * 2 * players])
    states = [
        az.parse_position(
            position_text(*[board_text()] * players, turn=f"p{seat + 1}", factories=factories)
        )
        for seat in range(players)
    ]
    evaluate = rewarding(states[0].rules, three_reds_on_line_4, form)
    found = az.guided_search(states, evaluate, 600, exploration=5, seed=1)
    assert [states[0].format_action(action) for action in found.best] == ["1R4"] * players
    assert (found.values[:, 0] > 0.4).all()
    assert (found.values[:, 1:] < 0).all()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_results_are_in_turn_order_from_the_mover(players):
    """Each seat's value is tied to its score, which stays as it is within a round."""
    boards = [board_text(10 * seat) for seat in range(players)]
    factories = "/".join(["BYKW"] * (2 * players + 1))
    state = az.parse_position(position_text(*boards, turn="p2", factories=factories))
    layout = az.ObservationLayout(state.rules)
    found = az.guided_search(state, lambda o, m: (m, layout.split(o)["scores"] / 100), 300)
    expected = np.roll(state.scores, -1) / 100
    assert found.values[0].tolist() == pytest.approx(expected.tolist(), abs=1e-5)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_value_is_the_movers_and_the_rest_share_its_opposite(players):
    state = az.Game(az.Rules(players=players), seed=1).state
    answers = iter([0.6, 0.0])
    found = az.guided_search(state, lambda _, masks: (masks, [next(answers)]), 1)
    others = [-0.3 / (players - 1)] * (players - 1)
    assert found.values[0].tolist() == pytest.approx([0.3, *others], abs=1e-6)


@pytest.mark.parametrize("form", ["flat", "by seat"])
def test_a_seat_that_moves_again_keeps_its_sign(form):
    state = az.parse_position(AT_STEP["bonus"])
    assert state.play("bonus-O").to_move == state.to_move
    evaluate = rewarding(state.rules, lambda seen: seen["hands"][:, :, 2] == 2, form)
    found = az.guided_search(state, evaluate, 200, seed=1)
    assert state.format_action(found.best[0]) == "bonus-O"
    assert found.values[0, 0] > 0.3


def near_the_end(case):
    """Best play from a solved case until few choices are left, and the mover's result there."""
    state = start = az.parse_position(case["position"])
    for action in az.solve(start).pv:
        if sum(len(set(source)) for source in (state.center, *state.factories)) <= 4:
            break
        state = state.play(action)
    return state, VALUES[case["outcome"]] * (1 if state.to_move == start.to_move else -1)


def test_proven_endgames_overrule_a_misleading_evaluator():
    cases = [case for case in endgames("late") if case["lower"] == case["upper"] is not None]
    known = dict(near_the_end(case) for case in cases if case["position"].startswith("classic"))
    assert len(known) > 30
    assert {1, -1} <= set(known.values())
    found = az.guided_search(list(known), lambda _, m: (m, np.full(len(m), 0.3)), 2000, seed=1)
    assert found.values.tolist() == [[value, -value] for value in known.values()]
    for (state, value), best in zip(known.items(), found.best, strict=True):
        outcomes = {solution.best: solution.outcome for solution in az.solve_moves(state)}
        assert VALUES[outcomes[best]] == value, str(state)


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 3), ("pavilion", 2)])
def test_counting_points_and_tiles_beats_random_play(variant, players):
    env, rng = az.VectorEnv(az.Rules(variant, players), 12, seed=1), np.random.default_rng(1)

    def counting(observations, masks):
        seen = env.layout.split(observations.astype(np.float32))
        if "hands" in seen:
            worth = seen["scores"] + seen["hands"].sum(axis=2) / 4
        else:
            worth = seen["scores"] + seen["lines"].sum(axis=(2, 3)) / 2 - 1.5 * seen["floors"]
        return masks, np.tanh((worth - worth.mean(axis=1, keepdims=True)) / 5)

    step, seats, results = env.reset(), np.arange(12) % players, {}
    while len(results) < 12:
        actions = random_actions(step.masks, rng)
        if len(ours := np.flatnonzero(step.to_move == seats)):
            states = np.array(env.states())[ours]
            actions[ours] = az.guided_search(states, counting, 16, exploration=3, seed=1).best
        step = env.step(actions)
        for game in np.flatnonzero(step.terminated):
            results.setdefault(game, step.rewards[game, seats[game]])
    assert list(results.values()).count(1) >= 10


def deals_seen(seed):
    """Two searches of a round's last move, and the factories that each leaf shows."""
    state, calls = az.parse_position(position_text(center="R")), []
    az.guided_search([state, state], recording(indifferent, calls), 50, seed=seed)
    leaves = az.ObservationLayout(state.rules).split(np.concatenate([c[0] for c in calls[1:]]))
    assert (leaves["factories"].sum(axis=2) == 4).all()
    return [factories.tobytes() for factories in leaves["factories"]]


def test_every_visit_draws_its_own_deal_from_the_seed():
    assert deals_seen(1) == deals_seen(1)
    assert len({*deals_seen(1), *deals_seen(2), *deals_seen(None), *deals_seen(None)}) == 400


def test_noise_follows_the_seed_and_stirs_only_its_share_of_the_roots_priors():
    favorite = STATE.legal_actions()[0]
    evaluate = weighing(np.arange(180) == favorite)

    def visits(noise, seed):
        return az.guided_search([STATE] * 2, evaluate, 200, noise=noise, seed=seed).visits

    assert visits(0, 1)[:, favorite].tolist() == [200, 200]
    first, again, other = visits(0.5, 1), visits(0.5, 1), visits(0.5, 2)
    assert first.tolist() == again.tolist() != other.tolist()
    assert first[0].tolist() != first[1].tolist()
    assert all(95 <= count <= 140 for count in first[:, favorite])


def test_full_trees_stop_growing_and_the_search_goes_on():
    states = [az.Game(seed=seed).state for seed in range(20)]

    def distinct_leaves(memory):
        calls = []
        found = az.guided_search(states, recording(indifferent, calls), 300, memory_mb=memory)
        assert found.visits.sum(axis=1).tolist() == [300] * 20
        return len({seen.tobytes() for batch, _ in calls for seen in batch})

    assert distinct_leaves(1) < 0.7 * distinct_leaves(100)


def test_every_root_is_searched_however_little_the_memory():
    found = az.guided_search([az.Game(seed=1).state] * 2000, indifferent, 2, memory_mb=1)
    assert (found.visits.sum(axis=1) == 2).all()


@pytest.mark.parametrize("call", [0, 3])
@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt(), StopIteration(1)])
def test_an_exception_in_the_callback_arrives_intact(error, call):
    calls = []

    def failing(observations, masks):
        if len(calls) > call:
            raise error
        return indifferent(observations, masks)

    with pytest.raises(type(error)) as caught:
        az.guided_search(STATE, recording(failing, calls))
    assert caught.value is error
    assert caught.traceback[-1].name == "failing"


def test_the_callback_may_keep_change_and_reuse_arrays():
    states, kept, copies = some_states(az.Rules(), 4), [], []
    priors, values = np.empty((4, 180), np.float32), np.zeros((4, 2), np.float32)

    def careless(observations, masks):
        priors[: len(masks)] = masks
        observations[:], masks[:] = len(copies), len(copies) % 2
        copies.append((observations.tolist(), masks.tolist()))
        return priors[: len(masks)], values[: len(masks)]

    found = az.guided_search(states, recording(careless, kept), 40, seed=1)
    assert [(seen.tolist(), masks.tolist()) for seen, masks in kept] == copies
    assert (found.visits == az.guided_search(states, indifferent, 40, seed=1).visits).all()


def test_answers_may_be_lists_or_arrays_of_any_layout():
    states = some_states(az.Rules(), 4)
    expected = az.guided_search(states, indifferent, 30, seed=1).visits
    for evaluate in (
        lambda _, m: [m.tolist(), [0] * len(m)],
        lambda _, m: (np.asfortranarray(m, ">f8"), np.zeros((2, len(m)), np.float16).T),
    ):
        assert (az.guided_search(states, evaluate, 30, seed=1).visits == expected).all()


EVEN = np.ones((2, 180))


@table(
    {
        "nothing": (None, r"must return \(priors, values\), not None"),
        "three things": ((EVEN, [0, 0], 0), "must return"),
        "swapped": (([0, 0], EVEN), r"priors must have the shape \(2, 180\), not \(2,\)"),
        "one row": ((EVEN[0], [0, 0]), "priors must have the shape"),
        "logits": ((-EVEN, [0, 0]), "priors must be finite and not negative, but row 0 has -1"),
        "nan prior": ((EVEN * [[1], [np.nan]], [0, 0]), "priors .* row 1 has nan"),
        "huge prior": ((EVEN * 1e300, [0, 0]), "priors .* row 0 has inf"),
        "complex": ((EVEN * 1j, [0, 0]), "priors must be an array of numbers"),
        "text": ((EVEN, ["0", "0"]), "values must be an array of numbers"),
        "ragged": ((EVEN, [[0], [0, 0]]), "values must be an array of numbers"),
        "one value": ((EVEN, 0), "values must have the shape"),
        "three seats": ((EVEN, np.zeros((2, 3))), r"\(2,\) or \(2, 1\) or \(2, 2\), not \(2, 3\)"),
        "points": ((EVEN, [0, 12]), "values must be from -1 to 1, but row 1 has 12"),
        "nan value": ((EVEN, [np.nan, 0]), "values .* row 0 has nan"),
    },
    names=("answer", "message"),
)
def test_a_bad_answer_is_refused(answer, message):
    with pytest.raises(az.AzulError, match=message):
        az.guided_search([STATE] * 2, lambda *_: answer)


@table(
    {
        "no states": ({"states": []}, "states is empty"),
        "text": ({"states": MIDGAME}, "parse_position"),
        "too many": ({"states": [STATE] * 100_001}, "states holds at most 100,000"),
        "deal": ({"states": [STATE, az.Rules().initial_state()]}, r"states\[1\]: .* awaits a deal"),
        "end": ({"states": az.parse_position(AT_STEP["end"])}, r"states\[0\]: .* game is over"),
        "mixed": ({"states": [STATE, az.parse_position(AT_STEP["pay"])]}, r"states\[1\] is for"),
        "evaluate": ({"evaluate": 5}, "evaluate must be a function"),
        "no simulations": ({"simulations": 0}, "simulations must be"),
        "endless": ({"simulations": 10**7 + 1}, "simulations must be .* 10,000,000"),
        "exploration": ({"exploration": np.nan}, "exploration must be a number from 0 to 1,000"),
        "huge exploration": ({"exploration": 10**400}, "exploration must be"),
        "noise": ({"noise": 1.5}, "noise must be a number from 0 to 1"),
        "noise as a flag": ({"noise": True}, "noise must be"),
        "seed": ({"seed": -1}, "seed must be"),
        "memory": ({"memory_mb": 2**30}, "memory_mb must be"),
    },
    names=("arguments", "message"),
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(az.AzulError, match=message):
        az.guided_search(**{"states": STATE, "evaluate": indifferent} | arguments)


@pytest.mark.parametrize("rules", [az.Rules(), az.Rules("pavilion", 3)], ids=str)
def test_the_shipped_network_serves_as_a_baseline(rules):
    states = some_states(rules, 12)[2:]
    found = az.guided_search(states, "network", 1, seed=1)
    assert all(
        best in state.legal_actions() for best, state in zip(found.best, states, strict=True)
    )
    wins = az.evaluate(states).win_chances[range(len(states)), [s.to_move for s in states]]
    assert np.corrcoef(found.values[:, 0], wins)[0, 1] > 0.95
    with pytest.raises(az.AzulError, match="choose from network"):
        az.guided_search(states, "linear")
