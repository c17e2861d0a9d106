"""A quick part of the listed endgames. The benchmarks check them all."""

import pytest
from endgames import check_case, endgames

import azul_fast as az

ONE_SIDED = [case for case in endgames("start") if None in (case["lower"], case["upper"])]
MIDDLE = endgames("middle")[::13]
LONG = [*MIDDLE, *ONE_SIDED[::2], endgames("start")[4]]

each_long_case = pytest.mark.parametrize(
    "case", LONG, ids=[f"{case['set']} {index}" for index, case in enumerate(LONG)]
)


@pytest.mark.parametrize("name", ["late", "other"])
def test_short_endgames(name):
    assert endgames(name)
    for case in endgames(name):
        state = az.parse_position(case["position"])
        check_case(case, az.solve(state))
        assert az.solve(state, goal="outcome").outcome == case["outcome"], case


@each_long_case
def test_long_endgames(case):
    check_case(case, az.solve(az.parse_position(case["position"])))


@each_long_case
def test_long_endgames_on_two_threads(case):
    state = az.parse_position(case["position"])
    check_case(case, az.solve(state, threads=2))
    assert az.solve(state, goal="outcome", threads=2).outcome == case["outcome"]


@pytest.mark.parametrize("threads", [1, 2])
def test_long_endgames_with_a_table_that_overflows(threads):
    for case in (MIDDLE[3], MIDDLE[4], MIDDLE[7]):
        state = az.parse_position(case["position"])
        check_case(case, az.solve(state, threads=threads, memory_mb=0.05))


@each_long_case
def test_a_long_endgame_cut_short_keeps_true_bounds(case):
    state = az.parse_position(case["position"])
    for nodes in (300, 3000, 30_000):
        found = az.solve(state, az.Limit(nodes=nodes))
        assert found.lower is None or found.lower <= case["lower"]
        assert found.upper is None or found.upper >= case["upper"]
        assert found.outcome in (case["outcome"], "unknown")
