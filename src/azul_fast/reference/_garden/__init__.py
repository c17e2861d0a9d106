"""Azul: Queen's Garden, as functions from one `Position` to the next."""

from .._common.edition import Edition
from . import components, dealing, moves, notation, position, scoring, turns, validation

GARDEN = Edition(
    name="garden",
    title="Queen's Garden",
    variants=components.VARIANTS,
    set_up=position.set_up,
    read_position=notation.read_position,
    validate=validation.validate,
    write_position=notation.write_position,
    read_dict=notation.read_dict,
    write_dict=notation.write_dict,
    winners=scoring.winners,
    every_move=lambda variant, players: dict(enumerate(moves.MOVES)),
    read_move=lambda variant, players, text: moves.PHRASEBOOK.read(text),
    write_move=str,
    legal_moves=turns.legal_moves,
    play=turns.play,
    read_deal=dealing.read_deal,
    write_deal=dealing.write_deal,
    draw=dealing.draw,
    deal=dealing.deal,
)
