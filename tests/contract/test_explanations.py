"""Score entries, and the core's view and accounts of moves."""

import pickle

import pytest
from editions import late_position
from support import board_text, playout, position_text

import azul_fast as az

BARE = "/".join(["......"] * 7)
STARS = "O...../R...../B...../Y...../G...../PPPPPP/B....."


def steps_of(setup):
    """Each position, event and next position of a few random games."""
    starts = [az.parse_position(late_position(*setup, seed)) for seed in range(3)]
    for seed, state in enumerate([az.Rules(*setup).initial_state(), *starts]):
        for event, after in playout(state, seed):
            yield state, event, after
            state = after


def test_entries_sum_to_each_change_of_score(setup):
    for state, event, after in steps_of(setup):
        scores = list(state.scores)
        for entry in state.explain(event):
            scores[entry.seat] += entry.points
            assert entry.text[0].isupper()
            assert entry.text.endswith(".")
            if entry.reason == "stop":
                assert entry.text == f"A score stops at {scores[entry.seat]}."
            elif entry.reason != "fell":
                assert f" {abs(entry.points)}" in entry.text
        assert tuple(scores) == after.scores


@pytest.mark.parametrize(
    ("position", "move", "entries"),
    [
        (
            position_text(
                board_text(997, "BYR.W/...../...../...../.....", floor=1),
                board_text(1, lines="B/-/-/-/-", floor=7),
                center="K",
            ),
            "CK1",
            "0 +5 wall, 0 -3 stop, 1 +1 wall, 0 -1 floor, 1 -14 floor, 1 +12 stop, "
            "0 +2 rows, 0 -1 stop",
        ),
        (
            position_text(
                board_text(9, "....R/BYKW./...../...../....."), variant="gray", center="RR"
            ),
            "CR2",
            "0 +0 fell, 0 -2 floor",
        ),
        (
            f"pavilion 1 p2 p1 -/-/-/-/- *PRRRR - ? 5:{BARE}:-:- 3:{BARE}:-:-",
            "CR",
            "1 -5 marker, 1 +3 stop",
        ),
        (f"pavilion 3 p1 p1 -/-/-/-/- * - ? 5:{STARS}:RR:- 5:{BARE}:-:-", "S22R", "0 +2 star"),
        (
            f"pavilion 6 p1 p1 -/-/-/-/- * - ? 2:{STARS}:YY:- 9:{BARE}:passed:-",
            "pass",
            "0 -2 discard, 0 +1 stop, 0 +20 full-star, 0 +4 cost",
        ),
    ],
    ids=["stops", "fell", "marker", "star", "end"],
)
def test_entries_come_in_the_order_of_scoring(engine, position, move, entries):
    explained = engine.parse_position(position).explain(move)
    assert ", ".join(f"{e.seat} {e.points:+} {e.reason}" for e in explained) == entries


def test_an_event_is_checked_as_it_is_when_played(rules, state):
    start = rules.initial_state()
    deal = start.sample_deal(1)
    assert start.explain(f"deal {deal}") == start.explain(deal) == ()
    illegal = next(n for n in range(rules.num_actions) if n not in state.legal_actions())
    for position, event in [(state, illegal), (state, f"deal {deal}"), (start, 0), (state, None)]:
        with pytest.raises(az.IllegalActionError):
            position.explain(event)
    for text in ("", "nonsense", "deal ?", "3" * 5000):
        with pytest.raises(az.NotationError):
            state.explain(text)


def test_an_entry_is_a_value():
    (entry,) = az.parse_position(position_text(center="R")).explain("CR1")
    assert {pickle.loads(pickle.dumps(entry))} == {entry}


def pieces(state, seat):
    """By zone. Decorations only tell what the stars around them hold."""
    view = state._view()
    return {
        name: [(space.piece, space.count) for space in zone.spaces]
        for name, zone in (view.table | view.boards[seat]).items()
        if state.rules.edition != "pavilion" or zone.kind not in ("pillar", "statue", "window")
    }


def test_within_a_round_a_move_changes_only_the_zones_that_it_touches(setup):
    for state, event, after in steps_of(setup):
        if state.needs_deal:
            continue
        old, new = pieces(state, state.to_move), pieces(after, state.to_move)
        account = state._account(event)
        touched = {zone for zone, _ in account.touches}
        assert touched <= set(old)
        fell = any(entry.reason == "fell" for entry in state.explain(event))
        if after.round == state.round and not after.is_over and not fell:
            assert {name for name in old if old[name] != new[name]} <= touched, account.words
