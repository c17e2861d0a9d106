"""The original game and its boards, as functions from one `Position` to the next."""

from .._common.edition import Edition
from . import (
    components,
    dealing,
    dicts,
    move_text,
    moves,
    notation,
    position,
    scoring,
    turns,
    validation,
)

CLASSIC = Edition(
    name="classic",
    title="the original Azul",
    variants=components.VARIANTS,
    set_up=position.set_up,
    read_position=notation.read_position,
    validate=validation.validate,
    write_position=notation.write_position,
    read_dict=dicts.read_dict,
    write_dict=dicts.write_dict,
    winners=lambda position: scoring.winners(position.boards),
    every_move=moves.every_move,
    read_move=move_text.read_move,
    write_move=move_text.write_move,
    legal_moves=turns.legal_moves,
    play=turns.play,
    read_deal=notation.read_deal,
    write_deal=notation.write_deal,
    draw=dealing.draw,
    deal=dealing.deal,
)
