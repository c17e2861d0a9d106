"""The C library gives Python's answers."""

import ctypes as c
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import c_library as lib
import pytest
from embedded import (
    NODES,
    RULES,
    SEED,
    analysis_of,
    game,
    label,
    move_of,
    odds_of,
    solution_of,
    to_search,
    untimed,
)
from support import MIDGAME, cases

import azul_fast as az

each_rules = pytest.mark.parametrize("rules", RULES, ids=label)
ENDLESS = 1e6  # seconds


def soon_stopped():
    asked = []
    return lib.Limit(ENDLESS, stop=lib.STOP(lambda _: asked.append(0) or len(asked) > 8))


def test_versions_and_variants():
    version = lib.library().azul_version
    version.restype = c.c_char_p
    assert (version().decode(), lib.library().azul_abi_version()) == (az.__version__, 1)
    assert [row["variant"] for row in lib.data("variants")] == list(az.VARIANTS)


@each_rules
def test_a_whole_game(rules):
    position, states = lib.text("new", rules.variant, rules.players), list(game(rules).states())
    for state, event in zip(states, [*game(rules).events, None], strict=True):
        assert position == str(state)
        lib.call("inspect", position, info := lib.Info())
        assert (info.variant.decode(), info.round) == (rules.variant, state.round)
        assert (info.needs_deal, info.is_over) == (state.needs_deal, state.is_over)
        assert info.to_move == (-1 if state.to_move is None else state.to_move)
        assert tuple(info.scores[: info.players]) == state.scores
        assert info.winners == sum(1 << seat for seat in state.winners)
        moves = [state.format_action(action) for action in state.legal_actions()]
        assert lib.text("legal", position).splitlines() == moves
        assert lib.data("to_dict", position) == state.to_dict()
        assert lib.text("seen_by", position, 1) == str(state.seen_by(1))
        if state.needs_deal:
            assert lib.text("sample_deal", position, c.c_uint64(SEED)) == state.sample_deal(SEED)
        if event is not None:
            assert lib.data("explain", position, event) == list(map(asdict, state.explain(event)))
            position = lib.text("deal" if event.startswith("deal") else "play", position, event)


@each_rules
def test_searches(rules):
    limit = lib.Limit(nodes=NODES)
    for state in to_search(rules):
        for level, agent in [(3, "level:3"), (0, "best")]:
            with lib.engine(rules.variant, rules.players, level=level, seed=SEED) as engine:
                assert lib.text("move", engine, str(state), limit) == move_of(state, agent)
                if level == 0:
                    lib.call("engine_reset", engine, c.c_uint64(SEED))
                    found = lib.data("analyze", engine, str(state), 3, limit)
                    assert untimed(found) == analysis_of(state)
        assert untimed(lib.data("solve", str(state), 0, None, limit)) == solution_of(state)


def test_the_odds_before_a_deal():
    position = cases("last-deal-exact")[0]["position"]
    found = lib.data("solve_deals", position, lib.Options(SEED), lib.Limit(nodes=200_000))
    assert untimed(found) == odds_of(az.parse_position(position), 200_000)
    assert found["deals"] > 0


def test_an_analysis_reports_as_it_deepens():
    reports, expected = [], []
    limit = lib.Limit(nodes=60_000, progress=lib.PROGRESS(lambda text, _: reports.append(text)))
    with lib.engine(seed=SEED) as engine:
        found = lib.data("analyze", engine, MIDGAME, 3, limit)
    assert untimed(found) == analysis_of(
        az.parse_position(MIDGAME), 60_000, progress=expected.append
    )
    assert [json.loads(text)["nodes"] for text in reports] == [each.nodes for each in expected]
    assert len(reports) >= 2


@pytest.mark.parametrize("rules", [az.Rules(), az.Rules(players=4), az.Rules("duel")], ids=label)
@pytest.mark.parametrize("threads", [1, 2])
def test_a_stopped_search_has_an_answer(rules, threads):
    state = to_search(rules)[0]
    with lib.engine(rules.variant, rules.players, threads=threads) as engine:
        moves = [
            lib.text("move", engine, str(state), soon_stopped()),
            lib.data("analyze", engine, str(state), 5, soon_stopped())["best"],
        ]
    assert {state.parse_action(move) for move in moves} <= set(state.legal_actions())


@pytest.mark.parametrize("threads", [1, 2])
def test_a_stopped_solve_keeps_true_bounds(threads):
    case, options = (
        next(c for c in cases("endgames") if c["set"] == "hard"),
        lib.Options(threads=threads),
    )
    found = lib.data("solve", case["position"], 0, options, soon_stopped())
    assert not found["exact"]
    assert (found["lower"] or -999) <= case["lower"] <= (found["upper"] or 999)
    odds = lib.data("solve_deals", cases("last-deal-exact")[0]["position"], options, soon_stopped())
    assert odds["deals"] < cases("last-deal-exact")[0]["deals"]


def test_engines_on_separate_threads_do_not_disturb_each_other():
    def analysis(rules):
        with lib.engine(rules.variant, rules.players, seed=SEED) as engine:
            position = str(to_search(rules)[1])
            return untimed(lib.data("analyze", engine, position, 3, lib.Limit(nodes=NODES)))

    chosen = [az.Rules(), az.Rules("sintra")] * 3
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(analysis, chosen)) == [analysis_of(to_search(r)[1]) for r in chosen]


def test_an_engine_in_use_refuses_a_second_call():
    running, done = threading.Event(), threading.Event()
    limit = lib.Limit(ENDLESS, stop=lib.STOP(lambda _: running.set() or done.is_set()))
    with lib.engine() as engine, ThreadPoolExecutor(1) as pool:
        first = pool.submit(lib.text, "move", engine, str(to_search(az.Rules())[0]), limit)
        assert running.wait(60)
        try:
            with pytest.raises(lib.RefusalError, match="already running"):
                lib.text("move", engine, MIDGAME, None)
        finally:
            done.set()
        assert first.result()
