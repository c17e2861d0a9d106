"""A review as one HTML page, which runs no script and loads nothing."""

from collections.abc import Iterable, Sequence
from html import escape

from .._base.version import __version__
from .._review.results import MoveReview, Review
from . import review_words
from .review_graph import graph_svg
from .review_style import STYLE
from .spoken import spell_move
from .svg import state_svg
from .words import seat_name

PICTURED_MISTAKES = 8
_FOLLOWING_MOVES = 3
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def review_html(review: Review) -> str:
    """The page, in ASCII."""
    names = review_words.player_names(review)
    title = escape(f"Review: {' vs '.join(names)}")
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{STYLE}</style>\n<h1>Game review</h1>",
        f"<p>{escape(review_words.result(review))}</p>",
        _table(review_words.SUMMARY_HEADERS, map(_row, review_words.summary_rows(review))),
    ]
    if review.record.events:
        parts += ["<h2>Win chance</h2>", _card(_legend(names) + graph_svg(review))]
    parts += ["<h2>Worst mistakes</h2>", _note(review_words.loss_note(review)), *_faults(review)]
    if review.deals:
        parts += ["<h2>Luck of the deals</h2>", _note(review_words.LUCK_NOTE)]
        parts.append(_table(["Deal", *names], map(_row, review_words.luck_rows(review))))
    if review.moves:
        headers = ["Move", "Player", "Played", "Best", "Loss", "Win chance"]
        rows = (_move_row(review, move) for move in review.moves)
        parts += ["<h2>Every move</h2>", _table(headers, rows, "moves")]
    parts += [_note(f"Reviewed by azul-fast {__version__} with seed {review.seed}."), "</html>\n"]
    return "\n".join(parts).encode("ascii", "xmlcharrefreplace").decode()


def _faults(review: Review) -> list[str]:
    cards = [_fault(review, move) for move in review.mistakes[:PICTURED_MISTAKES]]
    if len(review.mistakes) > len(cards):
        cards.append(_note("The other mistakes are marked in the list of every move."))
    return cards or [_card("No mistakes were found.")]


def _fault(review: Review, move: MoveReview) -> str:
    words = review_words.move_words(review, move)
    unit = "point" if words.loss == "1" else "points"
    verdict = f"{str(move.verdict).capitalize()}: {words.loss} {unit} lost"
    facts = {
        f"Played, for a win chance of {words.win_chance}": escape(words.played),
        f"Best, for a win chance of {words.best_win_chance}": (
            f'<b class="better">{escape(words.best)}</b>'
        ),
    }
    state, following = words.state.play(move.best), ""
    for step in move.line[1 : 1 + _FOLLOWING_MOVES]:
        assert state.to_move is not None
        player = seat_name(state.to_move, review.record.names)
        following += f"<li>{escape(f'{player}: {spell_move(state, step)}')}</li>"
        state = state.play(step)
    if following:
        facts["Play might then go on"] = f"<ol>{following}</ol>"
    listed = "".join(f"<dt>{escape(key)}</dt><dd>{value}</dd>" for key, value in facts.items())
    return (
        f'<article class="card fault" id="move-{words.number}"><div>'
        f'<h3 class="{move.verdict}">{verdict}{words.basis and f" ({words.basis})"}</h3>'
        f"<p>{escape(words.player)}, round {move.round}, move {words.number}</p><dl>{listed}</dl>"
        f"</div>{state_svg(words.state, names=review.record.names)}</article>"
    )


def _move_row(review: Review, move: MoveReview) -> str:
    """The graph links to a move's picture if it has one, and otherwise to its row."""
    words = review_words.move_words(review, move)
    is_best = move.best == move.played
    notes = ", ".join(filter(None, (move.verdict, words.basis)))
    loss = "" if is_best else f"{words.loss} ({notes})" if notes else words.loss
    cells = _cells([words.player, words.played, "\N{CHECK MARK}" if is_best else words.best])
    cells += f'<td class="{move.verdict or ""}">{loss}</td>{_cells([words.win_chance])}'
    if move in review.mistakes[:PICTURED_MISTAKES]:
        return f'<tr><td><a href="#move-{words.number}">{words.number}</a></td>{cells}</tr>'
    return f'<tr id="move-{words.number}"><td>{words.number}</td>{cells}</tr>'


def _legend(names: Sequence[str]) -> str:
    keys = [
        (f'<polyline class="seat-{seat}" points="0,7 28,7"/>', name)
        for seat, name in enumerate(names)
    ]
    keys.append(('<circle class="mistake" cx="21" cy="7" r="4.5"/>', "Mistake"))
    keys.append(('<circle class="blunder" cx="21" cy="7" r="6.5"/>', "Blunder"))
    entries = (
        f'<span><svg aria-hidden="true">{mark}</svg>{escape(name)}</span>' for mark, name in keys
    )
    return f'<p class="legend">{"".join(entries)}</p>'


def _table(headers: Sequence[str], rows: Iterable[str], kind: str = "") -> str:
    lines = "\n".join([f"<tr>{_cells(headers, 'th')}</tr>", *rows])
    return _card(f'<table class="{kind}">{lines}</table>')


def _row(texts: Sequence[str]) -> str:
    return f"<tr>{_cells(texts)}</tr>"


def _cells(texts: Sequence[str], tag: str = "td") -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _card(markup: str) -> str:
    return f'<div class="card">{markup}</div>'


def _note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>'
