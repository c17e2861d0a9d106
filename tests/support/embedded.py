"""Positions and Python's answers, which the C library and WebAssembly must match."""

import functools

import azul_fast as az
from azul_fast._agents.analysis import analysis_fields

SEED = 2**63 + 12345  # more than a double can hold
NODES = 1500
RULES = [
    *(az.Rules(variant) for variant in az.VARIANTS),
    *(az.Rules(name, players) for name, players in [("classic", 4), ("pavilion", 3)]),
    *(az.Rules(name, players) for name, players in [("sintra", 4), ("garden", 3)]),
]


def label(rules):
    return f"{rules.variant}-{rules.players}"


@functools.cache
def game(rules):
    [record] = az.simulate(rules, 1, "greedy", seed=19).records()
    return record


def to_search(rules):
    """From the opening to the last round."""
    states = [state for state in game(rules).states() if len(state.legal_actions()) > 3]
    return [states[index] for index in (0, len(states) // 2, -6)]


def move_of(state, agent):
    player = az.make_agent(agent)
    player.reset(SEED)
    return state.format_action(player.choose(state, az.Limit(nodes=NODES)))


def analysis_of(state, nodes=NODES, **options):
    found = az.analyze(state, az.Limit(nodes=nodes), seed=SEED, top=3, **options)
    return untimed(analysis_fields(state, found))


def solution_of(state):
    found = az.solve(state, az.Limit(nodes=NODES))
    fields = {key: getattr(found, key) for key in ("lower", "upper", "exact", "outcome", "nodes")}
    line = [state.format_action(action) for action in found.pv]
    return fields | {"best": line[0], "pv": line}


def odds_of(state, nodes):
    found = az.solve_deals(state, az.Limit(nodes=nodes), seed=SEED)
    by_seat = ("win_chances", "errors", "lower", "upper")
    counts = {key: getattr(found, key) for key in ("deals", "proven", "distinct", "nodes")}
    return {key: list(getattr(found, key)) for key in by_seat} | counts


def untimed(fields):
    return {key: value for key, value in fields.items() if key not in ("seconds", "id")}
