"""Open what spawnlab writes with other people's readers: litemapy, pandas and NumPy.

Usage: python3 scripts/check_exports.py SPAWNLAB
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from litemapy import BlockState, Region, Schematic

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def spawnlab(folder: Path, *arguments: str) -> Any:
    command = [sys.argv[1], *arguments, "--json", "--quiet", "--out", str(folder)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def check_roof(folder: Path) -> None:
    """Placed at the farm's own origin, the roof's schematic has the blocks that `roof` chose."""
    floor = Region(10, 2, -3, -8, 1, 6)
    for position in floor.block_positions():
        floor[position] = BlockState("minecraft:stone")
    floor.as_schematic(name="farm", mc_version=3953).save(str(folder / "farm.litematic"))
    # The farm's lowest corner is 3 2 -3 from its origin, so that origin lands at 97 68 -47.
    roof = spawnlab(folder, "roof", str(folder / "farm.litematic"), "--at", "100", "70", "-50", "--budget", "120")
    (region,) = Schematic.load(str(folder / "roof.litematic")).regions.values()
    blocks = {
        (97 + region.x + x, 68 + region.y + y, -47 + region.z + z): region[x, y, z].id
        for x, y, z in region.block_positions()
        if region[x, y, z].id != "minecraft:air"
    }
    assert len(blocks) == 120
    assert blocks == {tuple(cell): "minecraft:stone_slab" for cell in roof["placed"]}


def check_data(folder: Path) -> None:
    sweep = spawnlab(folder, "sweep", str(EXAMPLES / "tower.toml"), "--vary", "y=-1..2", "--vary", "time=0,noon")
    table = pd.read_csv(folder / "results.csv")
    assert list(table.columns[:6]) == ["y", "time", "spawns_per_hour", "stderr", "ticks", "seed"]
    rates = [point["spawns_per_hour"]["mean"] for point in sweep["points"] if point["error"] is None]
    assert len(rates) == 6 and np.allclose(table["spawns_per_hour"].dropna(), rates, rtol=1e-12)
    figures = spawnlab(folder, "figures", "--packs", "1000")
    assert np.load(folder / "density.npy").tolist() == figures["density"]["sampled"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check_roof(Path(scratch))
        check_data(Path(scratch))
    print("litemapy, pandas and NumPy read the exports")
