"""Azul: Stained Glass of Sintra, as functions from one `Position` to the next."""

from .._common.edition import Edition
from . import components, deal_text, dealing, dicts, moves, position, scoring, turns, validation

SINTRA = Edition(
    name="sintra",
    title="Stained Glass of Sintra",
    variants=components.VARIANTS,
    set_up=position.set_up,
    read_position=dicts.read_position,
    validate=validation.validate,
    write_position=dicts.write_position,
    read_dict=dicts.read_dict,
    write_dict=dicts.write_dict,
    winners=lambda position: scoring.winners(position.boards),
    every_move=moves.every_move,
    read_move=moves.read_move,
    write_move=moves.write_move,
    legal_moves=turns.legal_moves,
    play=turns.play,
    read_deal=deal_text.read_deal,
    write_deal=deal_text.write_deal,
    draw=dealing.draw,
    deal=dealing.deal,
)
