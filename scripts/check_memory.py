"""Check that peak memory stays within its bounds, and that bad input is refused under a cap. Linux only.

Usage: python3 scripts/check_memory.py SPAWNLAB [REAL_FILES_DIR]
"""

import gzip
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOWER = str(ROOT / "examples/tower.toml")
PLAYER = "players = [[0, 0, 0]]\n"


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def peak(folder: Path, name: str, most: float, *arguments: str, status: int = 0) -> float:
    """The peak in MB of a run under a cap of 1 GB. GNU time measures it, since a fork of Python starts large."""
    command = ["time", "-f", "%M", sys.argv[1], *arguments, "--threads", "2", "--out", str(folder / name)]
    run = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
    megabytes = int(run.stderr.split()[-1]) / 1024
    print(f"| {name} | {megabytes:.0f} MB |")
    if run.returncode != status or megabytes > most:
        sys.exit(f"expected status {status} within {most:.0f} MB, but got {run.returncode}: {run.stderr}")
    return megabytes


def template(text: str) -> bytes:
    return f'{PLAYER}build = "{text}"'.encode()


def main(folder: Path) -> None:
    short = peak(folder, "a tower, 10 hours", 100, "simulate", TOWER, "--hours", "10")
    peak(folder, "a tower, 1,000 hours", short + 8, "simulate", TOWER, "--hours", "1000")
    peak(folder, "figures, a billion packs", 100, "figures", "--packs", "1e9")
    sweep = ("sweep", TOWER, "--precision", "5%", "--set", "floors=1", "--vary", "y=0..99", "--vary")
    few = peak(folder, "a sweep of 100 points", 100, *sweep, "world_seed=0")
    peak(folder, "a sweep of 10,000 points", few + 4, *sweep, "world_seed=0..99")
    flush = str(Path(TOWER).with_name("flush.toml"))
    lives = peak(folder, "a flush farm with lives, 2 hours", 100, "simulate", flush, "--hours", "2")
    peak(folder, "a flush farm with lives, 20 hours", lives + 16, "simulate", flush, "--hours", "20")
    if len(sys.argv) > 2:
        for farm in ("farms/general-flush-tower", "more-farms/guardian-bubble-columns"):
            schematic = f"{sys.argv[2]}/{farm}.litematic"
            peak(folder, f"`{Path(farm).name}`", 200, "simulate", schematic, "--hours", "0.5")
        world = (f"{sys.argv[2]}/worlds/1.18-terrain", "--game", "1.18.2", "--player", "648", "63", "376")
        peak(folder, "17×17 chunks of terrain", 500, "simulate", *world, "--precision", "1%")
    bad = {
        "bomb.litematic": gzip.compress(bytes(1 << 24)) * 600,
        "tags.nbt": gzip.compress(b"\x0a\0\0\x09\0\x06blocks\x0a\x07\0\0\0" + bytes(0x7000001)),
        "solid.toml": template("fill 0 0 0 1899 255 1899 stone"),
        "endless.toml": template("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"),
    }
    for name, contents in bad.items():
        (folder / f"bad-{name}").write_bytes(contents)
        peak(folder, f"refusing {name}", 700, "simulate", str(folder / f"bad-{name}"), status=2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
