"""perft."""

import pytest
from support import cases

CASE = cases("perft")[1]


def test_counts_are_given_for_each_depth(cli):
    assert cli("perft", CASE["position"], 3, "--json").json["counts"] == CASE["counts"]
    rows = [line.split()[:2] for line in cli("perft", CASE["position"], 3).out.splitlines()]
    assert rows == [["Depth", "Sequences"], ["1", "35"], ["2", "749"], ["3", "15,248"]]


@pytest.mark.parametrize("depth", ["0", "-1", "65", "two", "1.5", "9" * 5000], ids=lambda d: d[:5])
def test_a_bad_depth_is_refused(cli, position, depth):
    assert "depth must be a whole number from 1 to 64" in cli("perft", position, depth).refusal


def test_a_missing_depth_is_refused(cli, position):
    assert "Missing argument" in cli("perft", position).refusal
    assert "depth must be" in cli("perft", *position.split()).refusal
