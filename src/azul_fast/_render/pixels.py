"""A position's picture as an array of pixels, for video. Needs the extra of an environment."""

import functools
import io

import font_roboto  # type: ignore[import-untyped]
import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageOps

from .._core import State
from .._game.rules import Rules
from .canvas import PAPER
from .svg import state_svg

# Servers and containers often have no fonts of their own.
_FONT_FILES = [font_roboto.Roboto, font_roboto.RobotoBold]


def state_pixels(state: State) -> NDArray[np.uint8]:
    """Rows by columns by RGB. A crowded center makes a picture taller, and it is shrunk to fit."""
    size = _frame_size(state.rules)
    return np.array(ImageOps.pad(_picture(state), size, color=PAPER, centering=(0.5, 0)))


@functools.cache
def _frame_size(rules: Rules) -> tuple[int, int]:
    """Video needs one size for every frame, and even sides."""
    width, height = _picture(rules.initial_state()).size
    return width + width % 2, height + height % 2


def _picture(state: State) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        state_svg(state), background=PAPER, skip_system_fonts=True, font_files=_FONT_FILES
    )
    return Image.open(io.BytesIO(png)).convert("RGB")
