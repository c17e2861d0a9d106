"""Last rounds for the solver's tests: the listed cases, and seeded small ones."""

import functools
import random
import re

from minimax import OUTCOMES, Minimax, final_value
from support import (
    apply_event,
    board_text,
    cases,
    drained_position,
    in_round,
    late_position,
    position_text,
)

import azul_fast as az

# Seat 1 wins by 3. The only line of best play is CK1 CR2.
SMALL = position_text(
    board_text(22, "BYR.W/...../...../...../....."), board_text(25), round=50, center="RRK"
)
# Far beyond any solver: a whole last round of four players.
ENDLESS = position_text(
    *[board_text(20)] * 4,
    variant="gray",
    round=50,
    factories="BBYR/KKWW/BYRK/YYRW/BRKW/YRKW/BBKW/YRRK/BYWW",
    center="*",
)


def endgames(*sets):
    return [case for case in cases("endgames") if case["set"] in sets]


def check_case(case, solution):
    """A solution has the listed bounds and outcome, and its line bears them out."""
    state = az.parse_position(case["position"])
    found = {name: getattr(solution, name) for name in ("lower", "upper", "outcome")}
    assert case | found == case
    assert solution.complete
    assert solution.exact == (case["lower"] is not None and case["lower"] == case["upper"])
    assert solution.pv[0] == solution.best
    end = functools.reduce(az.State.play, solution.pv, state)
    if solution.outcome == "unknown":
        assert not end.is_over or state.to_move in end.winners, case
    if solution.lower is not None and (solution.outcome != "unknown" or solution.lower > 0):
        assert end.is_over, case
        value = final_value(end, state.to_move)
        assert value.margin == solution.lower, case
        assert solution.outcome in (OUTCOMES[value.result], "unknown"), case


def with_scores(state, scores):
    scores = iter(scores)
    return az.parse_position(re.sub(r" \d+:", lambda _: f" {next(scores)}:", str(state)))


def small_position(variant, players, seed, lines):
    """A position near the end of a round that has at most `lines` ways to be played out."""
    rng = random.Random(f"{variant} {players} {seed}")
    if seed % 2:
        start = az.parse_position(late_position(variant, players, seed))
        states = _random_round(start.deal(start.sample_deal(seed)), rng)
    else:
        states = _greedy_round(az.Rules(variant, players), seed, rng.choice([1, 1, 1, 2]))
    state = states.pop()
    while states and az.perft(states[-1], 40) <= lines:
        state = states.pop()

    if seed % 3 == 0:
        floors = re.sub(r":\d(?= |$)", lambda _: f":{rng.randint(5, 7)}", str(state))
        state = az.parse_position(floors)
    if seed % 6 == 3:  # few wall points, and a sure end: the stop at 0 may decide
        state = in_round(state, 50)
    if seed % 3 == 0 or rng.random() < 0.2:
        state = with_scores(state, [rng.randrange(4) for _ in range(players)])
    return _levelled(state) if rng.random() < 0.4 else state


def drained_positions(count):
    texts = (drained_position(("classic", "gray")[seed % 2], seed) for seed in range(count))
    return [state for state in map(az.parse_position, texts) if az.perft(state, 3) < 40]


def rivals_choices(variant):
    """The mover can end the game, or gain more and leave the rival to end it or not."""
    rival = board_text(20, "BYR.W/WBY.K/...../...../.....", "-/R/-/-/-")
    movers = (
        board_text(score, "BYR.W/...R./....R/R..../.....", "-/-/-/-/RRRR")
        for score in range(14, 21)
    )
    texts = (position_text(mover, rival, variant=variant, center="RK") for mover in movers)
    return list(map(az.parse_position, texts))


def _random_round(state, rng):
    states = []
    while actions := state.legal_actions():
        states.append(state)
        state = state.play(rng.choice(actions))
    return states


def _greedy_round(rules, seed, from_last):
    state, rounds = rules.initial_state(), []
    for event in next(az.simulate(rules, 1, "greedy", seed).records()).events:
        if state.needs_deal:
            rounds.append([])
        else:
            rounds[-1].append(state)
        state = apply_event(state, event)
    return rounds[-from_last]


def _levelled(state):
    """Shift scores by the margin, which makes a tie likely."""
    bounds = Minimax(state).at_root
    margin = bounds.lower or bounds.upper or 0
    behind = [(seat == state.to_move) == (margin < 0) for seat in range(state.rules.players)]
    shifted = (score + abs(margin) * lags for score, lags in zip(state.scores, behind, strict=True))
    return with_scores(state, [min(score, 999) for score in shifted])
