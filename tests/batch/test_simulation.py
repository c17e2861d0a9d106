"""simulate's arguments, results and records."""

import pickle

import numpy as np
import pytest

import azul_fast as az

ARRAYS = ("scores", "won", "rounds", "moves", "end_reasons")


def assert_same_games(whole, *parts):
    for name in ARRAYS:
        joined = np.concatenate([getattr(part, name) for part in parts])
        np.testing.assert_array_equal(getattr(whole, name), joined)


def test_results_have_the_documented_shapes_and_types():
    run = az.simulate(az.Rules(players=3), games=np.int64(50), policy="Random", seed=4)
    assert [(getattr(run, name).shape, getattr(run, name).dtype) for name in ARRAYS] == [
        ((50, 3), np.int16),
        ((50, 3), np.bool_),
        ((50,), np.uint8),
        ((50,), np.int16),
        ((50,), np.uint8),
    ]
    assert (len(run), run.games, run.policy, run.seed, run.first_game) == (50, 50, "random", 4, 0)
    assert run.cpu in ("baseline", "avx2", "avx512")
    assert repr(run) == "<Simulation of 50 random games: classic, 3 players, seed 4>"


def test_a_drawn_seed_is_reported_and_repeats_the_run():
    run = az.simulate(az.Rules(), 100)
    assert run.seed != az.simulate(az.Rules(), 1).seed
    assert_same_games(run, az.simulate(az.Rules(), 100, seed=run.seed))


def test_batches_and_threads_give_the_same_games():
    assert_same_games(
        az.simulate(az.Rules(), 500, seed=2),
        az.simulate(az.Rules(), 123, seed=2),
        az.simulate(az.Rules(), 377, seed=2, first_game=123, threads=3),
    )


@pytest.mark.parametrize(
    ("start", "policy"),
    [
        (az.Rules(), "random"),
        (az.Rules("mosaic-1", 3), "greedy"),
        (az.Game(az.Rules(players=4), seed=1).state, "random"),
    ],
)
def test_records_are_the_games_in_the_arrays(start, policy):
    run = az.simulate(start, 300, policy, seed=9, first_game=1000)
    records = list(pickle.loads(pickle.dumps(run)).records())
    assert len(records) == 300
    for game, record in enumerate(records):
        end = record.final_state
        assert record.start == (None if isinstance(start, az.Rules) else str(start))
        assert list(end.scores) == run.scores[game].tolist()
        assert list(end.winners) == np.flatnonzero(run.won[game]).tolist()
        assert end.round == run.rounds[game]
        assert end.end_reason == az.END_REASONS[run.end_reasons[game]]
        assert sum(not event.startswith("deal") for event in record.events) == run.moves[game]


def test_a_finished_game_is_refused():
    end = next(az.simulate(az.Rules(), 1, seed=1).records()).final_state
    with pytest.raises(az.IllegalActionError, match="game is over"):
        az.simulate(end, 10)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"games": 0}, "games must be"),
        ({"games": 1e3}, "games must be"),
        ({"games": True}, "games must be"),
        ({"games": 10**30}, "games must be"),
        ({"games": 10**8 + 1}, "at most 100,000,000 games.*first_game"),
        ({"policy": "clever"}, "choose from random, greedy"),
        ({"seed": -1}, "seed must be"),
        ({"seed": 2**64}, "seed must be"),
        ({"threads": 0}, "threads must be"),
        ({"threads": 10**6}, "threads must be"),
        ({"first_game": -1}, "first_game must be"),
        ({"first_game": 2**63 - 5}, "first_game must be"),
        ({"rules_or_state": "classic"}, "Rules or a State"),
        ({"rules_or_state": az.reference.Rules()}, "not on the reference engine"),
        ({"rules_or_state": az.reference.Rules().initial_state()}, "not on the reference engine"),
    ],
)
def test_bad_arguments_are_refused_by_name(change, message):
    with pytest.raises(az.AzulError, match=message):
        az.simulate(**{"rules_or_state": az.Rules(), "games": 10} | change)
