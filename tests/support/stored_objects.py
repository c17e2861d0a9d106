"""One of each thing that users pickle, and what can be seen of it in any version.

Run by a release's Python, with every extra, this writes that release's samples:

    python tests/support/stored_objects.py tests/samples/pickles-VERSION.zip
"""

import dataclasses
import functools
import importlib
import io
import json
import pickle
import sys
import zipfile

import numpy as np

import azul_fast as az

# 0 rebuilds an object through its base, 2 through its class, and 5 names nested things directly.
PROTOCOLS = (0, 2, 5)
QUICK = az.Limit(nodes=40)
AGENTS = (
    *("random", "greedy", "best", "level:1", "level:8", "py:stored_objects:Cycler"),
    *("alphabeta:eval=network,nodes=30", "mcts:policy=random,rollouts=2"),
)


class Cycler:
    """A user's bot, with a memory."""

    def reset(self, seed):
        self.moves = 0

    def choose(self, state, limit):
        self.moves += 1
        actions = state.legal_actions()
        return actions[self.moves % len(actions)]


def game(variant="classic", engine=az, moves=12):
    played = az.Game(engine.Rules(variant, 3 if "gray" in variant else 2), seed=7)
    for _ in range(moves):
        if not played.state.is_over:  # passing at every turn soon ends some games
            played.push(played.state.legal_actions()[-1])
    return played


def simulation():
    return az.simulate(game().state, 3, "greedy", seed=5, threads=2, first_game=4)


def endgame():
    return list(next(simulation().records()).states())[-4]


def record():
    return az.Record(events=game().events, names=["Ann", "José"], extra={"table": [4]})


def vector_env():
    env = az.VectorEnv(az.Rules("pavilion", 3), 2, seed=3, reward="margin")
    env.step(env.reset().masks.argmax(axis=1))
    return env


def guided_search():
    return az.guided_search(game().state, lambda _, masks: (masks, np.zeros(len(masks))), 8, seed=1)


def raised(function, *arguments):
    try:
        function(*arguments)
    except az.AzulError as error:
        return error
    raise AssertionError("it was not refused")


def agent(spec):
    made = az.make_agent(spec)
    made.reset(9)
    made.choose(game().state, QUICK)
    return made


def gymnasium_env(opponent):
    env = importlib.import_module("azul_fast.env.gymnasium").AzulEnv(
        opponent, reward="margin", seat=1, limit=QUICK, render_mode="ansi"
    )
    env.reset(seed=2)
    env.step(env.action_masks().argmax())
    return env


def pettingzoo_env():
    env = importlib.import_module("azul_fast.env.pettingzoo").env(
        variant="pavilion", players=3, render_mode="ansi"
    )
    env.reset(seed=2)
    env.step(env.last()[0]["action_mask"].argmax())
    return env


def openspiel_game():
    importlib.import_module("azul_fast.env.openspiel")
    return importlib.import_module("pyspiel").load_game("python_azul", {"players": 3})


def functions():
    found = [getattr(az, name) for name in sorted(az.__all__)] + [az.reference.perft]
    return [one for one in found if callable(one)]


# A name that starts with an extra's needs that extra.
MAKERS = {
    "states": lambda: [game(variant).state for variant in az.VARIANTS],
    "reference states": lambda: [game(variant, az.reference).state for variant in az.VARIANTS],
    "rules": lambda: [az.Rules("gray", 4), az.reference.Rules("pavilion", 3)],
    "boards": lambda: [*game().state.boards, *game("pavilion").state.boards],
    "games": lambda: [game(), game("pavilion-gray"), az.Game.from_record(record(), seed=1)],
    "reference games": lambda: [game(engine=az.reference), game("pavilion", az.reference)],
    "record": record,
    "limit": lambda: az.Limit(1.5, 2000),
    "vector env": vector_env,
    "step": lambda: vector_env().reset(),
    "layout": lambda: az.ObservationLayout(az.Rules("gray", 3)),
    "simulation": simulation,
    "solutions": lambda: az.solve_moves(endgame(), az.Limit(nodes=5000)),
    "analysis": lambda: az.analyze(game().state, QUICK),
    "rollouts": lambda: az.rollouts(game().state, games=4, seed=1)[:2],
    "guided search": guided_search,
    "review": lambda: az.review(record(), QUICK, seed=1),
    "match": lambda: az.match("greedy", "random", games=4, limit=QUICK, sprt=az.Sprt(0, 9), seed=1),
    "errors": lambda: [
        raised(az.Rules, "chess"),
        raised(az.parse_position, "classic"),
        raised(az.Rules().initial_state().play, 0),
        raised(lambda: az.Record(scores=[1, 0])),
        raised(list, az.read_records(io.BytesIO(b"\x1f\x8b.."))),
    ],
    "functions": functions,
    **{f"agent {spec}": functools.partial(agent, spec) for spec in AGENTS},
    **{f"gymnasium {spec}": functools.partial(gymnasium_env, spec) for spec in AGENTS[1:4]},
    "gymnasium bot": lambda: gymnasium_env(Cycler),
    "pettingzoo": pettingzoo_env,
    "pyspiel": openspiel_game,
}


def facts(value):
    """What the public names show of a value, as JSON."""
    if isinstance(value, np.ndarray):
        return [str(value.dtype), value.tolist()]
    if isinstance(value, list | tuple):
        return [type(value).__name__, *map(facts, value)]
    if isinstance(value, az.AzulError):
        kinds = az.NotationError, az.IllegalActionError, az.InvalidStateError
        return [str(value), *(isinstance(value, kind) for kind in kinds)]
    if isinstance(value, az.State | az.reference.State):
        return [str(value), isinstance(value, az.State)]
    if callable(value):
        return value.__name__
    members = next((names for test, names in MEMBERS if test(value)), "").split()
    if dataclasses.is_dataclass(value):
        members += [field.name for field in dataclasses.fields(value) if field.name[0] != "_"]
    if not members:
        return repr(value)
    found = {name: getattr(value, name) for name in members}
    return {name: facts(called(member)) for name, member in found.items()}


def called(member):
    result = member() if callable(member) else member
    return list(result) if hasattr(result, "__next__") else result


MEMBERS = [
    (lambda value: isinstance(value, az.Game), "state events seed record"),
    (lambda value: isinstance(value, az.VectorEnv), "rules num_envs seed states"),
    (lambda value: isinstance(value, az.ObservationLayout), "version high"),
    (lambda value: isinstance(value, az.Simulation), "start games policy seed first_game records"),
    (lambda value: isinstance(value, az.MatchResult), "records"),
    (lambda value: hasattr(value, "action_masks"), "game action_masks render_mode"),
    (lambda value: hasattr(value, "agent_iter"), "game agent_selection state render_mode"),
    (lambda value: hasattr(value, "new_initial_state"), "num_players num_distinct_actions"),
]


if __name__ == "__main__":
    from stored_objects import MAKERS  # so that pickles name this module, and not __main__

    with zipfile.ZipFile(sys.argv[1], "x", zipfile.ZIP_DEFLATED) as archive:
        for name, make in MAKERS.items():
            made = make()
            archive.writestr(f"{name}/facts.json", json.dumps(facts(made)))
            for protocol in PROTOCOLS:
                archive.writestr(f"{name}/{protocol}.pickle", pickle.dumps(made, protocol))
