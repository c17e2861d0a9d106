"""The words and figures that every form of a review shares."""

from typing import NamedTuple

from .._core import State, parse_position
from .._game.records import Record
from .._render.words import END_PHRASES, USUAL_ENDS, outcome, seat_name, spell_move
from .._review.results import DealReview, MoveReview, Review, seat_summaries

SUMMARY_HEADERS = (
    "Player",
    "Moves",
    "Best moves",
    "Mistakes",
    "Blunders",
    "Points lost",
    "Once decided",
    "Luck",
)
LOSS_NOTE = (
    "A loss is how many points of final lead a move gives up against the best move. "
    "It is an estimate unless marked exact."
)
DECIDED_NOTE = "Points lost once the game was decided either way count apart, and are no mistakes."
LUCK_NOTE = "Luck is what a deal was worth against an average one, in points and in win chance."


class MoveWords(NamedTuple):
    number: int  # among the game's moves, from 1
    state: State
    player: str
    played: str
    best: str
    loss: str
    basis: str  # "exact", "game decided", both, or nothing
    notes: str  # the verdict, if any, and the basis
    win_chance: str
    best_win_chance: str


def move_words(review: Review, move: MoveReview) -> MoveWords:
    state = parse_position(move.position)
    basis = ", ".join(["exact"] * move.exact + ["game decided"] * move.decided)
    return MoveWords(
        review.moves.index(move) + 1,
        state,
        seat_name(move.seat, review.record.names),
        spell_move(state, move.played),
        spell_move(state, move.best),
        f"{move.loss:.{0 if move.exact else 1}f}",
        basis,
        ", ".join(filter(None, (move.verdict, basis))),
        percent(move.win_chance, proven=move.exact),
        percent(move.best_win_chance, proven=move.exact),
    )


def percent(chance: float, *, proven: bool = False) -> str:
    """Only a proof shows as certain."""
    text = f"{chance:.0%}"
    return text if proven else {"0%": "<1%", "100%": ">99%"}.get(text, text)


def player_names(review: Review) -> list[str]:
    return [seat_name(seat, review.record.names) for seat in range(review.record.players)]


def result(record: Record) -> str:
    state = record.final_state
    start = f"{record.variant}, {'-'.join(map(str, state.scores))}"
    if state.end_reason is None:
        return f"{start}, unfinished in round {state.round}"
    why = "" if state.end_reason in USUAL_ENDS else f" ({END_PHRASES[state.end_reason]})"
    return f"{start} after round {state.round}, {outcome(state, record.names)}{why}"


def summary_rows(review: Review) -> list[tuple[str, ...]]:
    """A row a seat, under ``SUMMARY_HEADERS``."""
    return [
        (
            name,
            *map(str, (seat.moves, seat.best_moves, seat.mistakes, seat.blunders)),
            f"{seat.loss - seat.decided_loss:z.1f}",
            f"{seat.decided_loss:.1f}",
            f"{seat.luck:+z.1f}",
        )
        for name, seat in zip(player_names(review), seat_summaries(review), strict=True)
    ]


def luck_rows(review: Review) -> list[tuple[str, ...]]:
    """A row for the deals of a round that fell together: when, and then each seat's luck."""
    together: dict[tuple[int, int], list[DealReview]] = {}
    for earlier, deal in enumerate(review.deals):
        together.setdefault((deal.round, deal.event - earlier), []).append(deal)
    rows, last_round = [], None
    for (number, moves), deals in together.items():
        row = [f"  after move {moves}" if number == last_round else f"Round {number}"]
        for seat in range(review.record.players):
            points = sum(deal.luck[seat] for deal in deals)
            chance = sum(deal.win_chance_luck[seat] for deal in deals)
            row.append(f"{points:+z.1f} ({chance:+z.0%})")
        rows.append(tuple(row))
        last_round = number
    return rows


def loss_note(review: Review) -> str:
    return LOSS_NOTE + f" {DECIDED_NOTE}" * any(move.decided for move in review.moves)
