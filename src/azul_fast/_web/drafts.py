"""Position text as the editor holds it. It must read, but it may break any rule."""

from .._base.errors import InvalidStateError
from .._core import parse_position
from ..reference._classic import notation
from ..reference._classic.components import VARIANTS
from ..reference._classic.position import Pause
from ..reference._common.fields import position_fields
from .frames import Fields, drawable


def read_draft(text: str) -> Fields:
    """The fields of a position, and whether it can be played."""
    playable = True
    try:
        drawable(parse_position(text))
    except InvalidStateError:
        if position_fields(text)[0].lower() not in VARIANTS:
            raise
        playable = False
    # The core gives no fields of a position that it refuses. The reference reads before it checks.
    words = position_fields(text)
    position = notation.read_position(VARIANTS[words[0].lower()], words)
    turn = position.turn
    draft = {
        "variant": position.variant.name,
        "round": position.round,
        "turn": turn.value if isinstance(turn, Pause) else turn,
        "starter": position.next_starter,
        "factories": position.factories,
        "center": position.center,
        "marker": position.marker_in_center,
        "bag": position.bag if any(position.lid) else None,
        "boards": [board._asdict() for board in position.boards],
    }
    return {"draft": draft, "playable": playable}
