"""Positions as the page draws them. The page knows no rules, so a frame spells everything out."""

from collections.abc import Sequence
from typing import Any

from .._base.errors import AzulError
from .._core import VARIANTS, ClassicState, State, parse_position
from .._game.events import apply_event, is_deal
from .._game.rules import Rules
from .._render.words import END_PHRASES

Fields = dict[str, Any]

EDITION = "classic"  # the one that the page draws
_DRAWN = [name for name, facts in VARIANTS.items() if facts.edition == EDITION]


def drawable(state: State) -> ClassicState:
    """Refuse a game whose boards the page cannot draw."""
    if not isinstance(state, ClassicState):
        raise AzulError(
            f"the browser board does not play {state.rules.variant} yet; "
            f"it plays {', '.join(_DRAWN)}"
        )
    return state


def read_position(text: str) -> ClassicState:
    return drawable(parse_position(text))


def variant_fields() -> Fields:
    """Each variant's player board, and its first position by the number of players."""
    return {name: _variant(name) for name in _DRAWN}


def frames(state: State, events: Sequence[str], deal_seed: int | None = None) -> list[Fields]:
    """The frame of a position, of each event after it, and then of a random deal if asked."""
    drawn = [_frame(state)]
    for event in events:
        state, frame = _after(state, event)
        drawn.append(frame)
    if deal_seed is not None:
        drawn.append(_after(state, f"deal {state.sample_deal(deal_seed)}")[1])
    return drawn


def branches(state: State, events: Sequence[str]) -> list[Fields]:
    """The frame that each of these events would lead to, from the one position."""
    return [_after(state, event)[1] for event in events]


def legal_start(state: State, events: Sequence[str]) -> Fields:
    """The events up to the first that is not legal, and why that one is not."""
    legal: list[str] = []
    for event in events:
        try:
            state, text = apply_event(state, event)
        except AzulError as error:
            return {"events": legal, "cause": str(error)}
        legal.append(text)
    return {"events": legal, "cause": None}


def line_fields(state: State, line: Sequence[int]) -> list[Fields]:
    """What each move of a line of play does."""
    moves = []
    for action in line:
        moves.append(_move(drawable(state), action))
        state = state.play(action)
    return moves


def _variant(name: str) -> Fields:
    zones = Rules(name).initial_state()._view().boards[0]
    wall = [zone.spaces for zone in zones.values() if zone.kind == "wall"]
    bonuses = zip(("row", "column", "color"), zones["bonuses"].spaces, strict=True)
    return {
        "printed": ["".join(space.printed or "." for space in row) for row in wall],
        "printed_spaces_double": any(space.value for row in wall for space in row),
        "floor_costs": [-(space.value or 0) for space in zones["floor"].spaces],
        **{f"{kind}_bonus": space.value for kind, space in bonuses},
        "starts": {players: str(Rules(name, players).initial_state()) for players in (2, 3, 4)},
    }


def _after(state: State, event: str) -> tuple[State, Fields]:
    after, text = apply_event(state, event)
    frame = _frame(after) | {"event": text}
    if not is_deal(text):
        frame["move"] = _move(state, state.parse_action(text))
        frame["scoring"] = [
            {"kind": "tile" if entry.reason == "wall" else entry.reason}
            | {"seat": entry.seat, "points": entry.points, **entry.details}
            for entry in state.explain(text)
        ]
    return after, frame


def _move(state: State, action: int) -> Fields:
    return {"text": state.format_action(action), "seat": state.to_move} | state._account(
        action
    ).parts


def _frame(given: State) -> Fields:
    state = drawable(given)
    moves = [_move(state, action) for action in state.legal_actions()]
    return {
        "position": str(state),
        "variant": state.rules.variant,
        "round": state.round,
        "to_move": state.to_move,
        "next_starter": state.next_starter,
        "needs_deal": state.needs_deal,
        "winners": state.winners,
        "ending": END_PHRASES[state.end_reason] if state.end_reason else None,
        "factories": state.factories,
        "center": state.center,
        "marker": state.marker_in_center,
        "bag": state.bag,
        "lid": state.lid,
        "boards": [board._asdict() for board in state.boards],
        # Each legal move, with the points of a wall space or else the tiles that would fall.
        "legal": {
            move["text"]: move["dropped"]
            if "dropped" in move
            else state.explain(move["text"])[0].points
            for move in moves
        },
        "event": None,
        "move": None,
        "scoring": [],
    }
