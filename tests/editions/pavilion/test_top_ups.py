"""Board Game Arena fills a short supply after every turn of placing. Such games can be entered."""

import io
import itertools
import json
import sys

import pytest
from chance import assert_distributed
from dealing import heap_chances
from pavilion import AT_STEP, COLORS, SIDES, board, late_position, position
from support import apply_event, playout

import azul_fast as az
from azul_fast._cli import main

SHORT = "PPGGOOYY"
FACTORIES = "PGOY/PPBB/GGRR/OYBR/PPPP"
PLACING = position(board("BB"), board("RR", "25"), round=6, supply=SHORT)
BETWEEN_ROUNDS = position(turn="deal", center="*", supply=SHORT)
ENDED = position(*[board("passed")] * 2, round=6, turn="end", center="*", supply=SHORT)


def short(step):
    fields = AT_STEP[step].split()
    return " ".join([*fields[:6], SHORT, "?", *fields[8:]])


def arena_game(start, seed):
    """A greedy game in which each placement and pass is followed by a top-up where one is due."""
    game, agent = az.Game(start, auto_deal=False), az.make_agent("greedy")
    agent.reset(seed)
    top_ups = []
    while not game.state.is_over:
        before = game.state
        if before.needs_deal:
            game.deal(before.sample_deal(seed))
            continue
        game.push(agent.choose(before))
        state = game.state
        turn_ended = before.phase != "draft" and state.phase in ("place", "deal", "end")
        if turn_ended and len(state.supply) < 10 and any(state.bag + state.lid):
            top_ups.append(len(game.events))
            game.deal(state.sample_top_up(seed))
    return game.record(), top_ups


@pytest.fixture(scope="module")
def record():
    games = (arena_game(az.Rules("pavilion", 4), seed) for seed in range(50))
    return next(record for record, top_ups in games if len(top_ups) > 1)


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        assert main(list(arguments)) == 0
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize("text", [PLACING, BETWEEN_ROUNDS, ENDED], ids=["place", "deal", "end"])
@pytest.mark.parametrize("typed", ["+BR", "Deal + rb"])
def test_a_top_up_changes_only_the_supply_and_the_bag(engine, text, typed):
    state = engine.parse_position(text)
    assert state.can_top_up
    assert state._dealt(typed)[1] == "+BR"
    after = state.deal(typed)
    assert after == engine.parse_position(text.replace(SHORT, SHORT + "BR"))
    assert not after.can_top_up


def test_a_top_up_is_fair_and_empties_the_bag_before_the_tower(engine):
    state = engine.parse_position(position(supply="PPGGOOY", bag="1,0,0,0,0,0"))
    drawn = [state.sample_top_up(seed) for seed in range(2000)]
    assert {tiles[:2] for tiles in drawn} == {"+P"}
    assert_distributed([tiles[2:] for tiles in drawn], heap_chances(COLORS, state.lid, 2))
    assert state.deal("+PRR").bag == (19, 20, 20, 21, 22, 20)


@pytest.mark.parametrize(
    ("text", "deal", "cause"),
    [
        (AT_STEP["place"], "+G", "supply is full"),
        (AT_STEP["deal"], "+G", "supply is full"),
        (AT_STEP["end"], "+G", "game is over"),
        *[(short(step), "+BR", "between turns") for step in ("draft", "pay", "bonus", "keep")],
        (PLACING, "+B", "supply, (not|but) 2"),
        (PLACING, "+BBB", "supply, (not|but) 2"),
        (PLACING, f"+BR/{FACTORIES}", "no deal"),
        (position(supply=SHORT, bag="0,1,0,0,0,5"), "+GG", "green"),
        (position(supply=SHORT, bag="0,0,0,0,0,1"), "+GG", "red"),
        (BETWEEN_ROUNDS, "BR", "factories"),
        (BETWEEN_ROUNDS, f"+BR/{FACTORIES}", "deal of its own"),
    ],
    ids=lambda value: value[:24],
)
def test_refused_top_ups(engine, text, deal, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(text).deal(deal)


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
def test_there_is_none_before_the_first_deal(engine, variant):
    start = engine.Rules(variant).initial_state()
    assert not start.can_top_up
    with pytest.raises(az.IllegalActionError, match="supply"):
        start.sample_top_up(1)


@pytest.mark.parametrize("side", SIDES)
def test_the_engines_agree_on_every_possible_top_up(side):
    met = set()
    for seed in range(20):
        start = az.parse_position(late_position(side, 4, seed))
        for _, state in playout(start, seed):
            twin = az.reference.parse_position(str(state))
            assert state.can_top_up == twin.can_top_up
            if state.can_top_up:
                met.add(state.phase)
                for tiles in state.sample_top_up(seed), twin.sample_top_up(seed):
                    assert az.parse_position(str(twin.deal(tiles))) == state.deal(tiles)
    assert met == {"place", "deal", "end"}


def test_a_record_replays_on_both_engines(engine, record):
    events = az.Record.from_json(record.to_json()).events
    states = itertools.accumulate(
        events, apply_event, initial=engine.Rules("pavilion", 4).initial_state()
    )
    assert list(map(str, states)) == list(map(str, record.states()))


def test_a_game_takes_a_top_up_back():
    game = az.Game(start := az.parse_position(PLACING), auto_deal=False)
    game.deal("+rb")
    assert (game.undo_deal(), game.state) == ("+BR", start)
    game.push("S31B")
    game.deal("+BR")
    assert (game.pop(), game.state) == (start.parse_action("S31B"), start)


def test_a_game_that_deals_by_itself_makes_no_top_up():
    game = az.Game(az.parse_position(PLACING), seed=1)
    game.push("S31B")
    assert (game.events, game.state.supply) == (("S31B",), SHORT)


@pytest.mark.parametrize("form", ["deal {}", "{}", "7. {}", "7 {}"])
def test_a_typed_log(record, command, tmp_path, form):
    lines = [form.format(e[5:]) if e.startswith("deal +") else e for e in record.events]
    (tmp_path / "log.txt").write_text("\n".join(["pavilion 4", *lines]))
    assert next(az.read_records("log.txt")).events == record.events
    assert "-".join(map(str, record.scores)) in command("replay", "log.txt")


@pytest.mark.parametrize("name", ["fuchsia", "Pink"])
@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("3 {}", "3P"),
        ("center {}", "CP"),
        ("{} 6", "S66P"),
        ("star 7 2 {}", "S72P"),
        ("bonus {}", "bonus-P"),
        ("keep-{}", "keep-P"),
    ],
)
def test_other_names_of_purple(engine, name, typed, move):
    state = engine.Rules("pavilion").initial_state()
    assert state.format_action(state.parse_action(typed.format(name))) == move


def test_people_enter_the_end_of_a_game_at_the_terminal(record, command):
    first, start = next((n, state) for n, state in enumerate(record.states()) if state.can_top_up)
    typed = [*(event.removeprefix("deal ") for event in record.events[first:]), "save game.json"]
    command("play", *["human"] * 4, "--position", str(start), "--deal", "manual", typed=typed)
    assert next(az.read_records("game.json")).events == record.events[first:]


@pytest.mark.parametrize(
    ("typed", "entered"),
    [
        (["+BR"], ["deal +BR"]),
        (["+B", "help", "br"], ["deal +BR"]),
        ([""], []),
    ],
)
def test_an_agent_waits_for_the_top_up(command, typed, entered):
    options = ["--position", PLACING, "--deal", "manual"]
    said = command("play", "human", "greedy", *options, typed=["S31B", *typed, "save game.json"])
    assert "topped up" in said
    events = next(az.read_records("game.json")).events
    assert list(events[: len(entered) + 1]) == ["S31B", *entered]
    assert events[len(entered) + 1].startswith("S")


@pytest.mark.parametrize("text", [PLACING, BETWEEN_ROUNDS, ENDED], ids=["place", "deal", "end"])
def test_a_review_takes_a_top_up_as_a_deal(text):
    game = az.Game(az.parse_position(text), auto_deal=False)
    game.deal("+BR")
    found = az.review(game, az.Limit(nodes=20), seed=1)
    assert ([deal.deal for deal in found.deals], found.moves) == (["deal +BR"], ())
    assert sum(found.deals[0].win_chance_luck) == pytest.approx(0, abs=1e-3)


def test_a_whole_game_is_reviewed(record, command, tmp_path):
    (tmp_path / "game.json").write_text(record.to_json())
    found = json.loads(command("review", "game.json", "--nodes", "1", "--json"))
    deals = [event for event in record.events if event.startswith("deal")]
    assert [deal["deal"] for deal in found["deals"]] == deals
