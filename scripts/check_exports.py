"""Open what spawnlab writes with other people's readers: litemapy, nbtlib, pandas and NumPy.

Usage: python3 scripts/check_exports.py SPAWNLAB [LITEMATIC...]

Each litematic that is named is exported in every format, and must come out whole.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import nbtlib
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


def held(tags: Any) -> str:
    """What a block entity or an entity holds, wherever it stands."""
    place = {"x", "y", "z", "Pos", "id", "Id", "TileX", "TileY", "TileZ", "block_pos"}
    return json.dumps({key: tag.unpack(json=True) for key, tag in tags.items() if key not in place}, sort_keys=True)


def contents_of(litematic: Path) -> dict[str, Counter[Any]]:
    farm = Schematic.load(str(litematic))
    found: dict[str, Counter[Any]] = {part: Counter() for part in ["blocks", "data", "entities", "ticks"]}
    found["names"] = Counter([farm.author, *farm.regions])
    for name, region in farm.regions.items():
        # A region may run either way from its origin.
        origin = np.array([region.x, region.y, region.z])
        states = (region[cell] for cell in region.block_positions())
        found["blocks"].update(
            (name, *(origin + cell), state.to_block_state_identifier())
            for cell, state in zip(region.block_positions(), states, strict=True)
            if not state.id.endswith("air")
        )
        found["data"].update((name, own.position, held(own.data)) for own in region.tile_entities)
        found["entities"].update(
            (own.id, *np.round(origin + own.position, 6), held(own.data)) for own in region.entities
        )
        ticks = [*region.block_ticks, *region.fluid_ticks]
        # Litematica also saves ticks that lie beside their region, so they go by their place alone.
        corner = np.array([region.min_schem_x(), region.min_schem_y(), region.min_schem_z()])
        found["ticks"].update((*(corner + [tick[axis] for axis in "xyz"]), int(tick["Time"])) for tick in ticks)
    return found


def check_whole(folder: Path, farm: Path) -> None:
    def export(source: Path, name: str) -> Path:
        subprocess.run([sys.argv[1], "export", source, folder / name], capture_output=True, check=True)
        return folder / name

    given = contents_of(farm)
    schem = export(farm, "a.schem")
    for written in [export(farm, "a.litematic"), export(schem, "b.litematic")]:
        for part, found in contents_of(written).items():
            assert found == given[part], f"{farm.name}: its {part} differ in {written.name}"
    sponge = nbtlib.load(schem)
    assert Counter(map(held, sponge["BlockEntities"])) == Counter(own[-1] for own in given["data"].elements())
    assert Counter(map(held, sponge["Entities"])) == Counter(own[-1] for own in given["entities"].elements())

    commands = export(farm, "a.mcfunction").read_text(encoding="utf-8").splitlines()
    for data in filter(None, (re.search("{.*", command) for command in commands)):
        nbtlib.parse_nbt(data[0])
    assert sum(command.startswith("summon ") for command in commands) == given["entities"].total()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check_roof(Path(scratch))
        check_data(Path(scratch))
    for name in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            check_whole(Path(scratch), Path(name))
    print(f"other readers open the exports, and {len(sys.argv) - 2} farms come out whole")
