"""What the models share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from .._storage.weights import Arrays

Batch = Arrays


def integers(values: Tensor, scale: int, dtype: type[np.integer[Any]] = np.int16) -> NDArray[Any]:
    return (values.detach() * scale).round().numpy().astype(dtype)
