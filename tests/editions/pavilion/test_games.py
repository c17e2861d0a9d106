"""Whole games: all 132 tiles are accounted for, also where bag and tower run dry."""

import itertools
from collections import Counter

import pytest
from pavilion import COLORS, SETUPS, cost, late_position
from support import TESTS, apply_event, playout, views

import azul_fast as az

each_setup = pytest.mark.parametrize(("side", "players"), SETUPS)


def by_color(counts):
    return Counter(dict(zip(COLORS, counts, strict=True)))


def discards(state, move):
    """The tiles that a move sends to the tower, worked out from the rules alone."""
    hand, corners = state.boards[state.to_move].hand, state.boards[state.to_move].corners
    if move == "done" or (move == "pass" and state.round == 6):
        return hand
    if move.startswith("keep-") and move != "keep-all" and len(corners) == 3:
        return hand.replace(move[-1], "", 1)
    if not move.startswith(("S", "wild-")):
        return ""

    _, star, space, color = state.format_action(state.pending) if state.pending else move
    price = cost(state.rules.variant, int(star), int(space))
    fewest = max(0, price - hand.count(color))
    most = 0 if color == state.wild else min(price - 1, hand.count(state.wild))
    if not state.pending and fewest < most:
        return ""  # the payment is still to be chosen
    wilds = int(move[-1]) if state.pending else fewest
    return color * (price - wilds - 1) + state.wild * wilds


def audit(text, events):
    """Replay on both engines, following each tile into the tower and out of the bag."""
    state, twin = az.parse_position(text), az.reference.parse_position(text)
    bag, tower = by_color(state.bag), by_color(state.lid)
    states = [state]
    for event in events:
        if state.needs_deal:
            spaces = 0 if state.phase == "refill" else 4 * len(state.factories)
            spaces += 10 - len(state.supply) if "+" in event else 0
            if bag.total() < spaces:
                bag, tower = bag + tower, Counter()
            drawn = [tile for tile in event if tile in COLORS]
            assert len(drawn) == min(spaces, bag.total())
            bag.subtract(drawn)
        else:
            move = event if isinstance(event, str) else state.format_action(event)
            tower.update(discards(state, move))
        state, twin = apply_event(state, event), apply_event(twin, event)

        assert (str(state), state.lid) == (str(twin), twin.lid)
        assert (by_color(state.bag), by_color(state.lid)) == (bag, tower), event
        seen = [state.center, state.supply, *state.factories]
        seen += [text for board in state.boards for text in (*board.stars, *board[2:4])]
        assert Counter("".join(seen).replace(".", "")) + bag + tower == Counter(COLORS * 22)
        states.append(state)
    assert state.is_over
    return states


@each_setup
@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_every_tile_of_a_game_is_accounted_for(side, players, policy):
    start = az.Rules(side, players).initial_state()
    for record in az.simulate(start, 2, policy, seed=2).records():
        audit(str(start), record.events)


def shortages(before, after):
    """The rare things that happened in one step."""
    unseen = sum(after.bag + after.lid)
    found = {
        "short factory": before.phase == "deal" and any(0 < len(f) < 4 for f in after.factories),
        "empty deal": before.phase == "deal" and after.phase == "place",
        "short refill": before.phase == "refill" and len(after.supply) < 10,
        "tower poured for a refill": before.phase == "refill" and any(before.lid) > any(after.lid),
        "supply emptied": before.phase == "bonus" and not after.supply,
        "bonus from an empty supply": before.phase != "bonus" and after.phase == "refill",
        "nothing to refill with": before.owed == 1 and after.phase == "place" and not unseen,
    }
    return {name for name, happened in found.items() if happened}


@pytest.mark.parametrize("side", ["pavilion", "pavilion-gray"])
def test_games_in_which_bag_and_tower_run_dry(side):
    met = set()
    for seed in range(60):
        text = late_position(side, [4, 4, 3, 2][seed % 4], seed)
        events = [event for event, _ in playout(az.parse_position(text), seed)]
        for before, after in itertools.pairwise(audit(text, events)):
            if rare := shortages(before, after):
                assert views(after) == views(az.reference.parse_position(str(after)))
                met |= rare
    assert len(met) == 7, met


@each_setup
def test_every_action_at_each_kind_of_step(side, players):
    record = next(az.simulate(az.Rules(side, players), 1, "greedy", seed=3).records())
    states = [*record.states(), *(s for _, s in playout(record.rules.initial_state(), 3))]
    by_step = {state.phase: state for state in states}
    assert len(by_step) == 8
    for state in by_step.values():
        twin, legal = az.reference.parse_position(str(state)), state.legal_actions()
        assert az.perft(state, 2) == az.reference.perft(twin, 2)
        for action in range(333):
            if action in legal:
                assert str(state.play(action)) == str(twin.play(action))
                continue
            for either in (state, twin):
                with pytest.raises(az.IllegalActionError):
                    either.play(action)


def test_the_version_1_sample_opens():
    colored, gray, fragment = az.read_records(TESTS / "samples" / "records-1-pavilion.jsonl")
    assert (colored.rules, gray.rules) == (az.Rules("pavilion", 2), az.Rules("pavilion-gray", 3))
    for record in (colored, gray):
        assert audit(str(record.rules.initial_state()), record.events)[-1].scores == record.scores
    assert fragment.events == ("S36B", "wild-2", "bonus-R", "bonus-P", "bonus-P", "deal +GYB")
    assert (fragment.scores, fragment.final_state.supply) == ((16, 9), "GGGOOYYYBB")
