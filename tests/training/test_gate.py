"""The match that new weights must win."""

import threading

import pytest

import azul_fast as az
from azul_fast._storage.weights import shipped_evaluation
from azul_fast._training import gate


def challenge(players, deals, threads, advance):
    rules = az.Rules(players=players)
    evaluation, starts = shipped_evaluation(rules, "network"), [rules.initial_state()]
    return gate.challenge(evaluation, evaluation, starts, range(deals), 0, threads, advance)


@pytest.mark.parametrize("players", [2, 3])
def test_every_deal_is_played_from_every_seat_on_any_threads(players):
    steps = []
    assert challenge(players, 6, 1, steps.append) == challenge(players, 6, 2, lambda _: None)
    assert sum(steps) == 6 * players


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_two_seats_share_a_search(monkeypatch, players):
    searcher, moves = gate._searcher, []

    class Recording:
        def __init__(self, *arguments):
            self._inner = searcher(*arguments)

        def choose(self, state, *arguments):
            moves.append((self, state.to_move))
            return self._inner.choose(state, *arguments)

    monkeypatch.setattr(gate, "_searcher", Recording)
    challenge(players, 1, 1, lambda _: None)
    first_turns = moves[: 2 * players]
    assert len(set(first_turns)) == len({search for search, _ in first_turns}) == players


def test_an_interrupted_match_abandons_its_games_under_way(monkeypatch):
    searcher, pressed, later_moves = gate._searcher, threading.Event(), []

    class Counting:
        def __init__(self, *arguments):
            self._inner = searcher(*arguments)

        def choose(self, *arguments):
            if pressed.is_set():
                later_moves.append(1)
            return self._inner.choose(*arguments)

    def press_ctrl_c(_):
        pressed.set()
        raise KeyboardInterrupt

    monkeypatch.setattr(gate, "_searcher", Counting)
    with pytest.raises(KeyboardInterrupt):
        challenge(2, 400, 4, press_ctrl_c)
    assert len(later_moves) < 50  # less than a game
