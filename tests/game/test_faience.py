"""Games saved by the Faïence site."""

import copy
import io
import json
from itertools import islice

import pytest
from support import COLORS, outside_file, playout

import azul_fast as az

ONE_COLOR_EACH = "deal BBBB/YYYY/RRRR/KKKK/WWWW"


def as_faience(record, human_seat=0):
    """Lay a game out as the site does, by way of our action numbers."""
    states, moves, deals = list(record.states()), [], []
    for state, event, after in zip(states, record.events, states[1:], strict=False):
        if state.needs_deal:
            counts = [[tiles.count(color) for color in COLORS] for tiles in after.factories]
            hidden = {"bag": list(after.bag), "lid": list(after.lid)}
            deals.append({"round": len(deals), "factories": counts} | hidden)
        else:
            action = (state.parse_action(event) - 30) % 180
            moves.append({"ply": len(moves) + 1, "player": state.to_move, "action": action})
    last = record.final_state
    return {
        "format": "faience-game/1",
        "human_seat": human_seat,
        "moves": moves,
        "deals": deals,
        "final": {"finished": last.is_over, "scores": list(last.scores), "rounds": len(deals)},
    }


def random_game(seed, events=None):
    steps = islice(playout(az.Rules().initial_state(), seed), events)
    return az.Record(events=[e if isinstance(e, str) else s.format_action(e) for e, s in steps])


GAME = as_faience(random_game(1))


def changed(path, value):
    game = holder = copy.deepcopy(GAME)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return game


@pytest.mark.parametrize("events", [None, 0, 1, 30])
def test_finished_and_abandoned_games_read_in_every_layout(events):
    games = [random_game(seed, events) for seed in range(5)]
    objects = [as_faience(game) for game in games]
    for text in ("\n".join(map(json.dumps, objects)), json.dumps(objects, indent=2)):
        read = list(az.read_records(io.StringIO(text)))
        assert [game.events for game in read] == [game.events for game in games]
    assert read[0] == az.Record.from_json(json.dumps(objects[0])) == az.Record.from_dict(objects[0])
    assert az.Record.from_json(read[0].to_json()) == read[0]
    assert (read[0].names, read[0].scores) == (
        ("Human", "Faïence bot"),
        games[0].final_state.scores,
    )


def test_the_outside_sample_holds_games_that_another_engine_played():
    known = [game.events for game in az.read_records(outside_file("ludometer-games.jsonl"))]
    *finished, abandoned = az.read_records(outside_file("faience-sample.jsonl"))
    assert [game.events in known for game in finished] == [True, True]
    assert not abandoned.final_state.is_over
    assert abandoned.events in [events[: len(abandoned.events)] for events in known]


def test_only_moves_and_deals_are_needed():
    bare = {
        "format": "faience-game/1",
        "moves": [{"action": float(move["action"])} for move in GAME["moves"]],
        "deals": [{"factories": deal["factories"]} for deal in GAME["deals"]],
    }
    record = az.Record.from_dict(bare)
    assert (record.events, record.names) == (random_game(1).events, None)


@pytest.mark.parametrize("goes_on", [[], [ONE_COLOR_EACH], [ONE_COLOR_EACH, "1BF"]])
def test_the_other_starter_ruling_is_refused_by_name(goes_on):
    events = [ONE_COLOR_EACH, "1B4", "2Y4", "3R5", "4K5", "5WF", *goes_on]
    game = as_faience(az.Record(events=events))
    for move in game["moves"][5:]:
        move["player"] = 1
    with pytest.raises(
        az.InvalidStateError, match=r"ply 5: nobody took .* marker .* starter ruling"
    ):
        az.Record.from_dict(game)


def test_a_marker_taken_by_the_last_move_is_no_such_case():
    deal = "deal BBBB/YYYY/RRRR/KKKK/WWWB"
    record = az.Record(events=[deal, "1B4", "2Y4", "3R5", "4K5", "5WF", "CB1", ONE_COLOR_EACH])
    assert az.Record.from_dict(as_faience(record)).final_state.to_move == 1


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], "faience-game/2", "unknown format 'faience-game/2'"),
        (["moves"], None, "moves: expected array, got null"),
        (["moves"], "3B2", "moves: expected array, got str"),
        (["moves"], GAME["moves"][:3], "deals, but the moves reach only 1"),
        (["moves"], GAME["moves"][:-1], '"finished" is given as True'),
        (["moves"], [*GAME["moves"], {"action": 0}], "over"),
        (["moves", 2], 17, r"moves\[2\]: expected object"),
        (["moves", 2, "ply"], 4, 'ply 3: "ply" is given as 4'),
        (["moves", 2, "player"], 1, 'ply 3: "player" is given as 1'),
        *[(["moves", 0, "action"], bad, "action: expected int") for bad in (-1, True, "5", 1.5)],
        (["moves", 0, "action"], 180, r"moves\[0\].action: expected int <= 179"),
        (["moves", 0, "action"], 150, "ply 1: .*center"),
        (["deals"], GAME["deals"][:1], r"ply \d+: .*deal"),
        (["deals", 1, "round"], 2, 'deal 2: "round" is given as 2'),
        (["deals", 1, "bag"], [0] * 5, 'deal 2: "bag" is given as'),
        (["deals", 1, "lid"], [20] * 5, 'deal 2: "lid" is given as'),
        (["deals", 0, "factories"], [[4, 0, 0, 0, 0]], "factories: expected array of length >= 5"),
        (["deals", 0, "factories", 0], "BBYRK", r"factories\[0\]: expected array"),
        (["deals", 0, "factories", 0, 0], 10**50, "expected int <= 20"),
        (["deals", 0, "factories", 0], [1] * 5, "deal 1: "),
        (["human_seat"], 2, "human_seat: expected int <= 1"),
        (["final"], [], "final: expected object"),
        (["final", "finished"], False, '"finished" is given as False'),
        (["final", "scores"], [900, 0], r"scores are given as \[900, 0\]"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named(path, value, message):
    with pytest.raises(az.AzulError, match=f"line 1: .*{message}"):
        next(az.read_records(io.StringIO(json.dumps(changed(path, value)))))
