"""Two games that differ only in faces that a seat has not seen are one game to that seat."""

import io
import json
import shlex
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from support import needs_extra

import azul_fast as az
from azul_fast._cli import main

RULES = az.Rules("duel")
FEW = az.Limit(nodes=60)
OPENING = [
    *("deal tablets rows/columns/diagonals", "deal plate WRTK", "deal plate WRKY"),
    *("deal plate SYRB", "deal BYYKT/YRRR/BRKT/BYKK/BRRK", "deal back S"),
    *("plate-WRTK", "set-12", "deal plate SKBR", "deal back W"),
    *("plate-WRKY", "set-12", "deal plate WTYK", "deal back W"),
]
SECRETS = [("SBTR", "STBY"), ("SRKY", "SBKT")]
AGENTS = [
    *("random", "greedy", "skilled", "network", "best", "level:1", "level:3", "alphabeta"),
    *("mcts", "mcts:policy=random", "mcts:policy=skilled", "mcts:policy=network"),
]
SPY = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    open("told", "a").write(request["position"] + "\\n")
    print(json.dumps({"id": request["id"], "move": "LBF"}), flush=True)
"""


def events(first, second):
    """Seat 1 draws three plates, keeps one and returns these two."""
    return [
        *OPENING,
        *("draw", "deal back S", "draw", "deal back S", "draw", "deal back W", "stop"),
        *("deal plate WBKT", f"deal plate {first}", f"deal plate {second}"),
        *("plate-WBKT", "set-33", f"under-{first}"),
    ]


RECORDS = [az.Record("duel", 2, events(*faces)) for faces in SECRETS]
PAIR = [record.final_state for record in RECORDS]


@cache
def pairs():
    """The two games as they go on alike, at some of seat 2's turns."""
    one, other = (az.Game(state, seed=1) for state in PAIR)
    agent, found = az.make_agent("greedy"), []
    agent.reset(1)
    while one.state.round == 1:
        if one.state.to_move == 1:
            found.append((one.state, other.state))
        action = agent.choose(one.state.seen_by(1) if one.state.to_move else one.state, FEW)
        if one.state.format_action(action) == "draw":
            action = one.state.legal_actions()[0]
        one.push(action)
        other.push(action)
    return found[::4]


def shows_a_secret(text):
    return any(face in text for faces in SECRETS for face in faces)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(monkeypatch, capsys):
    def run(record, typed, *arguments):
        Path("game.json").write_text(record.to_json())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(typed).encode())))
        assert main(["play", "--resume", "game.json", "--seed", "1", *arguments]) == 0
        return capsys.readouterr().out

    return run


def test_only_the_seat_that_drew_tells_the_games_apart():
    assert len(pairs()) > 2
    for one, other in pairs():
        assert one.seen_by(0) != other.seen_by(0)
        assert one.seen_by(1) == other.seen_by(1)
        assert az.observe(one, 1).tolist() == az.observe(other, 1).tolist()


@pytest.mark.parametrize("name", AGENTS)
def test_a_built_in_agent_chooses_alike(name):
    agent = az.make_agent(name)

    def choice(state, seed):
        agent.reset(seed)
        return agent.choose(state, FEW)

    for seed, (one, other) in enumerate(pairs()):
        assert choice(one, seed) == choice(other, seed)


@pytest.mark.parametrize(
    "advise",
    [
        lambda state: az.analyze(state, FEW, seed=1).moves,
        lambda state: az.analyze(state, FEW, seed=1, agent="mcts").moves,
        lambda state: az.rollouts(state, ["draw", "LBF"], games=20, seed=1),
        lambda state: az.guided_search(state, "network", 60, seed=1).values.tolist(),
        lambda state: az.evaluate(state).margins.tolist(),
    ],
    ids=["best", "mcts", "rollouts", "guided", "evaluate"],
)
def test_advice_is_alike(advise):
    assert advise(PAIR[0]) == advise(PAIR[1])


def test_outside_bots_are_told_only_the_seats_view():
    def spy(state, limit):
        with Path("told").open("a") as file:
            print(state, file=file)
        return "LBF"

    Path("spy.py").write_text(SPY)
    for bot in (spy, f"cmd:{shlex.quote(sys.executable)} spy.py"):
        az.match(bot, "random", games=4, limit=FEW, start=PAIR, seed=1, workers=1)
        told = [az.parse_position(line) for line in Path("told").read_text().splitlines()]
        assert told.count(PAIR[0].seen_by(1)) == 2
        assert all(state == state.seen_by(state.to_move) for state in told)
        Path("told").unlink()


def test_an_environments_opponent_is_told_only_its_view():
    needs_extra("gymnasium", "gymnasium")
    from azul_fast.env.gymnasium import AzulEnv

    told = []

    def spy(state, limit):
        told.append(state)
        return state.legal_actions()[0]

    env, over = AzulEnv(spy, variant="duel"), False
    env.reset(seed=1)
    while not over:  # the last action is to draw, while there is something to draw
        legal = env.action_masks().nonzero()[0]
        over = env.step(243 if 243 in legal else legal[-1])[2]
    assert all(state == state.seen_by(state.to_move) for state in told)
    assert not set(told) <= set(env.game.record().states())


def test_openspiel_shows_a_seat_only_what_it_has_seen():
    pyspiel = needs_extra("pyspiel", "openspiel")
    from azul_fast.env import openspiel

    game = openspiel.load_game({"variant": "duel"})
    assert game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION

    def views(record):
        state = game.new_initial_state()
        for event in record.events:
            names = [event]
            if event.startswith("deal"):
                _, kind, *rest = event.replace("/", " ").split()
                names = [f"draw {name}" for name in (rest if kind.islower() else event[5:])]
            for name in names:
                if name != "draw /":
                    actions = {state.action_to_string(one): one for one in state.legal_actions()}
                    state.apply_action(actions[name])
            yield [
                (
                    state.observation_string(seat),
                    state.information_state_string(seat),
                    np.array(state.observation_tensor(seat)).tobytes(),
                )
                for seat in (0, 1)
            ]

    for one, other in zip(*map(views, RECORDS), strict=True):
        assert one[1] == other[1]
    assert all(mine != yours for mine, yours in zip(one[0][:2], other[0][:2], strict=True))
    assert "under-?" in one[1][1]


def test_play_shows_a_person_no_face_that_an_agent_returned(play):
    Path("returner.py").write_text(
        "def bot(state, limit):\n"
        "    moves = [state.format_action(action) for action in state.legal_actions()]\n"
        "    return 'plate-WBKT' if 'plate-WBKT' in moves else moves[0]\n"
    )
    outputs = []
    for faces in SECRETS:
        record = az.Record("duel", 2, events(*faces)[:-3])
        typed = ["show", "moves", "undo", "quit", "n"]
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "path", list(sys.path))
            outputs.append(play(record, typed, "py:returner:bot", "human"))
        sys.modules.pop("returner")
    shown = outputs[0].partition("Took back")[0]
    assert shown == outputs[1].partition("Took back")[0]
    assert "plays under-?: face down" in shown
    undone = " ".join(outputs[0].partition("Took back")[2].split(".")[0].split())
    assert "stop, deal plate ?, deal plate ?, deal plate ?, plate-WBKT" in undone
    assert not shows_a_secret(shown + undone)


def test_a_guessed_face_is_corrected_at_a_real_table(play):
    typed = ["swap SBTR", "swap SBTR Q", "swap SYRB SRTK", "swap SBTR WYRT", "swap sbtr srky"]
    typed += ["swap STBY SBKT", "save --force out.json"]
    out = " ".join(play(RECORDS[0], typed, "human", "human", "--deal", "manual").split())
    for cause in ("expected swap and two", "no piece is named", "ever hidden", "cannot be exch"):
        assert cause in out
    assert json.loads(Path("out.json").read_text())["events"] == events(*SECRETS[1])
