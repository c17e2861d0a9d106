"""Reviews in Python."""

import json
import random
from itertools import islice, pairwise

import numpy as np
import pytest
from endgames import endgames, small_position
from minimax import Minimax
from seating import nearest_rules
from support import MIDGAME, board_text, playout, position_text

import azul_fast as az
from azul_fast._review import review_fields

QUICK = az.Limit(nodes=100)
DEAL = "deal BBYR/KKWW/BYRK/YYRW/BRKW"


def greedy_game(rules, seed):
    return next(az.simulate(rules, 1, "greedy", seed).records())


def from_position(state, *events):
    return az.Record(state.rules.variant, state.rules.players, events, start=state)


def heaviest_fall(state):
    """The move that drops the most tiles on the floor, if that is five or more."""
    color = max("BYRKW", key=state.center.count)
    return f"C{color}F" if state.center.count(color) >= 5 else None


def game_with_a_blunder(seed):
    """A good game but for one heap of tiles, needlessly dropped. Returns that event's index too."""
    game, agent, planted = az.Game(seed=seed), az.make_agent("best:memory=1"), None
    while not (state := game.state).is_over:
        move = state.format_action(agent.choose(state, az.Limit(nodes=10_000)))
        fall = heaviest_fall(state)
        if planted is None and fall and any(state.factories) and min(state.scores) > 0:
            undecided = 0.1 < az.evaluate(state).win_chances[0, 0] < 0.9  # else it gets no verdict
            move, planted = (fall, len(game.events)) if undecided else (move, None)
        game.push(move)
    return game, planted


@pytest.mark.slow
def test_a_planted_blunder_ranks_first():
    games = (game_with_a_blunder(seed) for seed in range(30))
    planted = list(islice(((game, index) for game, index in games if index), 4))
    assert len(planted) == 4
    for game, index in planted:
        review = az.review(game, az.Limit(nodes=20_000), seed=1)
        worst = review.mistakes[0]
        assert (worst.event, worst.verdict) == (index, "blunder")
        assert worst == max(review.moves, key=lambda move: move.loss)


@pytest.mark.parametrize(
    "rules",
    [nearest_rules(variant, 2 + n % 3) for n, variant in enumerate(az.VARIANTS)]
    + [az.Rules("gray")],
    ids=lambda rules: f"{rules.variant}-{rules.players}",
)
def test_a_review_follows_its_game(rules):
    record = greedy_game(rules, 1)
    review, states = az.review(record, az.Limit(nodes=12), seed=1), list(record.states())
    steps = sorted([*review.moves, *review.deals], key=lambda step: step.event)
    assert [step.event for step in steps] == list(range(len(record.events)))
    assert all(a.win_chances_after == b.win_chances_before for a, b in pairwise(steps))
    assert all(sum(step.win_chances_after) == pytest.approx(1, abs=1e-3) for step in steps)
    ahead = [seat for seat, share in enumerate(steps[-1].win_chances_after) if share]
    assert tuple(ahead) == record.final_state.winners

    for deal in review.deals:
        assert (deal.deal, deal.round) == (record.events[deal.event], states[deal.event].round)
        change = np.subtract(deal.win_chances_after, deal.win_chances_before)
        assert deal.win_chance_luck == pytest.approx(change, abs=2e-4)
    for move in review.moves:
        state = states[move.event]
        assert (move.position, move.seat, move.round) == (str(state), state.to_move, state.round)
        assert (move.played, move.best) == (record.events[move.event], move.line[0])
        assert move.win_chance == move.win_chances_after[move.seat]
        assert move.loss >= 0
        assert not (move.exact and rules.players > 2)
        if move.played == move.best:
            assert (move.loss, move.verdict, move.best_win_chance) == (0, None, move.win_chance)
        from_position(state, *move.line)  # the line is legal
    fields = review_fields(review)
    assert json.loads(json.dumps(fields, allow_nan=False)) == fields


@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 2), ("classic", 3)])
def test_losses_at_the_end_are_those_of_minimax(variant, players):
    losses = []
    for seed in range(12):
        state = small_position(variant, players, seed, 300)
        truth = Minimax(state)
        action = random.Random(seed).choice(state.legal_actions())
        root, played = truth.at_root, truth.after([action])[1]
        (move,) = az.review(from_position(state, state.format_action(action)), seed=1).moves
        fixed = all(each.lower is not None and each.worst == each.best for each in (root, played))
        assert (move.exact, move.worst_case) == (fixed and players == 2, False)
        if root.outcome == "win":
            assert move.best_win_chance == 1
        if played.outcome == "win":
            assert (move.win_chance, move.decided, move.verdict) == (1, True, None)
        losses.append(move.loss)
        if move.exact:
            assert move.loss == root.lower - played.lower
            assert truth.after([state.parse_action(move.best)])[1].lower == root.lower
            assert move.win_chance == played.worst.result / 2
            assert move.best_win_chance == root.worst.result / 2
    assert any(losses)


def test_a_solve_that_is_cut_short_is_not_exact():
    cases = [case for case in endgames("start") if case["lower"] == case["upper"] is not None]
    states = (az.parse_position(case["position"]) for case in cases)
    state = next(state for state in states if state.rules.players == 2)
    record = from_position(state, state.format_action(state.legal_actions()[0]))
    assert not az.review(record, QUICK).moves[0].exact


def test_a_small_loss_that_loses_the_game_is_a_blunder():
    rival = board_text(6, "BYRK./...../...../...../.....", "W/-/-/-/-")
    state = az.parse_position(position_text(board_text(13), rival, center="B"))
    (move,) = az.review(from_position(state, "CBF")).moves
    assert (move.best, move.loss, move.exact, move.verdict) == ("CB1", 2, True, "blunder")
    assert (move.win_chance, move.best_win_chance) == (0, 1)


def test_the_same_move_from_an_equal_factory_is_the_best_move():
    state = az.Rules().initial_state().deal("BBBB/BBBB/BBBB/BBBB/BBBB")
    best = az.review(from_position(state, "1BF"), QUICK).moves[0].best
    twin = "5" + best[1:] if best[0] != "5" else "1" + best[1:]
    (move,) = az.review(from_position(state, twin), QUICK).moves
    assert (move.best, move.loss) == (twin, 0)


def test_a_deal_that_suits_one_seat_is_its_luck():
    needs_blue = board_text(30, "BYR../.BY../..B../...B./.....", "-/-/-/-/BBBB")
    waiting = position_text(needs_blue, board_text(40), round=4, turn="deal", center="*")
    record = from_position(az.parse_position(waiting), "deal YYRR/KKWW/YYRK/YYRW/RRKW")
    (deal,) = az.review(record, az.Limit(nodes=50_000), seed=1).deals
    assert deal.luck[0] == -deal.luck[1] < -1
    assert deal.win_chance_luck[0] == -deal.win_chance_luck[1] < 0


def test_the_chance_before_a_last_deal_is_that_of_its_solved_deals():
    """Of 200 deals, 185 are proven losses for the first seat."""
    position = (
        "classic 4 p1 p2 -/-/-/-/- WW 3,4,6,4,3 "
        "10:.YRK./WBY../..BY./..W../.....:W/-/RR/BBBB/KKKKK:2 "
        "7:B.RK./WB.R./..B../R.W../.....:Y/KK/YY/-/KKKKK:4"
    )
    (move,) = az.review(from_position(az.parse_position(position), "CWF"), seed=1).moves
    assert move.win_chances_before[0] < 0.25
    assert move.win_chance < 0.2


def test_the_only_deal_that_can_come_is_no_luck():
    waiting = position_text(round=2, turn="deal", center="*", bag="20,0,0,0,0")
    record = from_position(az.parse_position(waiting), "deal BBBB/BBBB/BBBB/BBBB/BBBB")
    (deal,) = az.review(record, az.Limit(nodes=500)).deals
    assert deal.luck == deal.win_chance_luck == (0, 0)


@pytest.mark.parametrize("players", [2, 3])
def test_a_default_review_repeats_from_its_seed(players):
    events = [
        event for event, _ in islice(playout(az.Rules(players=players).initial_state(), 1), 1)
    ]
    record = az.Record(players=players, events=events)
    first = az.review(record)
    assert az.review(record, seed=first.seed) == first
    assert az.review(record, QUICK, seed=1).deals != az.review(record, QUICK, seed=2).deals


@pytest.mark.parametrize("limit", [az.Limit(nodes=0), az.Limit(seconds=0), az.Limit(0.002, 2**62)])
def test_any_limit_gives_a_review(limit):
    record = greedy_game(az.Rules(), 2)
    *_, start = islice(record.states(), len(record.events) - 5)
    review = az.review(from_position(start, *record.events[-6:]), limit, threads=2)
    assert len(review.moves) == 6


def test_a_game_without_events_has_an_empty_review():
    for record in (az.Record(), az.Record(start=MIDGAME)):
        review = az.review(record, QUICK)
        assert review.moves == review.deals == review.mistakes == ()


def test_a_game_of_either_engine_is_reviewed_as_its_record(engine):
    game = az.Game(engine.Rules(), seed=1)
    game.push(game.state.legal_actions()[0])
    assert az.review(game, QUICK, seed=1) == az.review(game.record(), QUICK, seed=1)


def test_progress_counts_events_and_can_cancel():
    record, calls = az.Record(events=[DEAL, "3B2", "1B3"]), []
    az.review(record, QUICK, progress=lambda *call: calls.append(call))
    assert calls == [(0, 3), (1, 3), (2, 3), (3, 3)]
    with pytest.raises(ZeroDivisionError):
        az.review(record, QUICK, progress=lambda done, _: 1 / (2 - done))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"record": "game.jsonl"}, "read_records reads a file"),
        ({"limit": 5}, "limit must be a Limit"),
        ({"seed": -1}, "seed must be"),
        ({"threads": 0}, "threads must be"),
        ({"progress": True}, "progress must be a function"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(az.AzulError, match=message):
        az.review(**{"record": az.Record()} | arguments)
