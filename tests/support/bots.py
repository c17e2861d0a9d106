"""Python bots for the tests, and helpers for tests that run agents."""

import os
import random
import shlex
import sys
import time
from pathlib import Path

import azul_fast as az

SCRIPT = Path(__file__).with_name("scripted_bot.py")
PATIENCE = 60  # seconds; only a hang takes this long


def first(state, limit):
    return state.legal_actions()[0]


def spoken(state, limit=None):
    print("my move")
    return state.format_action(random.choice(state.legal_actions())).lower()


class Dice:
    def reset(self, seed):
        self.random = random.Random(seed)

    def choose(self, state, limit):
        return self.random.choice(state.legal_actions())


def make_dice(sides=6, loaded=False):
    return Dice()


DICE = Dice()


def raises(state, limit):
    return 1 // 0


def unlucky(state, limit):
    """Fails in another way each time. It counts in a file, since some failures end its process."""
    with Path("failures").open("ab") as file:
        count = file.tell()
        file.write(b".")
    match count:
        case 0:
            os._exit(3)
        case 1:
            time.sleep(600)
        case 2:
            while True:
                print("x" * 100_000)
        case 3:
            return 1 // 0
        case 4:
            return 999
        case 5:
            return None
    return first(state, limit)


def nap(chunk):
    """A cluster's job."""
    time.sleep(0.05)
    return True


def scripted(*arguments):
    """The name of the agent in scripted_bot.py."""
    return "cmd:" + shlex.join([sys.executable, "-S", str(SCRIPT), *arguments])


def is_running(pid):
    try:
        os.kill(pid, 0)
        stat = Path(f"/proc/{pid}/stat")  # in a container, nobody may collect an orphan's zombie
        return not Path("/proc").exists() or stat.read_text().rpartition(") ")[2][0] != "Z"
    except (ProcessLookupError, FileNotFoundError):
        return False


def running_bots():
    """The scripted bots' processes that are still alive."""
    return [pid for pid in map(int, Path("pids").read_text().split()) if is_running(pid)]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def self_play(agent, rules, limit=None, seed=1):
    """The events of a game in which one agent plays every seat."""
    game = az.Game(rules, seed)
    while not game.state.is_over:
        game.push(agent.choose(game.state, limit))
    return game.events
