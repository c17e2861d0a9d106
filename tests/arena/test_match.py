"""Scheduling, results and forfeits."""

import math
import os
import random
import threading
from collections import Counter
from itertools import pairwise

import bots
import proclimits
import pytest
from bots import running_bots, scripted, wait_until

import azul_fast as az
from azul_fast._arena import matches
from azul_fast._arena.games import PlayedGame
from azul_fast._arena.schedule import Schedule
from azul_fast._arena.scoreboard import Scoreboard

NODES = az.Limit(nodes=20)


def match(*agents, **options):
    return az.match(*agents, **{"seed": 1, "limit": NODES, "workers": 1} | options)


@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 3), ("mosaic-1", 4)])
def test_each_deal_is_played_from_every_seat(variant, players):
    result = match("greedy", "random", games=2 * players - 1, rules=az.Rules(variant, players))
    records = list(result.records())
    assert result.games == len(records) == 2 * players
    assert [record.names.index("greedy") for record in records] == [*range(players)] * 2
    assert {record.names.count("random") for record in records} == {players - 1}
    assert {record.rules for record in records} == {az.Rules(variant, players)}
    first_deals = [record.events[0] for record in records]
    assert first_deals == [first_deals[0]] * players + [first_deals[-1]] * players
    assert first_deals[0] != first_deals[-1]
    assert result.even_score == 1 / players


@pytest.mark.parametrize("players", [2, 4])
def test_the_figures_follow_from_the_records(players):
    result = match("random", "random", games=200, rules=az.Rules(players=players))
    shares, margins = [], []
    for record in result.records():
        seat, winners = record.names.index("random"), record.final_state.winners
        shares.append((seat in winners) / len(winners))
        margins.append(record.scores[seat] - max(record.scores[:seat] + record.scores[seat + 1 :]))
    assert any(0 < share < 1 for share in shares)
    assert result.score == pytest.approx(sum(shares) / 200)
    assert result.mean_margin == pytest.approx(sum(margins) / 200)
    odds = (players - 1) * result.score / (1 - result.score)
    assert result.elo == pytest.approx(400 * math.log10(odds))
    assert (
        result.elo_interval[0] < min(result.elo, 0) <= max(result.elo, 0) < result.elo_interval[1]
    )
    other = result.standings[1]
    assert (other.name, other.elo, other.mean_margin) == (
        "random #2",
        -result.elo,
        -result.mean_margin,
    )
    assert other.score == pytest.approx(1 - result.score) == result.crosstable[1][0]


def test_a_clean_sweep_is_infinite():
    result = match("greedy", "random", games=20)
    assert (result.score, result.elo, result.elo_interval[1]) == (1, math.inf, math.inf)
    assert 0 < result.elo_interval[0] < 1000


@pytest.mark.slow
def test_a_node_limited_match_repeats_however_it_is_scheduled():
    alone = match("random", "py:bots:spoken", games=6)
    assert match("random", "py:bots:spoken", games=6, workers=2) == alone
    here = match("mcts", "greedy", games=6)
    assert match("mcts", "greedy", games=6, workers=2) == here
    assert list(match("mcts", "greedy", games=6, seed=2).records()) != list(here.records())


def test_a_sequential_test_stops_at_the_same_deal_in_any_order():
    test = az.Sprt(0, 100)
    early = match("greedy", "greedy", sprt=test)
    assert (early.verdict, early.sprt) == ("H0", test)
    assert early.llr <= test.bounds[0]
    assert match("greedy", "greedy", sprt=test, games=early.games - 2).verdict is None

    schedule = Schedule(("greedy", "greedy #2"), az.Rules(), NODES, 1)
    records = list(match("greedy", "greedy", games=early.games + 20).records())
    random.Random(1).shuffle(records)
    board = Scoreboard(schedule, 1000, test)
    for record in records * 2:
        board.add(PlayedGame.of(record, schedule))
    assert board.result() == early


def test_a_sequential_test_finds_the_better_agent():
    result = match("greedy", "random", sprt=True)
    assert result.verdict == "H1"
    assert result.games < 300


def test_a_round_robin_ranks_its_agents():
    result = match("random", "mcts:nodes=60", "greedy", games=12)
    assert [*Counter(frozenset(record.names) for record in result.records()).values()] == [12] * 3
    assert [standing.games for standing in result.standings] == [24] * 3
    elos = [standing.elo for standing in result.standings]
    assert elos[1] > elos[2] > elos[0]
    assert sum(elos) == pytest.approx(0, abs=1e-6)
    assert result.crosstable[0] == (None, 0, 0)


@pytest.mark.parametrize(("agents", "players"), [(3, 2), (3, 3), (3, 4), (5, 3), (5, 4)])
def test_a_round_robin_is_fair_in_seats_and_in_whom_one_follows(agents, players):
    schedule = Schedule(tuple("ABCDE"[:agents]), az.Rules(players=players), NODES, 1)
    seatings = [schedule.seating(game) for game in range(6 * schedule.games_per_deal)]
    seats = Counter(place for seating in seatings for place in enumerate(seating))
    follows = Counter(pair for s in seatings for pair in pairwise(s) if len(set(pair)) > 1)
    assert (len(seats), len(set(seats.values()))) == (agents * players, 1)
    assert (len(follows), len(set(follows.values()))) == (agents * (agents - 1), 1)


@pytest.mark.slow
def test_objects_play_like_names():
    class Wrapper:
        name = "mine"
        inner = az.make_agent("greedy")

        def reset(self, seed):
            self.inner.reset(seed)

        def choose(self, state, limit):
            return self.inner.choose(state, limit)

    seen = []
    given = match(
        Wrapper(), lambda state, limit: state.legal_actions()[0], games=4, on_game=seen.append
    )
    named = match(az.make_agent("greedy"), "py:bots:first", games=4)
    assert [standing.name for standing in given.standings] == ["mine", "<lambda>"]
    assert [record.events for record in seen] == [record.events for record in named.records()]


@pytest.mark.slow
def test_a_python_bot_forfeits_and_the_match_goes_on():
    faults = [
        ("crash", "exited with status 3"),
        ("hang", "did not answer within 0.5 s"),
        ("flood", "kept writing"),
        ("crash", "by zero (bots.py, line"),
        ("illegal-move", "played 999"),
        ("illegal-move", "played None"),
    ]
    result = match("py:bots:unlucky", "random", games=8, timeout=0.5)
    records = list(result.records())
    for game, (forfeit, (reason, detail)) in enumerate(zip(result.forfeits, faults, strict=True)):
        assert (forfeit.game, forfeit.agent, forfeit.reason) == (game, "py:bots:unlucky", reason)
        assert detail in forfeit.detail
        stored = records[game].extra["match"]["forfeit"]
        assert stored == {"seat": game % 2, "reason": reason, "detail": forfeit.detail}
    first, second = (record.scores for record in records[6:])
    assert result.mean_margin == (first[0] - first[1] + second[1] - second[0]) / 2
    assert result.score <= 2 / 8


@pytest.mark.slow
def test_a_forfeit_costs_one_game_and_all_of_an_agents_seats():
    result = match("greedy", scripted("illegal"), games=6, rules=az.Rules(players=3))
    assert [one.game for one in result.forfeits] == [0, 1]  # once for each of its processes
    assert sum(record.final_state.is_over for record in result.records()) == 4
    assert (result.score, result.standings[1].forfeits) == (1, 2)
    assert running_bots() == []


@pytest.mark.slow
def test_an_exception_in_the_caller_ends_every_process():
    def fail(record):
        raise KeyError

    with pytest.raises(KeyError):
        match("greedy", scripted(), workers=2, on_game=fail)
    assert running_bots() == []


@pytest.mark.slow
def test_a_hung_programs_own_children_end_too():
    result = match(scripted("hang"), "greedy", games=2, timeout=0.3)
    assert [one.reason for one in result.forfeits] == ["hang", "hang"]
    wait_until(lambda: running_bots() == [])


def test_a_timed_match_reports_the_time_taken():
    result = match("mcts", "greedy", games=2, limit=az.Limit(seconds=0.001))
    assert all(standing.move_seconds > 0 for standing in result.standings)
    assert match("greedy", "greedy", games=2).standings[0].move_seconds is None


class Locked(bots.Dice):
    def __init__(self):
        self.lock = threading.Lock()


@pytest.mark.parametrize(
    ("agents", "options", "message"),
    [
        (["greedy"], {}, "2 to 32 agents"),
        (["greedy", 5], {}, "expected an agent"),
        (["greedy", Locked()], {}, "cannot be copied"),
        (["greedy", "py:bots:nobody"], {}, "py:bots:nobody failed to load: .* 'nobody'"),
        (["greedy", "alphabeta"], {"rules": az.Rules(players=3)}, "two-player games only"),
        (["greedy"] * 3, {"sprt": True}, "two agents"),
        (["greedy"] * 2, {"sprt": (0, 5)}, "sprt must be"),
        (["greedy"] * 2, {"games": 0}, "games must be"),
        (["greedy"] * 2, {"games": 10**12}, "10,000,000"),
        (["greedy"] * 2, {"workers": 0}, "workers must be"),
        (["greedy"] * 2, {"timeout": math.nan}, "timeout must be"),
        (["greedy"] * 2, {"limit": 0.1}, "must be a Limit"),
        (["greedy"] * 2, {"rules": "gray"}, "must be a Rules"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(agents, options, message):
    with pytest.raises(az.AzulError, match=message):
        match(*agents, on_game=pytest.fail, **options)


@pytest.mark.parametrize(
    ("quota", "agent", "workers"),
    [
        (None, "best", 16),
        (32, "best", 16),
        (2.5, "best", 2),
        (0.5, "best", 1),
        (6, "best:threads=2", 3),
    ],
)
def test_the_default_workers_fit_a_containers_quota(monkeypatch, quota, agent, workers):
    def start(setup, games, workers):
        raise KeyError(workers)

    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    monkeypatch.setattr(proclimits, "get_cpu_limit", lambda: quota)
    monkeypatch.setattr(matches, "play_games", start)
    with pytest.raises(KeyError, match=f"^{workers}$"):
        az.match(agent, "greedy")


@pytest.mark.slow
def test_a_bot_that_fails_only_when_it_starts_a_game_is_rated():
    def shy(state, limit):
        return state.legal_actions()[999 * all(state.factories) * (state.round == 1)]

    result = match(shy, "greedy", games=20, workers=2)
    assert [one.game for one in result.forfeits] == list(range(0, 20, 2))


def test_wins_by_seat_are_those_of_the_records():
    result = match("greedy", "skilled", games=12, rules=az.Rules(players=3))
    records = list(result.records())
    ends = [record.final_state.winners for record in records]
    for seat in range(3):
        shares = [(seat in winners) / len(winners) for winners in ends]
        own = [
            share for share, r in zip(shares, records, strict=True) if r.names[seat] == "skilled"
        ]
        low, high = result.seat_intervals[seat]
        assert low <= result.seat_scores[seat] == pytest.approx(sum(shares) / 12)
        assert result.seat_scores[seat] <= high
        assert result.standings[1].score_by_seat[seat] == pytest.approx(sum(own) / len(own))


def test_deals_take_the_start_positions_in_turn_and_a_folder_keeps_to_them(tmp_path):
    starts = [az.Game(az.Rules("gray"), seed).state for seed in (1, 2)]
    match("greedy", "random", games=2, start=starts, out=tmp_path)
    result = match("greedy", "random", games=6, start=starts, out=tmp_path)
    assert result.rules == az.Rules("gray")
    assert [each.start for each in result.records()] == [str(starts[n]) for n in (0, 0, 1, 1, 0, 0)]
    for other in ({"start": starts[::-1]}, {"rules": az.Rules("gray")}):
        with pytest.raises(az.AzulError, match="other start positions"):
            match("greedy", "random", games=8, out=tmp_path, **other)


def test_bad_start_positions():
    state = az.Game(az.Rules(), 1).state
    over = next(az.simulate(az.Rules(), 1, seed=1).records()).final_state
    for options, cause in [
        ({"start": []}, "start is empty"),
        ({"start": [state, over]}, "finished game"),
        ({"start": state, "rules": az.Rules("gray")}, "but the start is for"),
        ({"start": [state, az.Rules(players=3).initial_state()]}, r"start\[1\] is for"),
    ]:
        with pytest.raises(az.AzulError, match=cause):
            match("greedy", "random", **options)
