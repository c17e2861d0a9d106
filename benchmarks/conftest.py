"""Options and fixtures of the benchmarks. A missed target is reported, and fails nothing."""

import statistics
import time

import pytest
from figures import Figures
from peers import Peers
from rich.console import Console

from azul_fast import __version__, _core
from azul_fast._base.checks import usable_cores

FIGURES = pytest.StashKey[Figures]()


def pytest_addoption(parser):
    group = parser.getgroup("azul-fast")
    group.addoption(
        "--peer",
        action="append",
        default=[],
        metavar="COMMAND",
        help="another engine to measure, as benchmarks/peers.py describes; repeatable",
    )
    group.addoption(
        "--rival",
        metavar="COMMAND",
        help="an engine-protocol program to compare with, as a solver or as an opponent",
    )
    group.addoption(
        "--release", metavar="COMMAND", help="the azul-fast command of version 0.1.0, to time"
    )
    group.addoption(
        "--scale",
        type=float,
        default=1.0,
        metavar="FRACTION",
        help="do this much of the work; 0.01 only shows that the benchmarks run",
    )


def pytest_configure(config):
    if not 0 < config.getoption("scale") <= 100:
        raise pytest.UsageError("--scale must be above 0 and at most 100")
    config.stash[FIGURES] = Figures()


@pytest.hookimpl(trylast=True)  # below pytest-benchmark's own table
def pytest_terminal_summary(terminalreporter, config):
    console = Console(width=100, markup=False, highlight=False, force_terminal=False)
    title = f"azul-fast {__version__} on {_core.cpu()}, scale {config.getoption('scale'):g}"
    terminalreporter.section(title)
    for table in config.stash[FIGURES].tables():
        with console.capture() as drawn:
            console.print(table)
        terminalreporter.write_line(drawn.get())


@pytest.fixture(scope="session")
def figures(pytestconfig):
    return pytestconfig.stash[FIGURES]


@pytest.fixture(scope="session")
def peers(pytestconfig, figures):
    return Peers(pytestconfig.getoption("peer"), pytestconfig.getoption("scale"), figures)


@pytest.fixture(scope="session")
def scaled(pytestconfig):
    """Applies --scale to an amount of work."""
    return lambda count: max(1, round(count * pytestconfig.getoption("scale")))


@pytest.fixture
def two_cores():
    if usable_cores() < 2:
        pytest.skip("needs two cores")


@pytest.fixture
def timed(benchmark):
    """Runs a function several times. Returns its last result, and its median time in seconds."""

    def run(function, rounds=7):
        times = []

        def once():
            began = time.perf_counter()
            result = function()
            times.append(time.perf_counter() - began)
            return result

        return benchmark.pedantic(once, rounds=rounds), statistics.median(times)

    return run
