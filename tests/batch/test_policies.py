"""Random play is uniform, and greedy play is legal, varied and sensible."""

import functools
import itertools
import math
import random
from collections import Counter

import pytest
from chance import LIMIT, assert_distributed, chi_square_deviation, independent, uniform
from support import (
    COLORS,
    MIDGAME,
    SETUPS,
    apply_event,
    board_text,
    each_case,
    in_round,
    late_position,
    position_text,
)

import azul_fast as az
from azul_fast import _core

GAMES = 20_000
FULL_BAG = (20,) * 5

each_setup = pytest.mark.parametrize(("variant", "players"), SETUPS)


def logs(start, games=GAMES, policy="random", seed=1):
    batch = _core.simulate(start, games, policy, seed, 0, 1, True)
    return [events.splitlines() for events in batch["events"]]


@functools.cache
def last_rounds(players, seed=1):
    """Games of one round, dealt from a full bag. Round 50 keeps their logs short."""
    return logs(in_round(az.Rules(players=players).initial_state(), 50), seed=seed)


def factories(deal):
    return deal.removeprefix("deal ").split("/")


def heap_chances(bag, size=4):
    """The chance of each heap of tiles drawn from a bag."""
    heaps = map("".join, itertools.combinations_with_replacement(COLORS, size))
    ways = {heap: math.prod(map(math.comb, bag, map(heap.count, COLORS))) for heap in heaps}
    return {heap: count / math.comb(sum(bag), size) for heap, count in ways.items() if count}


def move_chances(state):
    return uniform(map(state.format_action, state.legal_actions()))


def test_the_chi_square_notices_a_small_bias():
    rng, die = random.Random(1), uniform(range(6))
    assert_distributed(rng.choices(range(6), k=GAMES), die)
    assert chi_square_deviation(rng.choices(range(6), [1, 1, 1, 1, 1, 1.15], k=GAMES), die) > LIMIT


@each_case("random-play")
def test_random_play_has_the_known_means(case):
    games = 100_000 if case["variant"] == "classic" else 12_000
    run = az.simulate(az.Rules(case["variant"], case["players"]), games, seed=1)
    measured = {"moves": run.moves, "rounds": run.rounds, "score": run.scores.mean(axis=1)}
    for name, values in measured.items():
        error = math.hypot(values.std() / math.sqrt(games), case[name]["error"])
        assert values.mean() == pytest.approx(case[name]["mean"], abs=4 * error), name


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_factory_is_a_fair_draw(players):
    for heaps in zip(*(factories(log[0]) for log in last_rounds(players)), strict=True):
        assert_distributed(heaps, heap_chances(FULL_BAG))


def test_consecutive_factories_are_drawn_without_replacement():
    chances = {}
    for first, p in heap_chances(FULL_BAG).items():
        rest = [20 - first.count(color) for color in COLORS]
        chances |= independent({first: p}, heap_chances(rest))
    deals = [factories(log[0]) for log in last_rounds(2)]
    for index in range(4):
        assert_distributed([(deal[index], deal[index + 1]) for deal in deals], chances)


def test_a_short_bag_is_emptied_before_the_lid_is_drawn_from():
    bag = (3, 0, 2, 2, 1)
    start = az.parse_position(position_text(round=50, turn="deal", center="*", bag="3,0,2,2,1"))
    by_factory = zip(*(factories(log[0]) for log in logs(start)), strict=True)
    for heaps, source in zip(by_factory, [bag, bag, *[start.lid] * 3], strict=True):
        assert_distributed(heaps, heap_chances(source))


def test_neighbouring_games_and_seeds_are_dealt_independently():
    chances = independent(heap_chances(FULL_BAG), heap_chances(FULL_BAG))
    ours, theirs = ([factories(log[0])[0] for log in last_rounds(2, seed)] for seed in (1, 2))
    assert_distributed(zip(ours[::2], ours[1::2], strict=True), chances)
    assert_distributed(zip(ours, theirs, strict=True), chances)
    assert_distributed(zip(ours[1:], theirs, strict=False), chances)
    assert_distributed(zip(ours, theirs[1:], strict=False), chances)


@pytest.mark.parametrize(
    "text",
    [
        MIDGAME,
        position_text(*[board_text()] * 3, factories="BBYR/-/KKKK/-/-/YRKW/BBWW", center="BYRRKW"),
        position_text(*[board_text()] * 4, factories="/".join(["BYRK", "YRKW", "BRKW"] * 3)),
        position_text(board_text(lines="-/YY/-/-/-"), variant="gray"),
    ],
    ids=["2 players", "3 players", "216 moves", "wall spaces"],
)
def test_every_legal_move_is_equally_likely(text):
    start = in_round(az.parse_position(text), 50)
    assert_distributed([log[0] for log in logs(start, 10_000)], move_chances(start))


def test_consecutive_moves_and_neighbouring_games_and_seeds_are_independent():
    start = in_round(az.parse_position(MIDGAME), 50)
    ours, theirs, first = logs(start), logs(start, seed=2), move_chances(start)
    replies = {}
    for move, chance in first.items():
        replies |= independent({move: chance}, move_chances(start.play(move)))
    assert_distributed([(log[0], log[1]) for log in ours], replies)
    for pairs in (zip(ours[::2], ours[1::2], strict=True), zip(ours, theirs, strict=True)):
        assert_distributed([(a[0], b[0]) for a, b in pairs], independent(first, first))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_choices_are_uniform_and_serially_independent_through_whole_games(players):
    start, rng, eighths = az.Rules(players=players).initial_state(), random.Random(1), []
    for log in logs(start, 500):
        state = start
        for event in log:
            if actions := state.legal_actions():
                # A uniform rank plus a uniform fraction is uniform, whatever the number of moves.
                place = actions.index(state.parse_action(event)) + rng.random()
                eighths.append(int(8 * place / len(actions)))
            state = apply_event(state, event)
    chances = independent(uniform(range(8)), uniform(range(8)))
    for offset in (0, 1):
        assert_distributed(zip(eighths[offset::2], eighths[offset + 1 :: 2], strict=False), chances)


@each_setup
def test_greedy_games_replay_on_the_reference(variant, players):
    late = [az.parse_position(late_position(variant, players, seed)) for seed in range(3)]
    for start in (az.Rules(variant, players).initial_state(), *late):
        for record in az.simulate(start, 2, "greedy", seed=1).records():
            state = az.reference.parse_position(str(start))
            for event in record.events:
                state = apply_event(state, event)
            assert (state.is_over, state.scores) == (True, record.scores)


@each_setup
def test_greedy_scores_far_above_random(variant, players):
    rules = az.Rules(variant, players)
    greedy, aimless = (az.simulate(rules, 200, policy, seed=1) for policy in ("greedy", "random"))
    assert greedy.scores.mean() > aimless.scores.mean() + 20


def test_greedy_varies_its_play_but_has_preferences():
    start = in_round(az.Game(az.Rules(), seed=1).state, 50)
    games = logs(start, 500, "greedy")
    first_moves = Counter(log[0] for log in games)
    assert 1 < len(first_moves) < len(start.legal_actions()) / 2
    assert len(set(map(tuple, games))) > 50


def test_greedy_games_depend_on_the_seed_and_index_alone():
    start = az.Rules("gray", 3).initial_state()
    threaded = _core.simulate(start, 600, "greedy", 1, 0, 2, True)["events"]
    assert threaded[550:] == _core.simulate(start, 50, "greedy", 1, 550, 1, True)["events"]
    assert threaded[:50] != _core.simulate(start, 50, "greedy", 2, 0, 1, True)["events"]
