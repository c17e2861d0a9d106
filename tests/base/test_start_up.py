"""What a program does not pay for until it asks."""

import subprocess
import sys

import pytest

import azul_fast as az

PROGRAM = """
import io, sys
import azul_fast as az
(record,) = az.read_records(io.BytesIO(az.Game().record(["José", "Bo"]).to_json().encode()))
record.final_state._repr_svg_()
print(*{"azul_fast.reference", "bs4"} & set(sys.modules), az.Game(az.reference.Rules()).state.round)
"""


@pytest.mark.slow
def test_neither_the_reference_engine_nor_a_decoder_loads_unasked():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True) == "1\n"


def test_an_unknown_name_is_no_attribute():
    with pytest.raises(AttributeError, match="no attribute 'references'"):
        _ = az.references
