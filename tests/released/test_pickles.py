"""The pickles of version 0.1.0 open whole, and new ones name nothing private."""

import io
import json
import pickle
import subprocess
import sys
import zipfile

import pytest
from stored_objects import AGENTS, MAKERS, PROTOCOLS, QUICK, facts, game
from support import TESTS, needs_extra

import azul_fast as az

SAMPLES = TESTS / "samples" / "pickles-0.1.0.zip"
EXTRAS = {"gymnasium": "gymnasium", "pettingzoo": "pettingzoo", "pyspiel": "openspiel"}


def require_extra(name):
    if (package := name.split()[0]) in EXTRAS:
        needs_extra(package, EXTRAS[package])


def stored(name, file="5.pickle"):
    require_extra(name)
    with zipfile.ZipFile(SAMPLES) as archive:
        return archive.read(f"{name}/{file}")


class PublicUnpickler(pickle.Unpickler):
    def find_class(self, module, name):
        assert not (module.startswith("azul_fast") and "._" in f"{module}.{name}"), (module, name)
        return super().find_class(module, name)


def limited(found, like):
    """The facts without those of fields that were added later."""
    if isinstance(like, dict):
        return {name: limited(found[name], like[name]) for name in like}
    if isinstance(like, list):
        return [limited(*pair) for pair in zip(found, like, strict=True)]
    return found


def copied(value, protocol):
    return PublicUnpickler(io.BytesIO(pickle.dumps(value, protocol))).load()


@pytest.mark.parametrize("name", MAKERS)
def test_a_released_pickle_shows_what_it_did_and_can_be_stored_again(name):
    expected = json.loads(stored(name, "facts.json"))
    for protocol in PROTOCOLS:
        value = pickle.loads(stored(name, f"{protocol}.pickle"))
        assert limited(facts(value), expected) == expected
        assert facts(copied(value, protocol)) == facts(value)


@pytest.mark.parametrize("name", MAKERS)
def test_a_new_pickle_names_only_public_paths(name):
    require_extra(name)
    value = MAKERS[name]()
    for protocol in PROTOCOLS:
        assert facts(copied(value, protocol)) == facts(value)


@pytest.mark.parametrize("spec", AGENTS)
def test_a_released_agent_keeps_its_options_and_its_seed_or_memory(spec):
    agent, fresh, state = pickle.loads(stored(f"agent {spec}")), az.make_agent(spec), game().state
    fresh.reset(9)
    if spec.startswith(("random", "greedy", "py:")):  # a search starts again from its seed
        fresh.choose(state, QUICK)
    for moves in (12, 13, 14):
        state = game(moves=moves).state
        assert agent.choose(state, QUICK) == fresh.choose(state, QUICK)


@pytest.mark.parametrize("name", [name for name in MAKERS if name.startswith("gymnasium")])
def test_a_released_gymnasium_environment_plays_to_its_end(name):
    env, over = pickle.loads(stored(name)), False
    assert env.render().strip()
    while not over:
        _, reward, over, _, info = env.step(env.action_masks().argmax())
    assert reward == info["scores"][1] - info["scores"][0]
    assert env.reset()[1]["seat"] == 1


def test_a_released_pettingzoo_environment_plays_to_its_end():
    env = pickle.loads(stored("pettingzoo"))
    for _ in env.agent_iter():
        observation, _, over, _, _ = env.last()
        env.step(None if over else observation["action_mask"].argmax())
    assert env.game.state.end_reason == "last-round"


def test_released_games_play_on():
    for one in (*pickle.loads(stored("games")), *pickle.loads(stored("reference games"))):
        while not one.state.is_over:
            one.push(one.state.legal_actions()[0])
        assert one.record().final_state.scores == one.state.scores


@pytest.mark.slow
def test_a_private_name_is_served_before_anything_has_imported_the_package():
    program = "import pickle; print(pickle.loads(b'cazul_fast._solve\\nsolve\\n.').__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "solve\n"
