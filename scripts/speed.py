"""Print the speed table of docs/benchmarks.md: every target as a ratio in one run.

Usage: python3 scripts/speed.py [REAL_FILES_DIR] [-- CRITERION_ARGUMENTS]

It needs numpy. With the folder of real files it also times the readers, and needs litemapy.
"""

import os
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from pathlib import Path

from wander_numpy import wander

# The same work as in benches/speed/main.rs.
PACKS = 4_000_000
FARM = "farms/general-flush-tower.litematic"


def seconds(work: Callable[[], object]) -> str:
    return str(statistics.median(timeit.repeat(work, number=1, repeat=5)))


def main() -> None:
    arguments = sys.argv[1:]
    environment = {**os.environ, "SPAWNLAB_NUMPY_SECONDS": seconds(lambda: wander(PACKS))}
    if arguments and arguments[0] != "--":
        from litemapy import Schematic

        files = Path(arguments.pop(0)).resolve()
        environment["SPAWNLAB_FILES"] = str(files)
        environment["SPAWNLAB_LITEMAPY_SECONDS"] = seconds(lambda: Schematic.load(str(files / FARM)))
    project = Path(__file__).resolve().parent.parent
    subprocess.run(["cargo", "bench", "--bench", "speed", *arguments], cwd=project, env=environment, check=True)


if __name__ == "__main__":
    main()
