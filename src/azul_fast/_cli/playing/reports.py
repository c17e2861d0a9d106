"""What ``play`` tells the players: moves, scoring, hints and help."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from ..._agents.values import Analysis
from ..._core import VARIANTS, State
from ..._game.hidden import blanked, unseen_names
from ..._game.records import Record
from ..._render.sheet import ScoreSheet
from ..._render.words import seat_name, spell_move
from ..output import plain_table

COMMANDS = {
    "hint": "Search for the best moves.",
    "undo": "Take back the last move or deal that was typed, and all after it.",
    "moves": "List the legal moves.",
    "show": "Draw the table again, with its position text.",
    "save": "Save the game: save, save FILE, or save --force FILE to overwrite.",
    "help": "Show this.",
    "quit": "Leave, with an offer to save.",
}
SWAP = {"swap": "Correct a face that you guessed: swap GUESSED TRUE exchanges the two names."}


def ends_round(before: State, after: State) -> bool:
    return after.is_over or after.round != before.round


def event_seen(event: str, after: State, viewer: int | None) -> str:
    return event if viewer is None else blanked(event, unseen_names(after, viewer))


def move_line(state: State, action: int, names: Sequence[str], viewer: int | None) -> Text:
    """A move spelled out as the viewer sees it, with the points that it brings at once."""
    seat, after = state.to_move, state.play(action)
    assert seat is not None
    change = 0 if ends_round(state, after) else after.scores[seat] - state.scores[seat]
    move = state.format_action(action)
    seen = event_seen(move, after, viewer)
    return Text.assemble(
        (seat_name(seat, names), "bold"),
        f" plays {seen}: {spell_move(state, action) if seen == move else 'face down'}",
        f" ({change:+d})" * (change != 0),
    )


def round_table(record: Record, names: Sequence[str]) -> Table:
    """How the round that a record has just finished was scored."""
    steps = list(zip(record.states(), record.events, strict=False))
    number = max(state.round for state, _ in steps if not state.needs_deal)
    states, events = zip(*(step for step in steps if step[0].round == number), strict=True)
    sheet = ScoreSheet(states[0], events)
    table = plain_table(f"Round {number}", "Before", *sheet.columns, "Score")
    for row in sheet.rows(names):
        table.add_row(*row)
    return table


def hint_table(state: State, analysis: Analysis) -> Table:
    table = plain_table("Move", "", "Win chance", "Margin", left=2)
    for move in analysis.moves:
        estimate = f"{min(max(move.win_chance, 0.01), 0.99):.0%}"  # only a proof shows as certain
        table.add_row(
            state.format_action(move.action),
            spell_move(state, move.action),
            f"proven {move.proven}" if move.proven else estimate,
            f"{move.margin:+z.1f}",
        )
    return table


def help_table(state: State, commands: Mapping[str, str]) -> Table:
    table = plain_table("Type", "To", left=2)
    for typed, effect in (VARIANTS[state.rules.variant].move_help | dict(commands)).items():
        table.add_row(typed, effect)
    return table
