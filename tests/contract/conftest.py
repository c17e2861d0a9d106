"""The contract suite: what holds for every variant and player count, on both engines."""

import pytest
from support import EVERY_SETUP, playout


@pytest.fixture(params=EVERY_SETUP, ids=lambda setup: "{}-{}".format(*setup), scope="session")
def setup(request):
    """Each variant with each player count."""
    return request.param


@pytest.fixture
def rules(engine, setup):
    return engine.Rules(*setup)


@pytest.fixture(scope="session")
def played():
    """The games of `states`, by their rules."""
    return {}


@pytest.fixture
def states(rules, played):
    """Every state of one random game, from before the first deal to the end."""
    if rules not in played:
        start = rules.initial_state()
        played[rules] = (start, *(state for _, state in playout(start, seed=1)))
    return played[rules]


@pytest.fixture
def opening(states):
    """The first decision."""
    return next(state for state in states if state.to_move is not None)


@pytest.fixture
def before_tiles(states):
    """The position that awaits the first tiles. Any other deal begins with a word."""
    return next(s for s in states if s.needs_deal and not s.sample_deal(0)[0].islower())


@pytest.fixture
def state(states):
    """The first decision of round 2."""
    return next(state for state in states if state.round == 2 and not state.needs_deal)
