"""A match's processes on a Dask worker. Its tasks are called directly, without a cluster."""

import uuid
from pathlib import Path

import pytest
from bots import running_bots, scripted, wait_until

import azul_fast as az
from azul_fast._arena import remote
from azul_fast._arena.entrants import Entrant
from azul_fast._arena.referee import Setup
from azul_fast._arena.schedule import Schedule

pytestmark = pytest.mark.slow

SCHEDULE = Schedule(("bot", "greedy"), az.Rules(), az.Limit(nodes=1), 1)
SETUP = Setup(SCHEDULE, [Entrant(scripted()), Entrant("greedy", built_in=True)], None)


def play(match, games):
    return [game.number for game in remote._play(match, SETUP, games)]


def test_a_bot_is_loaded_once_and_ends_with_its_match():
    match = uuid.uuid4().hex
    assert (play(match, [0, 1]), play(match, [2])) == ([0, 1], [2])
    assert len(Path("pids").read_text().split()) == len(running_bots()) == 1
    remote._end(match)
    wait_until(lambda: running_bots() == [])
    assert (play(match, [3]), running_bots()) == ([], [])


def test_the_processes_of_a_silent_match_end_but_it_may_go_on(monkeypatch):
    monkeypatch.setattr(remote, "_IDLE_SECONDS", 0.2)
    match = uuid.uuid4().hex
    for game in range(2):
        assert play(match, [game]) == [game]
        wait_until(lambda: running_bots() == [] and match not in remote._POOLS)
