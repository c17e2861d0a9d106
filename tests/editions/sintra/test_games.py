"""Whole games: recorded ones, and late ones that reach the rare cases."""

import itertools

from sintra import SIDES, late_position
from support import TESTS, apply_event, each_case, outside_file, playout, read_jsonl, views

import azul_fast as az


def replay(engine, game):
    """The last state, and the number of legal moves at each step."""
    state, legal = engine.Rules(game["variant"], game["players"]).initial_state(), []
    for event in game["events"]:
        if not state.needs_deal:
            legal.append(len(state.legal_actions()))
        state = apply_event(state, event)
    assert state.is_over
    return state, legal


@each_case("sintra-games")
def test_a_listed_game(engine, case):
    end, legal = replay(engine, case)
    assert (list(end.scores), legal) == (case["scores"], case["legal"])


def test_another_programs_games(engine):
    games = read_jsonl(outside_file("sintra-games.jsonl"))
    assert games
    for game in games:
        assert list(replay(engine, game)[0].scores) == game["scores"]


def rarities(before, after):
    dealt = after.factories if before.needs_deal else ()
    found = {
        "tower poured": sum(after.lid) < sum(before.lid),
        "short factory": any(0 < len(panes) < 4 for panes in dealt),
        "empty factory": "" in dealt,
        "no strips left": any(not any(board.strips) for board in after.boards),
        "highest score": 499 in after.scores,
        "lowest score": -499 in after.scores,
        "joker step": after.phase == "joker",
        "keep at an empty table": after.phase == "keep"
        and not after.center + "".join(after.factories),
    }
    return {name for name, happened in found.items() if happened}


def test_the_engines_agree_on_the_rare_cases():
    met = set()
    for seed in range(30):
        text = late_position(SIDES[seed % 2], [4, 4, 2][seed % 3], seed)
        start = az.parse_position(text)
        steps = [(None, start), *playout(start, seed)]
        for (_, before), (event, after) in itertools.pairwise(steps):
            if rare := rarities(before, after) - (met if seed > 5 else set()):
                twin = apply_event(az.reference.parse_position(str(before)), event)
                assert views(twin) == views(after)
                met |= rare
    assert len(met) == 8, met


def test_the_version_1_sample_opens():
    side_a, side_b, fragment = az.read_records(TESTS / "samples" / "records-1-sintra.jsonl")
    assert (side_a.rules, side_b.rules) == (az.Rules("sintra", 2), az.Rules("sintra-b", 3))
    for record in (side_a, side_b):
        game = {"variant": record.variant, "players": record.players, "events": record.events}
        assert replay(az.reference, game)[0].scores == record.scores
    assert fragment.events == ("CB8", "joker-0", "CY2", "CO8", "joker-0", "back", "CP8", "keep-Y")
    assert fragment.final_state.boards[0].windows[7] == "YY"
