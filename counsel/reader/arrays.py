"""The array types that the models share, and where their weights are kept."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Indices = NDArray[np.signedinteger]
Keys = NDArray[np.uint64]
Flags = NDArray[np.bool_]
Arrays = dict[str, NDArray[Any]]
Span = tuple[int, int]

WEIGHTS = Path(__file__).parent / "weights"


def load(name: str) -> Arrays:
    with np.load(WEIGHTS / f"{name}.npz", allow_pickle=False) as archive:
        return dict(archive)


def section(arrays: Arrays, name: str) -> Arrays:
    """One model's arrays, from a file that holds several."""
    return {key.partition(".")[2]: array for key, array in arrays.items() if key.startswith(f"{name}.")}


def sigmoid(odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(odds / 2))


def logit(probability: Floats) -> Floats:
    bounded = np.clip(probability, 1e-4, 1 - 1e-4)
    return np.asarray(np.log(bounded / (1 - bounded)))


def shifted(values: NDArray[Any], by: int, fill: float = 0) -> NDArray[Any]:
    """Row `i` of the result is row `i + by`, or `fill` where that is past either end."""
    moved = np.full_like(values, fill)
    kept = max(0, len(values) - abs(by))
    if by >= 0:
        moved[:kept] = values[by:]
    else:
        moved[-by:] = values[:kept]
    return moved


def runs(indices: Indices, gap: int = 0) -> list[Span]:
    """The first and last index of each stretch of sorted indices that skips at most `gap` at a time."""
    stretches = np.split(indices, np.flatnonzero(np.diff(indices) > gap + 1) + 1)
    return [(int(stretch[0]), int(stretch[-1])) for stretch in stretches if len(stretch)]
