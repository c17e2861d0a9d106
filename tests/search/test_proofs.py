"""When `best` trusts the solver."""

import pytest

import azul_fast as az
from azul_fast._agents.proofs import is_decisive


@pytest.mark.parametrize(("outcome", "decisive"), [("unknown", False), ("draw", True)])
def test_a_margin_of_0_decides_nothing_until_its_tie_break_is_known(outcome, decisive):
    proof = {"lower": 0, "upper": 0, "outcome": outcome}
    assert is_decisive(proof, az.Game(az.Rules(), seed=1).state) is decisive
