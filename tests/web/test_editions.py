"""Every edition on the board, in a real browser."""

import re

import pytest
from browsing import expect, greedy_game, stored_game

import azul_fast as az

GAMES = {
    "pavilion": "Summer Pavilion",
    "duel": "Azul Duel",
    "sintra": "Sintra",
    "garden": "Queen\u2019s Garden",
}

# For each position: the moves that clicks on a table of its own would play.
REACHED = """async ([url, positions]) => {
    const { Table } = await import(`${url}js/table.js`);
    const { Line } = await import(`${url}js/line.js`);
    const found = [];
    for (const start of positions) {
        const played = new Set();
        const table = new Table((move) => { played.add(move); return new Promise(() => {}); });
        table.show({ line: await Line.open({ start }), canMove: true });
        const all = (selector) => [...table.root.querySelectorAll(selector)];
        const play = () => all(":is(.open, .offer)[data-move]").forEach((one) => one.onclick());
        play();
        for (const key of new Set(all("[data-take]").map((one) => one.dataset.take))) {
            all(`[data-take="${key}"]`)[0].onclick();
            play();
        }
        found.push([...played]);
    }
    return found;
}"""


def until(record, found):
    """The record up to the first event for which ``found(state, event)`` holds, and that event."""
    steps = enumerate(zip(record.states(), record.events, strict=False))
    index, event = next((at, event) for at, (state, event) in steps if found(state, event))
    return az.Record(record.variant, record.players, record.events[:index]), event


@pytest.mark.parametrize("variant", GAMES)
def test_a_whole_game_by_clicking_and_its_review(user, variant):
    user.with_fixed_deals()
    user.visit()
    user.new_game([0, 1], GAMES[variant])
    rounds = user.play_to_the_end()
    replayed = user.shows_what_replay_does()
    assert (replayed["variant"], replayed["round"]) == (variant, rounds)
    assert replayed["winners"]

    user.review_quickly()
    expect(user.find(".step .why")).to_have_text([re.compile(r"^\w.+\.$")] * 2)
    user.press("Luck and totals")
    expect(user.find(".figures .link")).to_have_count(rounds)
    user.press("Analyse this position")
    expect(user.find(".candidates .why").first).to_have_text(re.compile(r"^\w.+\.$"))


@pytest.mark.parametrize(
    "rules",
    [
        az.Rules("gray", 3),
        az.Rules("pavilion"),
        az.Rules("pavilion-gray", 3),
        az.Rules("duel"),
        az.Rules("sintra-b", 4),
        az.Rules("garden", 3),
    ],
    ids=lambda rules: rules.variant,
)
def test_clicks_reach_every_legal_move_and_no_other(user, rules):
    user.visit()
    by_kinds = {}  # a few positions for each set of kinds of move
    for state in (s for s in greedy_game(rules).states() if s.to_move is not None):
        kinds = frozenset(state._account(action).kind for action in state.legal_actions())
        by_kinds.setdefault(kinds, []).append(state)
    states = [state for alike in by_kinds.values() for state in alike[:: len(alike) // 3 + 1]]
    reached = user.page.evaluate(REACHED, [user.url, list(map(str, states))])
    for state, moves in zip(states, reached, strict=True):
        assert sorted(map(state.parse_action, moves)) == sorted(state.legal_actions()), str(state)


def test_half_a_turn_is_taken_back_and_undo_takes_a_whole_one(user):
    record, move = until(
        greedy_game(az.Rules("garden")),
        lambda state, event: (
            event.startswith("place") and len(state.play(event).legal_actions()) > 1
        ),
    )
    start = record.final_state
    user.open(record, levels=[0, 0])
    for take_back in (lambda: user.press("Take back"), lambda: user.page.keyboard.press("Escape")):
        user.move(move)
        user.sees(start.play(move))
        take_back()
        user.sees(start)
    expect(user.find(".panel")).not_to_contain_text("side line")

    user.find(f'[data-move="{move}"]').first.focus()
    while user.state == start or user.state.phase != "act":
        state = user.state
        user.page.keyboard.press("Enter")  # the focus moves on to the next step's first choice
        user.leaves(state)
    user.press("Undo")
    user.sees(start)


def test_duel_hides_the_plates_that_the_other_seat_drew(user):
    game = az.Game(az.Rules("duel"), seed=1)
    while "draw" not in map(game.state.format_action, game.state.legal_actions()):
        game.push(game.state.legal_actions()[0])
    for move in ("draw", "draw", "draw", "stop"):
        game.push(move)
    drawer, drawn = game.state.to_move, [event.split()[-1] for event in game.events[-3:]]
    assert all(len(name) == 4 for name in drawn)

    def named():
        page = user.page.locator(".tab:not([hidden])").inner_html()
        return [name for name in drawn if name in page]

    user.open(game.record(), levels=[0, 0])
    assert named() == drawn
    for _ in range(3):  # keep one, set it, and return the others
        state = user.state
        user.move(state.format_action(state.legal_actions()[0]))
        user.leaves(state)
    user.until(f'.seat.moving:not([data-seat="{drawer}"])')
    assert len(named()) == 1
    user.press("Analyse this position")
    user.until(".candidates")
    assert len(named()) == 1
    assert sum(name in user.find("textarea").input_value() for name in drawn) == 1

    # Against a level, not even stepping back shows them.
    while game.state.to_move == drawer:
        game.push(game.state.legal_actions()[0])
    user.restore(
        stored_game(game.record(), [int(seat == drawer) for seat in (0, 1)])
        | {"id": "other", "title": "Other"}
    )
    user.row("Other").get_by_role("button", name="Open").click()
    user.is_in("Play")
    user.press("Analyse this position")
    user.is_in("Analyse")
    while not user.find(".engine").get_by_text("stay hidden").count():
        user.press("Step back")
    assert len(named()) == 1
    user.review_quickly()
    user.press("All moves")
    assert len(named()) == 1


@pytest.mark.parametrize("variant", GAMES)
def test_every_kind_of_deal_can_be_entered_from_a_real_table(user, variant):
    record, kinds = greedy_game(az.Rules(variant)), set()
    dialog = user.page.get_by_role("dialog")
    user.visit()
    for state, event in zip(record.states(), record.events, strict=False):
        if not state.needs_deal or (kind := (state._view().task, "+" in event)) in kinds:
            continue
        kinds.add(kind)
        user.visit(state)
        user.press("Enter a real deal")
        text = re.sub(r"deal (tablets|strips|bonus|face|plate|chip|back)?", "", event)
        whole = re.match("deal (tablets|strips|plate|chip|back)", event)
        for token in re.findall(r"\w+" if whole else r"[A-Z]\d?", text):
            if whole:
                dialog.locator(f'[data-token="{token}"]').click()
            else:
                user.page.keyboard.type(token.lower())
        user.press("Use this deal")
        user.sees(state.deal(event[5:]))
    assert len(kinds) > 1


def test_two_plates_are_exchanged_throughout_a_real_game(user):
    record = az.Record("duel", events=greedy_game(az.Rules("duel")).events[:6])
    shown = record.events[1].split()[-1]
    other = next(
        name for name in ("STYK", "SRTK", "SKBR", "SKYB") if name not in str(record.final_state)
    )
    user.open(record, levels=[0, 0], real_deals=True)
    user.press("Exchange two plates…")
    for name in (shown, other):
        user.page.locator(f'dialog [data-token="{name}"]').click()
    user.press("Exchange")
    user.leaves(record.final_state)
    assert user.download().events == tuple(e.replace(shown, other) for e in record.events)


def test_each_game_has_its_help_and_its_positions_stay_out_of_the_editor(user):
    for variant, title in GAMES.items():
        state = greedy_game(az.Rules(variant), until_round=2).final_state
        user.visit(state.seen_by(state.to_move))
        user.press("Help")
        expect(user.page.get_by_role("dialog", name=f"How to play {title}")).to_contain_text(
            "The end"
        )
        user.press("Close")
    user.find("textarea").fill(str(state).replace("garden 2", "garden 9"))
    user.press("Load")
    expect(user.find(".position .problem")).to_contain_text("Not loaded. Round")
    user.tab("Edit")
    expect(user.page.get_by_role("button", name="Copy from Analyse")).to_be_disabled()
    user.find("textarea").fill(str(state))
    user.press("Load")
    user.is_in("Analyse")


@pytest.mark.parametrize("variant", GAMES)
def test_nothing_is_wider_than_a_phone(phone, variant):
    rules = az.Rules(variant, 2 if variant == "duel" else 4)
    phone.open(greedy_game(rules, until_round=3), levels=[0] * rules.players)
    for tab in ("Play", "Analyse"):
        phone.tab(tab)
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= 390
