"""The statistics, against known values and by simulation. No game is played here."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest

import azul_fast as az
from azul_fast._arena.ratings import fit_ratings
from azul_fast._arena.statistics import (
    elo_of,
    log_likelihood_ratio,
    mean_interval,
    score_interval,
    score_of,
    verdict_of,
)


def deal_scores(rng, deals, score, players=2, luck=0.6):
    """In a `luck` share of the deals one seat wins whoever sits there, as real deals tend to."""
    even = 1 / players
    skill = (score - luck * even) / (1 - luck)
    contested = rng.binomial(players, skill, deals) / players
    return np.where(rng.random(deals) < luck, even, contested).tolist()


def ratings(tables, points):
    """From `points[deal, table, agent]`."""
    totals = points.sum(axis=1)
    return fit_ratings(tables, len(points), points.sum(axis=0), totals.T @ totals)


def test_elo_is_logistic():
    assert elo_of(10 / 11) == pytest.approx(400)
    assert (elo_of(0), elo_of(0.5), elo_of(1)) == (-math.inf, 0, math.inf)
    assert elo_of(0.25, players=4) == 0
    assert score_of(400, players=4) == pytest.approx(10 / 13)


def test_the_ratio_for_wins_and_losses_alone_is_the_binomial_one():
    test = az.Sprt(0, 50)
    chance = score_of(50)
    expected = 60 * math.log(chance / 0.5) + 40 * math.log((1 - chance) / 0.5)
    assert log_likelihood_ratio(test, {1.0: 60, 0.0: 40}) == pytest.approx(expected)
    assert test.bounds == pytest.approx((-math.log(19), math.log(19)))


def test_deals_that_all_end_alike_leave_honest_doubt():
    unseen = 1 - math.exp(-1.92073 / 20)  # the chance of what 20 deals may have missed
    assert score_interval({1.0: 20}) == pytest.approx((1 - unseen, 1), abs=1e-5)
    assert score_interval({0.0: 20}) == pytest.approx((0, unseen), abs=1e-5)
    assert score_interval({0.5: 20}) == pytest.approx(
        (0.5 - unseen / 2, 0.5 + unseen / 2), abs=1e-5
    )


@pytest.mark.parametrize(
    ("elo", "players", "deals", "luck"),
    [(0, 2, 50, 0.0), (0, 2, 300, 0.6), (0, 4, 60, 0.3), (300, 2, 100, 0.1)],
)
@pytest.mark.slow
def test_the_interval_covers_the_truth_95_times_in_100(elo, players, deals, luck):
    rng = np.random.default_rng(1)
    trials = Counter(
        frozenset(Counter(deal_scores(rng, deals, score_of(elo, players), players, luck)).items())
        for _ in range(1000)
    )
    covered = 0
    for counts, times in trials.items():
        low, high = (elo_of(score, players) for score in score_interval(dict(counts)))
        covered += times * (low <= elo <= high)
    assert 928 <= covered <= 972


@pytest.mark.parametrize(("players", "luck"), [(2, 0.0), (2, 0.6), (4, 0.3)])
@pytest.mark.parametrize(("truth", "wrong"), [("elo0", "H1"), ("elo1", "H0")])
@pytest.mark.slow
def test_the_sequential_test_holds_its_error_rates(players, luck, truth, wrong):
    test, rng, trials = az.Sprt(0, 60, alpha=0.05, beta=0.1), np.random.default_rng(2), 500
    verdicts, known = Counter(), {}
    for _ in range(trials):
        counts = Counter()
        for score in deal_scores(rng, 1000, score_of(getattr(test, truth), players), players, luck):
            counts[score] += 1
            if (key := frozenset(counts.items())) not in known:
                known[key] = verdict_of(test, log_likelihood_ratio(test, counts, players))
            if known[key]:
                break
        verdicts[known[key]] += 1
    rate = test.alpha if wrong == "H1" else test.beta
    assert verdicts[None] == 0
    assert rate / 3 < verdicts[wrong] / trials < rate + 2.5 * math.sqrt(rate * (1 - rate) / trials)


def test_the_margins_interval_is_students():
    low, high = mean_interval(5, 15, 55)  # of 1, 2, 3, 4 and 5
    assert (low + high, high - 3) == pytest.approx((6, 2.776 * math.sqrt(0.5)), rel=0.005)
    assert mean_interval(1, 3, 9) == (-math.inf, math.inf)


@pytest.mark.parametrize("players", [2, 3])
def test_ratings_cover_the_truth_95_times_in_100(players):
    rng, truth = np.random.default_rng(3), np.array([-150.0, -50, 20, 180])
    tables = list(itertools.combinations(range(4), players))
    covered = 0
    for _ in range(400):
        points = np.zeros((60, len(tables), 4))
        for index, table in enumerate(map(list, tables)):
            weights = 10 ** (truth[table] / 400)
            # One winner takes a whole deal, so treating games as independent would fail here.
            points[:, index, table] = players * rng.multinomial(1, weights / weights.sum(), 60)
        elos, reaches = ratings(tables, points)
        covered += (abs(elos - truth) <= reaches).sum()
    assert 0.93 <= covered / 1600 <= 0.97


def test_an_agent_that_loses_everything_has_a_finite_but_vague_rating():
    points = np.tile([[1.0, 1, 0], [2, 0, 0], [0, 2, 0]], (50, 1, 1))
    elos, reaches = ratings([(0, 1), (0, 2), (1, 2)], points)
    assert elos[0] == pytest.approx(elos[1])
    assert elos[0] - elos[2] == pytest.approx(elo_of(100.5 / 101))
    assert 200 < reaches[2] < 1000


@pytest.mark.parametrize(
    "arguments", [(5, 5), (10, 0), (0, math.inf), (0, 10, 0), (0, 10, 0.05, 0.5), ("0",)]
)
def test_a_senseless_test_is_refused(arguments):
    with pytest.raises(az.AzulError, match="must be"):
        az.Sprt(*arguments)


def test_the_limits_that_a_refusal_names_are_the_real_ones():
    widest = az.Sprt(-1000, 1000)
    assert verdict_of(widest, log_likelihood_ratio(widest, {1.0: 5})) == "H1"
    assert verdict_of(widest, log_likelihood_ratio(widest, {0.0: 5})) == "H0"
    for elo in (-1000.5, 10**400, math.nan, True):
        with pytest.raises(az.AzulError, match="elo0 must be a number from -1000 to 1000"):
            az.Sprt(elo)
    with pytest.raises(az.AzulError, match=r"beta must be a number above 0 and below 0\.5"):
        az.Sprt(beta=0.5)
