"""Weights of format 1, as those of format 2 that give the same estimates.

Format 1 had one network for two players and another for more. Each is a part of today's, whose
other weights are then zero.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._base.errors import AzulError

Arrays = dict[str, NDArray[Any]]
Shapes = dict[str, tuple[int, ...]]

_STAGES, _TOWER, _SEAT_UNITS = 11, 64, 96
_PER_OUTPUT = 512 * 1024

# The blocks of the 1,732 two-player features, and where they now stand in `seats`.
_FEATURES, _BOARD_END, _FULL_LINES, _TURN, _TABLE = 1732, 871, 1227, 1323, 1339
_SEATS_TURN, _SEATS_LINES, _SEATS_TABLE = 97, 1413, 1769

_HEAD: Shapes = {"lead": (64,), "output": (_STAGES, 32, 4), "output_bias": (_STAGES, 4)}
_LINEAR: Shapes = {"features": (_FEATURES, _STAGES), "slopes": (_STAGES,)}
_PAIR: Shapes = {"features": (_FEATURES, 64), "hidden": (128, 32), "hidden_bias": (32,), **_HEAD}
_SEATS: Shapes = {
    "boards": (5, _BOARD_END, 64),
    "seats": (_SEATS_LINES, 64),
    "tower_bias": (64,),
    "cells": (10, 697, 64),
    "colors": (1659, 32),
    "color_bias": (32,),
    "hidden": (_STAGES, 192, 32),
    "hidden_bias": (_STAGES, 32),
    **_HEAD,
}


def migrated(kind: str, players: int, old: Arrays, zeros: Arrays) -> Arrays:
    """``zeros`` has today's arrays, and is filled and returned."""
    shapes = _LINEAR if kind == "linear" else _PAIR if players == 2 else _SEATS
    for name, shape in shapes.items():
        bits = 32 if name in ("hidden_bias", "output_bias") else 16
        if name not in old or old[name].dtype != np.dtype(f"int{bits}"):
            raise AzulError(f"the array '{name}' is missing, or is not of {bits}-bit integers")
        if old[name].shape != shape:
            raise AzulError(f"the array '{name}' has the wrong shape")
    wide = {name: old[name].astype(np.int32) for name in shapes}
    if kind == "linear":
        zeros["features"][1:, :, 0] = wide["features"][:_TABLE].T
        zeros["slopes"][1:, 0, 0] = wide["slopes"]
    elif players == 2:
        _from_pair(wide, zeros)
    else:
        _from_seats(wide, zeros)
    return zeros


def _from_pair(old: Arrays, new: Arrays) -> None:
    features, seats = old["features"], new["seats"][0]
    new["boards"][0] = features[:_BOARD_END]
    seats[1:_SEATS_TURN] = features[_FULL_LINES:_TURN]
    turns = np.tile(features[_TURN:_TABLE], (_STAGES, 1))
    seats[_SEATS_TURN:][: len(turns)] = turns
    seats[_SEATS_LINES:_SEATS_TABLE] = features[_BOARD_END:_FULL_LINES]
    seats[_SEATS_TABLE:][: _FEATURES - _TABLE] = features[_TABLE:]
    new["lead"][0, 0] = old["lead"]
    new["hidden"][0, :_TOWER] = old["hidden"][:_TOWER]
    new["hidden"][0, _SEAT_UNITS:][:_TOWER] = old["hidden"][_TOWER:]
    new["hidden_bias"][0, 0] = old["hidden_bias"]

    # The first seat in turn had both logits and both changes of the lead. Only it gets outputs.
    for name in ("output", "output_bias"):
        logit, other_logit, change, other_change = np.moveaxis(old[name], -1, 0)
        outputs = [-other_change, change + other_change, 0 * logit, logit - other_logit]
        new[name][1::2] = np.stack(outputs, -1).reshape(_STAGES, -1, 4)
    new["output_bias"][0, 0, 2] = -_PER_OUTPUT  # no logit follows the edge
    new["greedy"][0] = round(1024 * 8 / 3)


def _from_seats(old: Arrays, new: Arrays) -> None:
    for name in ("boards", "cells", "hidden"):
        new[name][1:] = old[name]
    new["hidden_bias"][1:, 0] = old["hidden_bias"]
    for name in ("lead", "tower_bias", "color_bias", "colors"):
        new[name][0] = old[name]
    new["seats"][0, :_SEATS_LINES] = old["seats"]
    new["output"][1:] = old["output"].repeat(2, 0)
    new["output_bias"][1:, 0] = old["output_bias"].repeat(2, 0)
    new["greedy"][0] = round(1024 * 8 / 4.5)


def exported(kind: str, players: int, model: Arrays) -> Arrays:
    """The format 1 weights of a training run's ``model`` file of that format."""
    if kind == "linear":
        features = model["features"][:, :-1] + model["features"][:, -1:]
        values = {"features": 4 * features, "slopes": model["slopes"]}
    elif players == 2:
        values = model | {"output": model["output"][:-1] + model["output"][-1]}
        values["features"] = model["features"].copy()
        values["features"][-_STAGES * 8 :] += values.pop("tower_bias")
    else:
        values = {n: model[f"common.{n}"] + model.get(f"copies.{n}", 0) for n in _SEATS}
    units = {"hidden": 1024, "output": 1024, "hidden_bias": _PER_OUTPUT, "output_bias": _PER_OUTPUT}
    return {
        name: np.round(array * units.get(name, 512)).astype(
            np.int32 if units.get(name) == _PER_OUTPUT else np.int16
        )
        for name, array in values.items()
    }
