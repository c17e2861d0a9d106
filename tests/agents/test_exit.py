"""Python may exit while a daemon thread is inside the core."""

import subprocess
import sys

import pytest

SCRIPT = """
import threading, time
import azul_fast as az
state = az.Game(az.Rules(players=4), seed=1).state
last = az.parse_position(str(state).replace("classic 1 ", "classic 50 "))
threading.Thread(target=lambda: {call}, daemon=True).start()

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)  # while Python finalises, so that the thread is sure to poll

slow = Slow()
time.sleep(0.2)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "call", ["az.analyze(state, az.Limit(seconds=30))", "az.solve(last)", "az.perft(state, 9)"]
)
def test_exit_during_a_long_call(call):
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT.format(call=call)], capture_output=True, timeout=20
    )
    assert (done.returncode, done.stderr) == (0, b"")
