"""Tests the installed wheel."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import spawnlab

PROJECT = Path(__file__).resolve().parents[2]
ROOM = PROJECT / "examples/room.toml"
TOWER = PROJECT / "examples/tower.toml"
FARM = PROJECT / "examples/farm.litematic"
PULSE = PROJECT / "examples/circuits/pulse.toml"
COMMAND = Path(sys.executable).with_name("spawnlab")


def command(*words):
    return json.loads(subprocess.run([COMMAND, *map(str, words), "--json"], check=True, capture_output=True).stdout)


@pytest.mark.parametrize(
    ("answer", "words", "name"),
    [
        (lambda: spawnlab.simulate(ROOM, lifetime=200, precision=0.01), f"simulate {ROOM} --lifetime 200 --precision 1%", "mobs"),
        (lambda: spawnlab.simulate(FARM, hours=1, looting=3, at=np.array([0, 9, 0]), seed=7), f"simulate {FARM} --hours 1 --looting 3 --at 0 9 0 --seed 7", "drops"),
        (lambda: spawnlab.simulate(ROOM, version="1.20", player=(8, 40, 8), lifetime={"default": 9, "spider": [5, 50]}), f"simulate {ROOM} --game 1.20 --player 8 40 8 --lifetime {{default=9,spider=[5,50]}}", "mobs"),
        (lambda: spawnlab.simulate(ROOM, observed=900, over=0.5), f"simulate {ROOM} --observed 900 --over 30m", "observed"),
        (lambda: spawnlab.advise(ROOM, precision=0.03), f"advise {ROOM} --precision 3%", "now"),
        (lambda: spawnlab.design("redstone", 2000, version="1.21", budget=5000), "design --want redstone=2000 --game 1.21 --budget 5000", "curve"),
        (lambda: spawnlab.rank(ROOM, TOWER, precision=0.03), f"rank {ROOM} {TOWER} --precision 3%", "farms"),
        (lambda: spawnlab.why(ROOM, 0, 1, 8), f"why {ROOM} 0 1 8", "checks"),
        (lambda: spawnlab.roof(ROOM, most_width=2), f"roof {ROOM} --max 2", "widths"),
        (lambda: spawnlab.roof(ROOM, budget=50, precision=0.03), f"roof {ROOM} --budget 50 --precision 3%", "placed"),
        (lambda: spawnlab.afk(ROOM, precision=0.03), f"afk {ROOM} --precision 3%", "spawns_per_hour"),
        (lambda: spawnlab.compare(TOWER, TOWER, set_b={"floors": 2}), f"compare {TOWER} {TOWER} --set-b floors=2", "difference"),
        (lambda: spawnlab.trace(PULSE, ticks=20, box=(0, 0, 0, 3, 3, 3)), f"trace {PULSE} --ticks 20 --box 0 0 0 3 3 3", "changes"),
        (lambda: spawnlab.inspect(FARM), f"inspect {FARM}", "palette"),
        (lambda: spawnlab.phases("piston"), "phases piston", "events"),
        (lambda: spawnlab.switch(hoppers=3), "switch --hoppers 3", "timeline"),
    ],
)  # fmt: skip
def test_each_question_gives_the_commands_numbers(answer, words, name):
    given = answer()
    assert given.to_dict()[name] == command(*words.split())[name]
    declared = {name for kind in type(given).__mro__ for name in vars(kind).get("__annotations__", {})}
    assert given.keys() - declared <= {"items"}


def test_an_answer_has_attributes_maps_and_a_page():
    answer = spawnlab.simulate(PROJECT / "examples/flush.toml", hours=1)
    assert answer.drops.gunpowder.mean == answer["drops"]["gunpowder"]["mean"] > 0
    assert answer.lifetime.q50 > 0 and "spawns_per_hour" in dir(answer) and not hasattr(answer, "nothing")
    assert answer.maps.deaths.grid().sum() == pytest.approx(answer.kills_per_hour.mean, rel=0.1)
    assert answer.maps.stays.mean.sum() == pytest.approx(answer.population.mean, rel=0.1)
    assert answer.maps.spawns.cells.shape == (len(answer.maps.spawns.stderr), 3)
    assert "per hour" in repr(answer) and "data:image/png" in answer._repr_html_()
    assert f"gunpowder {answer.drops.gunpowder}" in " ".join(repr(answer).split())
    with pytest.raises(AttributeError, match="no `pearls` here, only: .*gunpowder"):
        _ = answer.drops.pearls
    assert answer.pictures()["deaths"].startswith(b"\x89PNG")
    assert spawnlab.simulate(ROOM).maps.deaths.grid().size == 0
    assert "每小时" in repr(spawnlab.simulate(ROOM, lang="zh"))


def test_a_sweep_goes_into_pandas():
    frame = spawnlab.sweep(TOWER, {"floors": np.arange(1, 3), "version": ["1.20", "1.21"], "y": "0,999"}).to_pandas()
    assert len(frame) == 8 and set(frame["version"]) == {"1.20", "1.21"}
    assert list(frame["spawns_per_hour"].isna()) == list(frame["error"].notna()) == list(frame["y"] == 999)
    alone = spawnlab.simulate(TOWER, floors=1, version="1.20", y=0)
    assert frame["creeper_stderr"][0] == alone.mobs.creeper.stderr


def test_the_figures_are_arrays_and_the_example_draws_them(tmp_path):
    figures = spawnlab.figures(packs=100_000)
    assert figures.density.exact.shape == figures.density.stderr.shape == (41, 41)
    assert np.all(abs(figures.step.sampled - figures.step.exact) < 4 * figures.step.stderr)
    assert figures.within.square.exact[-1] == pytest.approx(1)
    subprocess.run([sys.executable, PROJECT / "python/examples/article.py", tmp_path / "a.png"], check=True)
    assert (tmp_path / "a.png").stat().st_size > 20_000


def test_what_is_handed_out_is_saved_and_keeps_its_promise(tmp_path):
    design = spawnlab.design("redstone", 2000, version="1.21", out=tmp_path / "a").designs[0]
    step = spawnlab.advise(ROOM, precision=0.02, out=tmp_path / "b").plan[-1]
    chest = spawnlab.simulate(design.file, seed=5, **design.settings).collected.redstone
    spawns = spawnlab.simulate(step.schematic, seed=5, precision=0.02, **step.settings).measure.per_hour
    for again, promise in [(chest, design.per_hour), (spawns, step.per_hour)]:
        assert abs(again.mean - promise.mean) < 4 * np.hypot(again.stderr, promise.stderr)


def test_a_template_is_exported_and_no_input_is_written_over(tmp_path):
    (tmp_path / "a.toml").write_text(spawnlab.template("creeper", version="1.21"))
    written = spawnlab.export(tmp_path / "a.toml", tmp_path / "a.schem", floors=2)
    assert spawnlab.inspect(tmp_path / "a.schem").blocks == written.blocks
    with pytest.raises(spawnlab.InvalidError, match="never written to"):
        spawnlab.export(tmp_path / "a.schem", tmp_path / "a.schem")
    (tmp_path / "b.toml").write_text("players = [[0, 0, 0]]\nversion = '1.21'\nbuild = 'paste a.schem 0 0 0'")
    with pytest.raises(spawnlab.InvalidError, match="never written to"):
        spawnlab.export(tmp_path / "b.toml", tmp_path / "a.schem")


def test_errors_have_types_and_places(tmp_path):
    (tmp_path / "a.toml").write_text("players = [[0, 0, 0]]\nbuild = 'setblock 0 0 0 stome'")
    with pytest.raises(spawnlab.UnknownNameError, match="`stone`") as caught:
        spawnlab.simulate(tmp_path / "a.toml")
    assert caught.value.line == 2 and caught.value.source.endswith("a.toml")
    with pytest.raises(OSError):
        spawnlab.simulate("nowhere.toml")
    with pytest.raises(spawnlab.UnknownNameError, match="`lifetime`"):
        spawnlab.simulate(ROOM, liftime=3)
    for keys in ({"precision": 0.1, "hours": 1}, {"lifetime": object()}):
        with pytest.raises(spawnlab.InvalidError):
            spawnlab.simulate(ROOM, **keys)
    with pytest.raises(ValueError):
        spawnlab.simulate(ROOM, precision="fine")
    assert subprocess.run([COMMAND, "simulate", "nowhere.toml"], check=False).returncode == 2


def test_other_threads_run_and_ctrl_c_stops_it():
    # A job that a shell starts in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can only send the signal if the run has let go of the interpreter.
    threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        spawnlab.simulate(TOWER, hours=1_000_000)
