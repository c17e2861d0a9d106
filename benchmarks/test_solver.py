"""Every listed endgame, checked and timed, beside a rival solver if --rival names one."""

import json
import shlex
import statistics
import subprocess
import time
from collections import defaultdict

import pytest
from endgames import SMALL, check_case, endgames

import azul_fast as az

SETS = ["late", "middle", "start", "hard", "other"]
TARGETS = {"middle": 10, "start": 10}


@pytest.fixture
def rival(pytestconfig):
    """A function from position text to the rival's reply, or None without a rival."""
    command = pytestconfig.getoption("rival")
    if command is None:
        yield None
        return
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(shlex.split(command), **pipes) as process:

        def ask(position):
            request = {"id": 1, "op": "solve", "position": position}
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        try:
            ask(endgames("late")[0]["position"])  # its start-up is not timed
            yield ask
        finally:
            process.kill()


@pytest.fixture
def race(timed, scaled, figures):
    """Times solvers on a set. They take turns at each position, so load affects all alike."""

    def run(name, solvers):
        listed, times = endgames(name), defaultdict(list)

        def solve_all():
            for case in listed[: scaled(len(listed))]:
                for label, (solve, check) in solvers.items():
                    began = time.perf_counter()
                    answer = solve(case["position"])
                    times[label].append(time.perf_counter() - began)
                    check(case, answer)

        timed(solve_all, rounds=1)
        for label, seconds in times.items():
            figures.add(f"{name}: {label}", sum(seconds), f"s for {len(seconds)}")
            figures.add(f"{name}: {label}, median", 1000 * statistics.median(seconds), "ms")

    return run


def ours(**options):
    return lambda position: az.solve(az.parse_position(position), **options)


def check_outcome(case, solution):
    assert (solution.outcome, solution.complete) == (case["outcome"], True), case


def check_rival(case, reply):
    assert (reply.get("lower"), reply.get("upper")) == (case["lower"], case["upper"]), reply


def test_the_sets_are_all_283_positions():
    assert len(endgames(*SETS)) == 283


@pytest.mark.parametrize("name", SETS)
def test_endgames(race, rival, figures, name):
    solvers = {
        "solve": (ours(), check_case),
        "outcome only": (ours(goal="outcome"), check_outcome),
    }
    if rival and name != "other":  # a rival need only know two players on the colored wall
        solvers["rival"] = (rival, check_rival)
    race(name, solvers)
    solve = f"{name}: solve"
    figures.compare(f"{name}: speed / rival's", f"{name}: rival", solve, TARGETS.get(name))
    figures.compare(f"{name}: speed of outcome only / margin", solve, f"{name}: outcome only")


@pytest.mark.usefixtures("two_cores")
def test_two_threads(race, figures):
    race("start", {f"threads={n}": (ours(threads=n), check_case) for n in (1, 2)})
    figures.compare(
        "start: speed of two threads / one", "start: threads=1", "start: threads=2", 1.5
    )


def test_a_small_solve(timed, scaled, figures):
    """With the default memory, so any clearing of the table would show."""
    state, calls = az.parse_position(SMALL), scaled(1000)
    solutions, seconds = timed(lambda: [az.solve(state) for _ in range(calls)])
    assert all(solution.exact for solution in solutions)
    figures.add("a small solve", 1000 * seconds / calls, "ms", at_most=1)
