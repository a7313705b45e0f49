"""The array types that the odds use."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Told the share of some long work that is done, from 0 to 1.
Progress = Callable[[float], object]


def as_tuple(values: Floats) -> tuple[float, ...]:
    """Chances as plain floats, with rounding kept inside 0 to 1."""
    return tuple(np.clip(values, 0, 1).tolist())
