"""Pack wanders into the 41×41 histogram in vectorised NumPy: a baseline for the benchmarks.

Usage: python3 scripts/wander_numpy.py
"""

import numpy as np
from numpy.typing import NDArray

SIDE = 41
# Small enough for the cache, which is when NumPy is fastest.
BATCH = 1 << 14


def wander(packs: int, seed: int = 1) -> NDArray[np.int64]:
    """How many attempts of four-attempt packs land on each cell."""
    rng = np.random.default_rng(seed)
    counts = np.zeros(SIDE * SIDE, dtype=np.int64)
    for done in range(0, packs, BATCH):
        dice = rng.integers(0, 6, size=(4, 4, min(BATCH, packs - done)), dtype=np.int16)
        steps = dice[0] - dice[1] + SIDE * (dice[2] - dice[3])
        cells = steps.cumsum(axis=0) + SIDE * SIDE // 2
        counts += np.bincount(cells.ravel(), minlength=SIDE * SIDE)
    return counts.reshape(SIDE, SIDE)


if __name__ == "__main__":
    grid = wander(10_000_000)
    print(f"{grid[20, 20] / grid.sum():.4%} of attempts land on their origin")
