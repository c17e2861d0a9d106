"""``solve_deals``."""

import math
import statistics
from collections import Counter
from fractions import Fraction

import pytest
from support import MIDGAME, board_text, cases, position_text

import azul_fast as az

EXACT = cases("last-deal-exact")
WAITING = az.parse_position(EXACT[3]["position"])
SHARE = float(Fraction(EXACT[3]["first_seat_share"]))
FIVE_COLORS = az.parse_position(cases("last-deal")[0]["position"]).play(
    cases("last-deal")[0]["move"]
)


def before_the_last_deal(rules, seed):
    states = next(az.simulate(rules, 1, "greedy", seed).records()).states()
    return [state for state in states if state.needs_deal][-1]


@pytest.mark.parametrize("case", EXACT, ids=lambda case: case["first_seat_share"])
def test_every_deal_gives_the_exact_share(case):
    odds = az.solve_deals(az.parse_position(case["position"]), seed=1, threads=2)
    assert (odds.deals, odds.exhaustive, odds.exact) == (case["deals"], True, True)
    share = float(Fraction(case["first_seat_share"]))
    assert odds.win_chances == pytest.approx((share, 1 - share), abs=1e-12)
    assert odds.lower == odds.upper == odds.win_chances
    assert odds.errors == (0, 0)


def every_deal(state):
    """By drawing tile after tile: each set of factories, with its probability."""
    ways = {((), "", state.bag, state.lid): Fraction(1)}
    for _ in range(min(4 * len(state.factories), sum(state.bag) + sum(state.lid))):
        grown = Counter()
        for (full, open_one, heap, rest), chance in ways.items():
            heap, rest = (heap, rest) if any(heap) else (rest, heap)
            for color, count in enumerate(heap):
                if not count:
                    continue
                tiles = "".join(sorted(open_one + "BYRKW"[color]))
                left = (*heap[:color], count - 1, *heap[color + 1 :])
                key = (tuple(sorted([*full, tiles])), "") if len(tiles) == 4 else (full, tiles)
                grown[*key, left, rest] += chance * Fraction(count, sum(heap))
        ways = grown
    deals = Counter()
    for (full, open_one, _, _), chance in ways.items():
        deals[(*full, open_one or "-", *"-" * 9)[: len(state.factories)]] += chance
    return deals


def test_deals_are_weighed_rightly_where_the_bag_is_not_emptied():
    state = az.parse_position(EXACT[1]["position"].replace("6,0,0,7,7", "11,0,0,0,11"))
    deals = every_deal(state)
    share = 0
    for factories, chance in deals.items():
        solution = az.solve(dealt := state.deal("/".join(factories)), goal="outcome")
        assert dealt.to_move == 1
        share += chance * {"win": 0, "draw": 0.5, "loss": 1}[solution.outcome]
    odds = az.solve_deals(state, seed=1)
    assert (odds.distinct, odds.exact) == (len(deals), True)
    assert odds.win_chances[0] == pytest.approx(float(share), abs=1e-12)
    assert 0 < share < 1


def pouring(bag):
    """Four players hold every tile but those of two colors, so that the deals are few."""
    boards = [board_text(20, "BYRK./..YRK/K..YR/RK..Y/YRK..")] * 4
    return az.parse_position(position_text(*boards, round=6, turn="deal", center="*", bag=bag))


@pytest.mark.parametrize("bag", ["0,0,0,0,0", "1,0,0,0,1", "7,0,0,0,6"])
def test_the_distinct_deals_are_counted_where_the_lid_is_poured_in(bag):
    state = pouring(bag)
    deals = every_deal(state)
    odds = az.solve_deals(state, az.Limit(nodes=400_000), seed=1)
    assert odds.distinct == len(deals)


def test_samples_center_on_the_share_with_honest_errors_and_true_bounds():
    runs = [az.solve_deals(WAITING, az.Limit(nodes=60_000), seed=seed) for seed in range(40)]
    assert not any(odds.exhaustive for odds in runs)
    for odds in runs:
        assert odds.lower[0] <= SHARE <= odds.upper[0]
        assert 0 < odds.lower[0] + odds.lower[1] < 1
        assert sum(odds.win_chances) == pytest.approx(1)
    shares = [odds.win_chances[0] for odds in runs]
    error = statistics.mean(odds.errors[0] for odds in runs)
    # The errors cover the sampling alone. A deal that is only estimated may be a tenth off.
    estimated = 1 - sum(odds.proven for odds in runs) / sum(odds.deals for odds in runs)
    assert abs(statistics.mean(shares) - SHARE) < 3 * error / math.sqrt(len(runs)) + estimated / 10
    assert 0.4 < statistics.stdev(shares) / error < 1.4


@pytest.mark.parametrize(
    "state",
    [FIVE_COLORS]
    + [
        before_the_last_deal(az.Rules(*setup), 1)
        for setup in [("gray", 2), ("classic", 3), ("gray", 4)]
    ],
    ids=lambda state: str(state.rules),
)
def test_a_node_limit_is_kept_and_repeats_from_its_seed(state):
    first, again, other = (
        az.solve_deals(state, az.Limit(nodes=100_000), seed=seed) for seed in (1, 1, 2)
    )
    assert (first.win_chances, first.deals) == (again.win_chances, again.deals)
    assert (first.nodes, first.win_chances) != (other.nodes, other.win_chances)
    assert 95_000 < first.nodes < 102_000
    assert first.deals > 5
    assert all(error > 0 for error in first.errors)
    for lower, chance, upper in zip(first.lower, first.win_chances, first.upper, strict=True):
        assert 0 <= lower <= chance <= upper <= 1


def test_the_least_limit_gives_the_networks_estimate():
    odds = az.solve_deals(FIVE_COLORS, az.Limit(nodes=0))
    assert (odds.deals, odds.lower, odds.upper, odds.errors) == (0, (0, 0), (1, 1), (0.5, 0.5))
    assert odds.win_chances == pytest.approx(az.evaluate(FIVE_COLORS).win_chances[0])


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_reports_the_odds_so_far_and_can_cancel(threads):
    seen = []

    def progress(odds):
        seen.append(odds)
        if odds.deals >= 5:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        az.solve_deals(FIVE_COLORS, threads=threads, progress=progress)
    assert seen[-1].distinct > 10_000
    assert [odds.deals for odds in seen] == sorted(odds.deals for odds in seen)


@pytest.mark.parametrize(
    ("state", "options", "message"),
    [
        (az.Rules().initial_state(), {}, "round 1 cannot end the game, whatever is dealt"),
        (az.parse_position(MIDGAME), {}, "no deal is awaited: a seat is to move"),
        (az.Rules("pavilion").initial_state(), {}, "round 1 cannot end the game"),
        (str(WAITING), {}, "State of the core"),
        (WAITING, {"limit": 1}, "must be a Limit"),
        (WAITING, {"seed": -1}, "seed must be"),
        (WAITING, {"threads": 0}, "threads must be"),
        (WAITING, {"memory_mb": 0}, "memory must be"),
        (WAITING, {"progress": 1}, "must be a function"),
    ],
    ids=range(9),
)
def test_bad_arguments_are_refused(state, options, message):
    with pytest.raises(az.AzulError, match=message):
        az.solve_deals(state, **options)
