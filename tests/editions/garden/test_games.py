"""Whole games, and the solver at their ends."""

import random

import pytest
from garden import HEXAGONS, board, late_position, position
from minimax import Minimax
from support import TESTS, apply_event, each_case, playout, views

import azul_fast as az


@each_case("garden-games")
def test_a_recorded_game_replays(engine, case):
    state, legal = engine.Rules("garden", case["players"]).initial_state(), []
    for event in case["events"]:
        if not state.needs_deal:
            legal.append(len(state.legal_actions()))
        state = apply_event(state, event)
    assert (state.is_over, list(state.scores), legal) == (True, case["scores"], case["legal"])


def test_the_version_1_sample_opens():
    whole, fragment = az.read_records(TESTS / "samples" / "records-1-garden.jsonl")
    assert whole.rules == az.Rules("garden", 3)
    assert (whole.final_state.is_over, whole.final_state.scores) == (True, whole.scores)
    assert fragment.events == ("take-B", "from-2", "deal L1L1G2M6", "deal face Y6")
    assert fragment.final_state.factories[4] == "L1L1G2M6"


def test_the_engines_agree_where_tiles_expansions_and_scores_run_out():
    met = set()
    for seed in range(12):
        text = late_position("garden", 4, seed)
        state, twin = az.parse_position(text), az.reference.parse_position(text)
        for event, after in playout(state, seed):
            entries = [(entry.seat, entry.points, entry.reason) for entry in state.explain(event)]
            assert entries == list(twin.explain(event))
            state, twin = after, apply_event(twin, event)
            assert views(state) == views(twin)
            rare = {
                "no tiles": not any(state.bag + state.lid),
                "short deal": state.phase == "deal" and sum(state.bag + state.lid) < 4,
                "no supply": not state.supply,
                "top score": 999 in state.scores,
                "sixes": any(reason == "sixes" for *_, reason in entries),
            }
            met |= {name for name, happened in rare.items() if happened}
    assert met == set(rare)


def small_ending(players, seed):
    """Round 4, with only faces on display. Two seats have a little to do, and the rest passed."""
    rng = random.Random(seed)
    playing, boards = rng.sample(range(players), 2), []
    for seat, color in enumerate(rng.sample("BYGM", players)):
        tiles = rng.sample([tile for tile in HEXAGONS if tile[0] == color], 6)
        boards.append(
            board(
                "".join(tiles[4 : rng.randint(5, 6)]),
                " ".join(f"0{n}{tile}" for n, tile in enumerate(tiles[:4], 1)),
                score=rng.randint(0, 5),  # too few to buy with
                jokers=rng.randint(0, 3),
                passed=seat not in playing,
            )
        )
    return position(*boards, turn=f"p{playing[0] + 1}", display=rng.choice(["-", "P6X", "L6X"]))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(4))
def test_the_solver_agrees_with_minimax(players, seed):
    text = small_ending(players, seed)
    truth, state = Minimax(az.reference.parse_position(text)), az.parse_position(text)
    best = az.solve(state)
    assert (best.exact, best.complete) == (True, True)
    assert (best.lower, best.outcome) == (truth.at_root.lower, truth.at_root.outcome)
    assert truth.after(best.pv)[1].lower == best.lower

    moves = az.solve_moves(state)
    assert sorted(move.best for move in moves) == state.legal_actions()
    for move in moves:
        _, bounds = truth.after([move.best])
        assert (move.lower, move.upper, move.outcome) == (
            bounds.lower,
            bounds.upper,
            bounds.outcome,
        )
