"""Policies compiled with Cython against the installed package."""

import importlib
import json
import pickle

import numpy as np
import pytest
from building import compiled_folder, example
from support import EVERY_SETUP, MIDGAME, apply_event, playout

import azul_fast as az
from azul_fast._cli import main

pytestmark = pytest.mark.slow

STATE = az.parse_position(MIDGAME)
TIDY = "py:tidy:policy"


@pytest.fixture(autouse=True)
def in_the_folder(tmp_path_factory, monkeypatch):
    folder = compiled_folder(tmp_path_factory)
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)


@pytest.fixture
def tidy():
    return importlib.import_module("tidy").policy


@pytest.fixture
def probe():
    return importlib.import_module("probe")


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", ["classic", "gray"])
def test_the_example_picks_the_moves_of_its_python_twin(tidy, variant, players):
    in_python, compared = example("first_bot")["tidy"], 0
    run = az.simulate(az.Rules(variant, players), 3, tidy, seed=1)
    for record, scores in zip(run.records(), run.scores, strict=True):
        state = run.start
        for event in record.events:
            if event[0] not in "dT":  # a wall space is chosen at random
                assert state.format_action(in_python(state, az.Limit())) == event
                compared += 1
            state = apply_event(state, event)
        assert state.is_over
        assert state.scores == tuple(scores)
    assert compared > 100


@pytest.mark.parametrize(("variant", "players"), [("classic", 2), ("gray", 3), ("pavilion", 4)])
def test_a_game_depends_on_its_seed_and_index_alone(probe, variant, players):
    def results(policy=probe.uniform, games=200, seed=1, **options):
        run = az.simulate(az.Rules(variant, players), games, policy, seed, **options)
        return np.column_stack([run.scores, run.moves]).tolist()

    assert results() == results(threads=3) == results("py:probe:uniform") != results(seed=2)
    assert results()[150:] == results(games=50, first_game=150)
    assert results() == results(probe.wiping)


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
def test_the_policy_in_the_docs_takes_the_highest_score(variant):
    run = az.simulate(az.Rules(variant), 1, "py:hungry:policy", seed=1)
    state = run.start
    for event in next(run.records()).events:
        before, seat, state = state, state.to_move, apply_event(state, event)
        if seat is not None:
            options = [before.play(action).scores[seat] for action in before.legal_actions()]
            assert state.scores[seat] == max(options)
    assert state.is_over


def test_the_random_bits_are_good_enough_to_play_like_random(probe):
    ours, theirs = (az.simulate(az.Rules(), 4000, p, seed=1) for p in (probe.uniform, "random"))
    for first, second in (ours.moves, theirs.moves), (ours.scores[:, 0], theirs.scores[:, 0]):
        assert abs(first.mean() - second.mean()) < 4 * np.sqrt((first.var() + second.var()) / 4000)


def check_table(position, state):
    players, mover = state.rules.players, -1 if state.to_move is None else state.to_move
    assert position.facts() == (1, players, state.round, mover, state.is_over)
    assert position.legal_actions() == state.legal_actions()
    for seat in range(players):
        assert position.score(seat) == state.scores[seat]
        assert position.observe(seat) == az.observe(state, seat).tobytes()
    for seat in -1, players, 256, 2**31 - 1, -(2**31):
        assert position.score(seat) == position.observe(seat) == -1


@pytest.mark.parametrize(("variant", "players"), EVERY_SETUP)
def test_every_function_of_the_table_through_a_game(probe, variant, players):
    state, position = az.Rules(variant, players).initial_state(), None
    most_actions, largest_observation = probe.LIMITS
    assert state.rules.num_actions <= most_actions
    assert len(az.observe(state)) <= largest_observation
    shown = None  # what the table's position should be
    for number, (event, after) in enumerate(playout(state, seed=1)):
        if not state.needs_deal:
            if shown != (seen := state.seen_by(state.to_move)):
                position = probe.Position(lambda policy, at=state: az.simulate(at, 1, policy))
                check_table(position, seen)
            assert position.play(event + 2**16) == -1
            assert position.play(event) == 0
            shown = seen.play(event)
            if number % 10 == 0 or shown.to_move is None:
                illegal = {*range(-2, 500), 2**31 - 1, -(2**31)} - set(shown.legal_actions())
                assert {position.play(action) for action in illegal} == {-1}
            check_table(position, shown)
        state = after


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("action", [-1, 179, 180, 2**16 + 5])
def test_an_illegal_action_is_a_clear_error_everywhere(probe, action, threads):
    probe.insist_on(action)
    spec = f"mcts:policy=py:probe:stubborn,threads={threads}"
    for call in (
        lambda: az.simulate(STATE, 500, probe.stubborn, threads=threads),
        lambda: az.rollouts(STATE, policy=probe.stubborn, threads=threads),
        lambda: az.make_agent(spec).choose(STATE, az.Limit(nodes=50)),
    ):
        message = f"the compiled policy chose action {action}, which is not legal in classic 3 "
        with pytest.raises(az.IllegalActionError, match=message):
            call()


def test_rollouts_are_the_policys_games(tidy):
    (found,) = az.rollouts(STATE, ["1B1"], 300, tidy, seed=1)
    scores = az.simulate(STATE.play("1B1"), 300, tidy, seed=1).scores
    assert found.margin == pytest.approx((scores[:, 1] - scores[:, 0]).mean())
    assert [found] == az.rollouts(STATE, ["1B1"], 300, TIDY, seed=1, threads=2)


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
def test_a_tree_search_rolls_out_with_the_policy(variant):
    state = az.Game(az.Rules(variant), seed=1).state

    def moves(policy):
        agent = pickle.loads(pickle.dumps(az.make_agent(f"mcts:policy={policy}", state.rules)))
        return az.analyze(state, az.Limit(nodes=150), seed=1, agent=agent).moves

    assert moves("py:probe:uniform") == moves("py:probe:wiping") != moves("greedy")


@pytest.mark.parametrize("agent", [f"mcts:policy={TIDY},nodes=100", TIDY])
def test_a_match(agent):
    result = az.match(agent, "random", games=2, seed=1, workers=1)
    assert (result.score, result.forfeits) == (1, ())


def test_the_commands(tidy, probe, capsys, tmp_path):
    def printed(*arguments):
        assert main([*arguments, "--seed", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    file, run = tmp_path / "games.jsonl", az.simulate(az.Rules(), 20, tidy, seed=1)
    summary = printed("simulate", "--games", "20", "--policy", TIDY, "--out", str(file))
    assert summary["policy"] == TIDY
    assert summary["mean_score"] == pytest.approx(run.scores.mean())
    assert list(az.read_records(file)) == list(run.records())

    best = az.rollouts(STATE, None, 10, tidy, seed=1)[0].action
    analysis = printed("analyze", MIDGAME, "--rollouts", "10", "--policy", TIDY)
    assert analysis["best"] == STATE.format_action(best)

    probe.insist_on(-1)
    assert main(["simulate", "--policy", "py:probe:stubborn"]) == 2
    assert capsys.readouterr().err.startswith("error: the compiled policy chose action -1")


def test_only_a_named_policy_reaches_another_process(tidy):
    named = pickle.loads(pickle.dumps(az.simulate(az.Rules(), 2, TIDY, seed=1)))
    unnamed = az.simulate(az.Rules(), 2, tidy, seed=1)
    assert (named.policy, unnamed.policy) == (TIDY, "compiled")
    assert list(named.records()) == list(unnamed.records())
    with pytest.raises(az.AzulError, match="give it as 'py:module:name'"):
        pickle.dumps(unnamed)


@pytest.mark.parametrize("spec", [f"mcts:policy={TIDY}", "MCTS: policy = PY:tidy:policy", TIDY])
def test_builtin_only_refuses_it(spec):
    with pytest.raises(az.AzulError, match=r"not allowed here|not a built-in"):
        az.make_agent(spec, az.Rules(), builtin_only=True)


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        ("py:absent:policy", "cannot load 'py:absent:policy': .* No module named 'absent'"),
        ("py:tidy:absent", "cannot load .* no attribute 'absent'"),
        ("py:tidy", "expected py:module:name"),
        ("py:probe:insist_on", "not a compiled policy; make one with as_policy"),
        ("py:datetime:datetime_CAPI", "not a compiled policy"),
        (lambda state: 0, "a Python function cannot run inside the core"),
        ("tidy", "unknown policy 'tidy'; choose from random, greedy, skilled"),
        (None, "unknown policy None"),
    ],
)
def test_what_is_not_a_policy_is_refused(policy, message):
    with pytest.raises(az.AzulError, match=message):
        az.simulate(az.Rules(), 1, policy)
