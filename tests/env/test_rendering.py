"""Frames of pixels, in Gymnasium and PettingZoo."""

import importlib
import sys

import numpy as np
import pytest
from support import needs_extra

import azul_fast as az
from azul_fast._render.palette import GLAZES


@pytest.fixture(params=["gymnasium", "pettingzoo"])
def library(request):
    needs_extra(request.param, request.param)
    return request.param


@pytest.fixture
def state_pixels():
    needs_extra("resvg_py", "gymnasium")
    return importlib.import_module("azul_fast._render.pixels").state_pixels


def started(library, **options):
    env = importlib.import_module(f"azul_fast.env.{library}").AzulEnv(**options)
    env.reset(seed=1)
    return env


def area(frame, color):
    return (frame == list(bytes.fromhex(color[1:]))).all(axis=2).sum()


@pytest.mark.parametrize("variant", ["classic", "pavilion"])
def test_a_frame_shows_the_current_position(library, variant, state_pixels):
    env = started(library, variant=variant, render_mode="rgb_array")
    first = env.render()
    env.step(env.game.state.legal_actions()[0])
    frame = env.render()
    assert (frame.dtype, frame.shape[2], frame.shape) == (np.uint8, 3, first.shape)
    assert not np.array_equal(frame, first)
    assert np.array_equal(frame, state_pixels(env.game.state))
    assert env.metadata["render_fps"] > 0


def test_tiles_have_their_colors(state_pixels):
    start = az.Rules().initial_state()
    blue, red = (state_pixels(start.deal("/".join([tile * 4] * 5))) for tile in "BR")
    assert area(blue, GLAZES["blue"].fill) > 5 * area(red, GLAZES["blue"].fill) > 0
    assert area(red, GLAZES["red"].fill) > 5 * area(blue, GLAZES["red"].fill) > 0


def test_scores_are_drawn(state_pixels):
    text = str(az.Rules().initial_state())
    frames = [state_pixels(az.parse_position(text.replace(" 0:", f" {n}:"))) for n in (3, 8)]
    assert not np.array_equal(*frames)


def test_a_crowded_center_keeps_the_frames_size(state_pixels):
    start = az.Rules("classic", 4).initial_state()
    state = start.deal("/".join(["BYRK"] * 9))
    for factory in range(1, 10):
        state = state.play(f"{factory}BF")
    height, width, _ = state_pixels(start).shape
    assert state_pixels(state).shape == (height, width, 3)
    assert height % 2 == width % 2 == 0


def test_without_a_mode_render_warns_and_draws_nothing(library):
    env = started(library)
    with pytest.warns(UserWarning, match="render_mode"):
        assert env.render() is None


def test_only_drawing_needs_the_packages_that_draw(library, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    env = started(library, render_mode="rgb_array")
    with pytest.raises(az.AzulError, match=rf'pip install "\.\[{library}\]"'):
        env.render()
