"""Azul Duel, as functions from one `Position` to the next."""

from .._common.edition import Edition
from . import components, dealing, moves, notation, plates, position, scoring, turns, validation

DUEL = Edition(
    name="duel",
    title="Azul Duel",
    variants={"duel": components.Variant("duel")},
    players=range(2, 3),
    set_up=lambda variant, _: position.set_up(variant),
    read_position=notation.read_position,
    validate=validation.validate,
    write_position=notation.write_position,
    read_dict=notation.read_dict,
    write_dict=notation.write_dict,
    winners=scoring.winners,
    every_move=lambda *_: dict(enumerate(moves.MOVES)),
    read_move=lambda _variant, _players, text: moves.PHRASES.read(text),
    write_move=lambda move: move.text,
    legal_moves=turns.legal_moves,
    play=turns.play,
    read_deal=dealing.read_deal,
    write_deal=lambda _, dealt: dealt.text,
    draw=dealing.draw,
    deal=dealing.deal,
    seen_by=plates.seen_by,
)
