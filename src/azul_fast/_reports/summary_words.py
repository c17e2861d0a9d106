"""The words and figures that every form of a summary shares."""

from .._render.words import printable, seat_name
from .._review.summary import Fields

HEADERS = ("Player", "Games", "Wins", "Moves", "Best", "Mistakes", "Blunders", "Lost a game")
NOTE = (
    "Losses are in points of final lead against the best move, and are mostly estimates. "
    "Those made once a game was decided are left out."
)
_STEADY = 0.1  # a smaller share of change is called none


def name(player: Fields) -> str:
    return seat_name(0, [player["name"]])


def row(player: Fields) -> tuple[str, ...]:
    """Under ``HEADERS``."""
    lost = (player["loss"] - player["decided_loss"]) / player["games"]
    return (
        name(player),
        f"{player['games']:,}",
        f"{player['wins']:g}",
        f"{player['moves']:,}",
        f"{player['best_moves'] / (player['moves'] or 1):.0%}",
        f"{player['mistakes']:,}",
        f"{player['blunders']:,}",
        f"{lost:z.1f}",
    )


def round_losses(player: Fields) -> list[float]:
    """The points lost in each round, for each game."""
    pairs = zip(player["loss_by_round"], player["decided_loss_by_round"], strict=True)
    return [max(loss - decided, 0) / player["games"] for loss, decided in pairs]


def trend(player: Fields) -> str:
    earlier, later = player["trend"]["earlier"], player["trend"]["later"]
    if earlier is None:
        return "A trend needs at least two games."
    change = "about the same" if abs(later - earlier) <= _STEADY * earlier else "more"
    change = "less" if later < (1 - _STEADY) * earlier else change
    return (
        f"A move lost {earlier:.2f} points in the earlier half of the games, "
        f"and {change} in the later half: {later:.2f}."
    )


def place(summary: Fields, move: Fields) -> str:
    source = summary["sources"][move["game"]]
    return f"{printable(source['file'])}, game {source['game']}, round {move['round']}"


def cost(move: Fields) -> str:
    return f"{move['verdict']}: {move['loss']:.1f} points and {move['chance']:.0%} of the win"
