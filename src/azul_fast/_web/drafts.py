"""Position text as the editor holds it. It must read, but it may break any rule."""

from .._base.errors import InvalidStateError
from .._core import VARIANTS, dict_of_text
from .._game.rules import Rules, bag_remark
from .frames import EDITION, Fields, read_position


def read_draft(text: str) -> Fields:
    """The fields of a position, and whether it can be played."""
    draft = dict_of_text(text)
    playable, remark = True, ""
    try:
        state = read_position(text)
        remark = bag_remark(text, state)
        draft["bag"] = state.bag if any(state.lid) else None
    except InvalidStateError:
        if VARIANTS[draft["variant"]].edition != EDITION:
            raise
        playable = False
        draft["bag"] = _bag(draft)
    draft["starter"], draft["marker"] = draft.pop("next_starter"), draft.pop("marker_in_center")
    return {"draft": draft, "playable": playable} | ({"remark": remark} if remark else {})


def _bag(draft: Fields) -> list[int] | None:
    """As above, where no state can tell: ``None`` stands for every tile that is not shown."""
    whole = Rules(draft["variant"]).initial_state().bag
    if draft["bag"] is None:
        return [0] * len(whole) if any(len(tiles) % 4 for tiles in draft["factories"]) else None
    rows = (row for board in draft["boards"] for row in board["wall"] + board["lines"])
    shown = "".join([draft["center"], *draft["factories"], *rows])
    colors = VARIANTS[draft["variant"]].outcomes
    unseen = [count - shown.count(color) for color, count in zip(colors, whole, strict=True)]
    return None if draft["bag"] == unseen else draft["bag"]
