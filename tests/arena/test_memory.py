"""A match's memory does not grow with its games."""

import copy
import pickle
import shutil
import time
import tracemalloc

import pytest

import azul_fast as az
from azul_fast._arena import spool, workers
from azul_fast._arena.schedule import Schedule


def match(games, agent="random", **options):
    defaults = {"seed": 1, "limit": az.Limit(nodes=1), "workers": 1}
    return az.match(agent, "random", games=games, **defaults | options)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(spool, "_BLOCK_LINES", 20)


@pytest.mark.slow
def test_neither_playing_nor_resuming_holds_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            assert match(games, out=str(games)).games == games
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    for _ in ("playing", "resuming"):
        match(100, out="warm")  # fills the caches
        # A record alone is 900 bytes. So many games outweigh a stray buffer of 256 KB.
        assert peak(1640) - peak(40) < 1600 * 300


def test_a_result_keeps_its_records_without_its_folder():
    seen = []
    result = match(50, out="run", on_game=seen.append)
    shutil.rmtree("run")
    assert list(zip(result.records(), result.records(), strict=True)) == [(r, r) for r in seen]
    for twin in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
        assert (twin, hash(twin), list(twin.records())) == (result, hash(result), seen)
    assert result._lines != match(52)._lines


@pytest.mark.slow
def test_games_do_not_pile_up_behind_a_slow_one(monkeypatch):
    class FirstIsSlow:
        def choose(self, state, limit):
            if self.slow:
                self.slow = False
                time.sleep(1)
            return state.legal_actions()[0]

        def reset(self, seed):
            self.slow = seed == first_seed

    first_seed = Schedule(("a", "b"), az.Rules(), az.Limit(), 1).agent_seed(0, 0)
    monkeypatch.setattr(workers, "_MAX_AHEAD", 4)
    order = []
    match(12, FirstIsSlow(), workers=2, on_game=lambda r: order.append(r.extra["match"]["game"]))
    assert order.index(0) < 4
    assert sorted(order) == list(range(12))
