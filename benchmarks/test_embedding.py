"""WebAssembly beside the native core, and one engine process as a server of many games."""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from embedded import label, to_search
from support import cases

import azul_fast as az

ROOT = Path(__file__).parents[1]
ENGINE = [sys.executable, "-m", "azul_fast", "engine"]
RULES = [*map(az.Rules, ["classic", "pavilion", "sintra", "duel", "garden"]), az.Rules(players=4)]


class Client:
    def __init__(self, process):
        self.process = process

    def send(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)

    def hear(self):
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer
        return answer

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


@contextmanager
def client(command, **variables):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as process:
        yield Client(process)


@pytest.mark.parametrize("rules", RULES, ids=label)
def test_webassembly(scaled, figures, rules):
    if not (ROOT / "build" / "wasm" / "core.wasm").exists():
        pytest.skip("needs make wasm")
    rates = {"WebAssembly": [], "portable": []}
    with (
        client(["node", ROOT / "examples" / "engine.mjs"]) as node,
        client(ENGINE, AZUL_FAST_CPU="baseline") as native,
    ):
        for _ in range(7):
            for each, engine in zip(rates.values(), (node, native), strict=True):
                position = str(to_search(rules)[0])
                engine.send(op="analyze", position=position, nodes=scaled(60_000), seed=1)
                answer = engine.hear()
                each.append(answer["nodes"] / answer["seconds"])
    names = [f"{label(rules)}, {face}" for face in rates]
    for name, each in zip(names, rates.values(), strict=True):
        figures.add(name, statistics.median(each), "nodes/s")
    figures.compare(f"{label(rules)}, WebAssembly / portable", *names, at_least=0.5)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("table", ["classic", "mixed"])
def test_many_games(scaled, figures, table):
    """All are open at once, at levels 1 to 10. The mixed ones play their first 20 moves."""
    games, began = scaled(200), time.perf_counter()
    moves_left = dict.fromkeys(range(games), 999 if table == "classic" else 20)
    positions = {}
    with client(ENGINE) as engine:
        for game in moves_left:
            rules = RULES[game // 10 % len(RULES) if table == "mixed" else 0]
            engine.send(op="new", game=game, variant=rules.variant, players=rules.players)
        while moves_left:
            answer = engine.hear()
            game = answer["game"]
            positions[game] = position = answer.get("position") or positions[game]
            if "move" in answer:
                moves_left[game] -= 1
                engine.send(op="play", game=game, position=position, move=answer["move"])
            elif answer["is_over"] or moves_left[game] == 0:
                del moves_left[game]
            elif answer["needs_deal"]:
                engine.send(op="deal", game=game, position=position, seed=game)
            else:
                engine.send(game=game, position=position, agent=f"level:{game % 10 + 1}")
        figures.add(f"{games} {table} games, peak", engine.peak_megabytes(), "MB", at_most=300)
    figures.add(f"{games} {table} games", time.perf_counter() - began, "s")


def test_stop(scaled, figures):
    """From sending a stop until the stopped search's answer is read."""
    last_round = _last_round(az.Rules(players=4))[0]
    searches = [(op, to_search(rules)[0]) for rules in RULES for op in ("move", "analyze")]
    searches += [(op, last_round) for op in ("solve", "analyze")]
    searches += [("analyze", case["position"]) for case in cases("last-deal")[:2]]
    rng, delays = random.Random(1), []
    with client(ENGINE) as engine:
        engine.send(op="new")
        engine.hear()  # it has started
        for op, position in searches * scaled(3):
            engine.send(op=op, game=1, position=str(position), seconds=60, stream=True)
            time.sleep(rng.uniform(0.3, 1.2))
            began = time.perf_counter()
            engine.send(op="stop")
            lines = []
            while not all(
                any(line.get(key) is not None for line in lines) for key in ("stopping", "done")
            ):
                if (line := engine.hear()).get("done") is not False:
                    lines.append(line)
            if any(line.get("stopped") for line in lines):
                delays.append(1000 * (time.perf_counter() - began))
    figures.add(f"stop, median of {len(delays)}", statistics.median(delays), "ms", at_most=20)
    figures.add("stop, slowest", max(delays), "ms", at_most=20)


def _last_round(rules):
    [record] = az.simulate(rules, 1, "greedy", seed=19).records()
    states = list(record.states())
    return [state for state in states if state.round == states[-1].round and state.legal_actions()]
