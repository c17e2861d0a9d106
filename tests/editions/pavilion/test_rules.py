"""Worked examples, and the rules and rulings of each step."""

import pytest
from pavilion import AT_STEP, FIRST_DEAL, SUPPLY, board, legal, play, position

import azul_fast as az


@pytest.fixture
def at(engine):
    return lambda *boards, **fields: engine.parse_position(position(*boards, **fields))


@pytest.mark.parametrize("score", [5, 3])
def test_example_the_first_draft_from_the_center(at, score):
    state = at(board(), board(score=score), round=1, turn="p2", center="*RRRPPB").play("CR")
    assert (state.boards[1].hand, state.boards[1].score) == ("PRRR", 1)
    assert (state.center, state.marker_in_center, state.next_starter) == ("PB", False, 1)


def test_example_a_run_around_the_star_and_a_window(at):
    before = at(board("GGBBBB", "31 32 35"), round=2)
    state = before.play("S36B")
    assert (state.scores[0], state.owed, state.boards[0].hand) == (5 + 4, 3, "")
    assert (before.lid, state.lid) == ((0, 0, 0, 0, 0, 0), (0, 2, 0, 0, 3, 0))


def test_example_a_pillar_and_a_statue_at_once(at):
    state = at(board("OO", "11 13 23 24 76B 71R")).play("S12O")
    assert (state.scores[0], state.owed) == (5 + 3, 3)


def test_example_the_final_score(at):
    purple, center = "61 62 63 64 65 66", "71P 72G 73O 74Y 75B 76R"
    ones_and_twos = "11 12 21 22 31 32 41 42 51 52"
    mine = board("YB", f"{purple} {center} {ones_and_twos}", score=50)
    assert at(mine, board("passed"), round=6).play("pass").scores == (50 + 42, 5)


@pytest.mark.parametrize(("players", "factories"), [(2, 5), (3, 7), (4, 9)])
def test_set_up(engine, players, factories):
    start = engine.Rules("pavilion", players).initial_state()
    assert (start.scores, start.bag, start.supply) == ((5,) * players, (22,) * 6, "")
    state = start.deal(start.sample_deal(1))
    assert (len(state.supply), list(map(len, state.factories))) == (10, [4] * factories)
    assert (state.phase, state.to_move) == ("draft", 0)


def test_the_wild_color_of_each_round(at):
    assert [at(round=number).wild for number in range(1, 7)] == list("PGOYBR")


@pytest.mark.parametrize(
    ("factory", "choices", "taken", "rest"),
    [
        ("OOYR", "1O 1Y 1R", "OO", "YR"),
        ("GOOR", "1O 1R", "GOO", "R"),
        ("GGGO", "1O", "GO", "GG"),
        ("GGGG", "1G", "G", "GGG"),
    ],
)
def test_a_draft_brings_exactly_one_wild_tile(at, factory, choices, taken, rest):
    state = at(factories=f"{factory}/-/-/-/-", center="*")
    assert legal(state) == choices.split()
    state = state.play(legal(state)[0])
    assert (state.boards[0].hand, state.center, state.scores) == (taken, rest, (5, 5))


def test_only_the_first_draft_from_the_center_costs(at):
    state = play(at(board(score=20), board(score=20), center="*GGGBBR"), "CB CR CG")
    assert (state.scores, state.boards[0].hand, state.next_starter) == ((17, 20), "GGBB", 0)


def test_a_lone_wild_tile_from_the_center_costs_one(at):
    state = at(center="*GGG").play("CG")
    assert (state.scores, state.center) == ((4, 5), "GG")


def test_the_markers_taker_places_first_and_starts_the_next_round(at):
    state = play(at(*[board()] * 3, turn="p2", center="*BR"), "CB CR")
    assert (state.phase, state.to_move) == ("place", 1)
    state = play(state, "pass done pass done pass")
    assert (state.round, state.phase, state.marker_in_center) == (3, "deal", True)
    assert state.deal(state.sample_deal(1)).to_move == 1


def test_the_starter_stays_if_nobody_takes_the_marker(at):
    state = at(turn="p2", starter="p2", factories="BBBB/-/-/-/-", center="*").play("1B")
    assert (state.phase, state.to_move, state.marker_in_center) == ("place", 1, True)
    assert play(state, "pass done pass").next_starter == 1


@pytest.mark.parametrize(
    ("hand", "wilds"),
    [("BBBBGGGG", [0, 1, 2, 3]), ("BBBBBG", [0, 1]), ("BBGGGGG", [2, 3]), ("BBBGG", [1, 2])],
)
def test_a_choice_of_payments_is_a_step(at, hand, wilds):
    before = at(board(hand))
    state = before.play("S34B")
    assert (state.phase, state.to_move, state.pending) == ("pay", 0, state.parse_action("S34B"))
    assert (state.boards, legal(state)) == (before.boards, [f"wild-{n}" for n in wilds])
    for count in wilds:
        paid = state.play(f"wild-{count}")
        assert (paid.boards[0].stars[2], paid.scores[0]) == ("...B..", 6)
        assert (paid.lid, paid.to_move, paid.pending) == ((0, count, 0, 0, 3 - count, 0), 1, None)


@pytest.mark.parametrize(
    ("hand", "move", "left"),
    [
        ("BBBBB", "S34B", "B"),
        ("BBGG", "S34B", ""),
        ("BGGGGG", "S34B", "GG"),
        ("BBGG", "S31B", "GGB"),
        ("GGGGGB", "S54G", "GB"),
    ],
)
def test_the_only_payment_is_made_at_once(at, hand, move, left):
    state = at(board(hand)).play(move)
    assert (state.boards[0].hand, state.phase, state.to_move) == (left, "place", 1)


def test_wild_tiles_alone_buy_only_their_own_color(at):
    assert legal(at(board("GG"))) == ["S51G", "S52G", "S71G", "S72G", "pass"]


def test_bonus_tiles_are_taken_one_by_one_and_then_the_supply_is_refilled(at):
    state = at(board("BBBBBB", "35")).play("S36B")
    assert legal(state) == [f"bonus-{color}" for color in "PGOYBR"]
    state = state.play("bonus-R")
    assert (state.owed, state.to_move, legal(state)[-1]) == (2, 0, "bonus-B")
    state = play(state, "bonus-P bonus-P")
    assert (state.phase, state.to_move, state.needs_deal, state.owed) == ("refill", None, True, 0)
    assert (state.boards[0].hand, state.supply) == ("PPR", "GGOOYYB")
    state = state.deal("+RRO")
    assert (state.supply, state.to_move, state.round) == ("GGOOOYYBRR", 1, 2)
    assert "S21R" in legal(state.play("pass"))


def test_a_short_supply_gives_what_it_has(at):
    state = at(board("BBBBBB", "35"), supply="Y").play("S36B")
    assert (state.owed, legal(state)) == (1, ["bonus-Y"])
    assert len(state.play("bonus-Y").sample_deal(1)) == len("+") + 10


def test_an_empty_supply_is_refilled_after_a_bonus_and_only_then(at):
    state = at(board("BBBBBB", "35"), supply="-")
    assert (state.play("S36B").phase, state.play("S34B").phase) == ("refill", "place")
    later = play(state, "pass done pass")
    assert later.deal(later.sample_deal(1)).supply == ""


def test_there_is_no_refill_without_a_tile_to_draw(at):
    rest = "P" * 22 + "G" * 22 + "O" * 20 + "Y" * 21 + "B" * 22 + "R" * 19
    state = at(board("O", "12 23 24"), board(rest), supply="YR")
    state = play(state, "S11O bonus-Y bonus-R")
    assert (state.phase, state.to_move, state.supply) == ("place", 1, "")


def test_turns_skip_the_seats_that_have_passed(at):
    state = at(board("BR"), board("passed"), board("O"), board("passed"))
    seats = []
    for move in ["S31B", "S11O", "S21R", "pass", "pass"]:
        seats.append(state.to_move)
        state = state.play(move)
    assert seats == [0, 2, 0, 2, 0]
    assert at(board("BR"), board("passed")).play("S31B").to_move == 0


def test_a_forced_pass_is_still_a_move(at):
    assert legal(at()) == legal(at(board("B", "31 71R"))) == ["pass"]
    assert at().play("pass").boards[0] == (5, ("......",) * 7, "", "", True)


@pytest.mark.parametrize(
    ("hand", "moves", "corners", "lost"),
    [
        ("GBR", "done", "", 3),
        ("GBR", "keep-R done", "R", 2),
        ("GBR", "keep-all", "GBR", 0),
        ("GBR", "keep-R keep-G keep-B", "GBR", 0),
        ("GBBR", "keep-B keep-all", "GBBR", 0),
        ("GGBBBRR", "keep-R keep-R keep-G keep-B", "GBRR", 3),
    ],
)
def test_keeping(at, hand, moves, corners, lost):
    state = play(at(board(hand, score=20)), f"pass {moves}")
    assert state.boards[0] == (20 - lost, ("......",) * 7, "", corners, True)
    assert (state.to_move, sum(state.lid)) == (1, lost)
    assert state.play("pass").boards[0] == (20 - lost, ("......",) * 7, corners, "", False)


def test_keep_all_needs_room_for_all(at):
    assert legal(at(board("GBBR")).play("pass")) == [
        "keep-G",
        "keep-B",
        "keep-R",
        "keep-all",
        "done",
    ]
    assert legal(at(board("GBBBB")).play("pass")) == ["keep-G", "keep-B", "done"]
    assert legal(play(at(board("GBBBB")), "pass keep-G")) == ["keep-B", "done"]


def test_a_kept_tile_is_wild_only_in_its_colors_round(at):
    state = play(at(board("GOB"), round=2), "pass keep-all pass")
    state = play(state.deal("YYYY/YYYY/YYYY/YYYY/YYYY"), "1Y 2Y 3Y 4Y 5Y S32B")
    assert (state.wild, state.boards[0].hand) == ("O", "G" + "Y" * 12)


def test_discards_stop_at_a_score_of_1(at):
    assert play(at(board("BBBBB", score=3)), "pass done").scores[0] == 1


def test_round_6_charges_the_hand_on_passing_and_so_before_the_bonuses(at):
    state = at(board("BBBB", "21 22 23 24 25 26", score=2), round=6).play("pass")
    assert (state.scores[0], state.to_move, state.boards[0].corners) == (1, 1, "")
    assert state.play("pass").scores[0] == 1 + 14


def test_scores_stop_at_999(at):
    state = at(board("R", "22 23 24 25 26", score=995), round=6).play("S21R")
    assert state.scores[0] == play(state, "pass pass").scores[0] == 999


@pytest.mark.parametrize(("scores", "winners"), [((7, 9, 8), (1,)), ((9, 8, 9), (0, 2))])
def test_the_highest_score_wins_and_a_tie_is_shared(at, scores, winners):
    boards = [board("-", covered, n) for covered, n in zip(["11 12", "", ""], scores, strict=True)]
    end = play(at(*boards, round=6), "pass pass pass")
    assert (end.winners, end.end_reason, end.phase, end.round) == (winners, "last-round", "end", 6)
    assert end.marker_in_center
    assert all(board.passed for board in end.boards)


def test_the_first_moves_of_a_game(engine):
    state = engine.Rules("pavilion").initial_state().deal(FIRST_DEAL)
    assert (state.supply, state.bag) == (SUPPLY, (13, 17, 18, 18, 18, 18))
    assert legal(state) == ["1G", "1O", "1Y", "2B", "3G", "3R", "4O", "4Y", "4B", "4R", "5P"]


@pytest.mark.parametrize(
    ("step", "move", "cause"),
    [
        ("draft", "2B", "factory 2 is empty"),
        ("draft", "3B", "factory 3 has no blue"),
        ("draft", "CR", "center has no red"),
        ("draft", "3G", "wild"),
        ("draft", "CG", "wild"),
        ("draft", "6B", "factory 6"),
        ("draft", "S31B", "table still has tiles"),
        ("draft", "pass", "table still has tiles"),
        ("place", "CB", "place"),
        ("place", "S31B", "space 1.* (taken|covered)"),
        ("place", "S21B", "red"),
        ("place", "S73R", "center star|star 7.*red"),
        ("place", "S11O", "orange"),
        ("place", "S54G", "costs 4"),
        ("place", "wild-1", "place"),
        ("place", "bonus-R", "place"),
        ("place", "done", "place"),
        ("pay", "wild-0", "1 to 3"),
        ("pay", "wild-4", "1 to 3"),
        ("pay", "pass", "pa(y|id)"),
        ("bonus", "bonus-R", "supply has no red"),
        ("bonus", "pass", "bonus"),
        ("keep", "keep-Y", "no yellow"),
        ("keep", "keep-all", "corners"),
        ("keep", "S31B", "keep"),
        ("refill", "pass", "deal|refill"),
        ("deal", "1B", "deal"),
        ("end", "pass", "the game is over"),
    ],
)
def test_an_illegal_move_names_its_cause(engine, step, move, cause):
    with pytest.raises(az.IllegalActionError, match=cause):
        engine.parse_position(AT_STEP[step]).play(move)
