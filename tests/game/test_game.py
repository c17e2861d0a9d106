"""Game: history, dealing and undo, on both engines."""

import copy
import pickle
import random

import numpy as np
import pytest
from seating import nearest_rules

import azul_fast as az

DEAL = "BBYR/KKWW/BYRK/YYRW/BRKW"


def play_until(game, done, seed=0):
    choose = random.Random(seed).choice
    while not done(game.state):
        game.push(choose(game.state.legal_actions()))
    return game


def test_a_default_game_is_dealt_and_reports_its_seed():
    game = az.Game()
    assert game.state.rules == az.Rules("classic", 2)
    assert game.state.to_move == 0
    assert az.Game(seed=game.seed).events == game.events


@pytest.mark.parametrize("variant", az.VARIANTS)
def test_a_whole_game_is_recorded_and_can_be_taken_back(engine, variant):
    game = az.Game(nearest_rules(variant, 3, engine), seed=5)
    choose, trail = random.Random(1).choice, []
    while not game.state.is_over:
        action = choose(game.state.legal_actions())
        trail.append((action, game.state, game.events))
        game.push(action)
    record = game.record()
    assert str(record.final_state) == str(game.state)
    assert (record.start, record.scores) == (None, game.state.scores)

    for action, state, events in reversed(trail):
        assert (game.pop(), game.state, game.events) == (action, state, events)
    with pytest.raises(az.IllegalActionError, match="no move to take back"):
        game.pop()
    assert game.state == trail[0][1]


def test_taking_back_a_rounds_last_move_does_not_change_the_next_deal(engine):
    game = play_until(az.Game(engine.Rules(), seed=3), lambda state: state.round == 2)
    events = game.events
    assert events[-1].startswith("deal ")
    action = game.pop()
    assert game.events == events[:-2]
    game.push(action)
    assert game.events == events


def test_games_with_one_seed_share_deals_whatever_is_played(engine):
    def deals(seed, moves):
        game = play_until(az.Game(engine.Rules(), seed), lambda state: state.round == 5, moves)
        return [event for event in game.events if event.startswith("deal ")]

    assert deals(7, moves=1) == deals(7, moves=2) != deals(8, moves=1)
    assert len(set(deals(7, moves=1))) == 5


def test_a_real_table_is_entered_by_hand_and_a_mistyped_deal_is_undone(engine):
    game = az.Game(engine.Rules(), auto_deal=False)
    assert game.state.needs_deal
    game.deal("WWWW/KKWW/BYRK/YYRW/BRKW")
    assert game.undo_deal() == "WWWW/KKWW/BYRK/YYRW/BRKW"
    game.deal("Deal rybb/wkwk/BYRK/YYRW/BRKW")
    game.push("3 blue 2")
    game.push(np.int64(game.state.parse_action("CRF")))
    assert game.events == (f"deal {DEAL}", "3B2", "CRF")
    with pytest.raises(az.IllegalActionError, match="no deal to take back"):
        game.undo_deal()
    play_until(game, lambda state: state.needs_deal)
    assert game.state.round == 2


@pytest.mark.parametrize("move", ["1K1", "banana", "", -1, 10**30, None, 1.5, f"deal {DEAL}"])
def test_a_refused_move_changes_nothing(engine, move):
    game = az.Game(engine.Rules().initial_state().deal(DEAL))
    state = game.state
    with pytest.raises(az.AzulError):
        game.push(move)
    assert (game.state, game.events) == (state, ())


@pytest.mark.parametrize("deal", ["BBBB", "deal", "XXXX/KKWW/BYRK/YYRW/BRKW", None, 7])
def test_a_refused_deal_changes_nothing(engine, deal):
    game = az.Game(engine.Rules(), auto_deal=False)
    with pytest.raises(az.AzulError):
        game.deal(deal)
    assert game.state.needs_deal
    assert game.events == ()


def test_a_game_that_deals_by_itself_refuses_manual_deals():
    game = az.Game(seed=1)
    for call in (lambda: game.deal(DEAL), game.undo_deal):
        with pytest.raises(az.IllegalActionError, match="auto_deal=False"):
            call()
    assert len(game.events) == 1


@pytest.mark.parametrize("arguments", [("classic",), (None,), (az.Rules(), -1), (az.Rules(), "7")])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(az.AzulError, match=r"Rules or a State|seed must be"):
        az.Game(*arguments)


def test_a_game_from_a_position_records_its_start(engine):
    start = engine.Rules().initial_state().deal(DEAL).play("3B2")
    game = az.Game(start)
    game.push("CRF")
    record = game.record(names=["Ann", "Bo"])
    assert (record.start, record.events, record.names) == (str(start), ("CRF",), ("Ann", "Bo"))


def test_a_record_is_continued_with_its_history_names_and_keys():
    record = az.Record(events=[f"deal {DEAL}", "3B2"], names=["Ann", "Bo"], extra={"table": 4})
    game = az.Game.from_record(record, seed=1)
    assert game.state == record.final_state
    assert game.state.format_action(game.pop()) == "3B2"
    finished = play_until(game, lambda state: state.is_over).record()
    assert (finished.names, finished.extra) == (("Ann", "Bo"), {"table": 4})


def test_a_record_that_awaits_a_deal_gets_one_unless_dealing_is_manual():
    assert az.Game.from_record(az.Record(), seed=2).events == az.Game(seed=2).events
    assert az.Game.from_record(az.Record(), auto_deal=False).state.needs_deal


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_clone_is_independent_and_gets_the_same_deals(engine, clone):
    game = az.Game(engine.Rules())
    twin = play_until(clone(game), lambda state: state.round == 3)
    assert len(game.events) == 1
    assert play_until(game, lambda state: state.round == 3).events == twin.events
