"""A function for each of the command's questions."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .answers import (
    Advice,
    Afk,
    BestRoof,
    Comparison,
    Designs,
    Export,
    Figures,
    Inspection,
    Phases,
    Ranking,
    RoofCurve,
    Simulation,
    Sweep,
    Switch,
    Trace,
    Why,
)
from .asking import SAMPLING, File, ask, call_of, input_of, named, overrides, save, send, written
from .errors import InvalidError


def simulate(
    path: File, *, observed: int | tuple[str, int] | None = None, over: float | None = None, **keys: Any
) -> Simulation:
    """Items and mobs per hour, where they spawn, and why not more.

    `observed` is a count from the game, or a mob or item with its count, and `over` the hours that it took.
    """
    if (observed is None) != (over is None):
        raise InvalidError("`observed=` and `over=` go together")
    name, count = observed if isinstance(observed, tuple) else (None, observed)
    counted = None if count is None else {"name": name, "count": count, "hours": over}
    reply = ask("simulate", path, keys, observed=counted)
    return Simulation(reply, call_of("simulate", path, observed=observed, over=over, **keys))


def advise(path: File, *, out: File | None = None, **keys: Any) -> Advice:
    """What to change next, best first, and the changes that are best together. `out` is a folder for their files."""
    reply = ask("advise", path, keys, folder=out)
    if out is not None:
        save(reply, reply.save_files, out)
    return Advice(reply, call_of("advise", path, **keys))


def design(
    item: str,
    per_hour: float,
    *,
    out: File | None = None,
    highest_y: int | None = None,
    lowest_y: int | None = None,
    no_digging: bool = False,
    budget: int | None = None,
    **keys: Any,
) -> Designs:
    """Complete farms that put so many of an item into their chests, the least work first.

    `out` is a folder for their schematics. `budget` is the most blocks to place, and `looting=0` forbids Looting.
    """
    limits = {"highest_y": highest_y, "lowest_y": lowest_y, "budget": budget}
    order = {"item": item, "per_hour": per_hour, "no_digging": no_digging, **limits}
    reply = ask("design", None, keys, set=overrides(keys), folder=out, **order)
    if out is not None:
        save(reply, reply.save_files, out)
    return Designs(reply, call_of("design", item, per_hour, **limits, no_digging=no_digging or None, **keys))


def rank(*paths: File, **keys: Any) -> Ranking:
    """Which of some files, or of a folder's, to build."""
    if not paths:
        raise InvalidError("give the files to rank, or their folder")
    reply = ask("rank", None, keys, inputs=[input_of(path, keys) for path in paths])
    return Ranking(reply, call_of("rank", *paths, **keys))


def why(path: File, x: int, y: int, z: int, /, **keys: Any) -> Why:
    """Each check at one cell, for each mob."""
    return Why(ask("why", path, keys, at=[x, y, z]), call_of("why", path, x, y, z, **keys))


def roof(
    path: File,
    *,
    budget: int | None = None,
    most_width: int | None = None,
    y: int | None = None,
    block: str | None = None,
    around: Sequence[int] | None = None,
    **keys: Any,
) -> RoofCurve | BestRoof:
    """The rate at each width of roof; or with a `budget`, the best roof of so many blocks."""
    own = {"budget": budget, "most_width": most_width, "y": y, "block": block, "around": around}
    kind = RoofCurve if budget is None else BestRoof
    return kind(ask("roof", path, keys, **own), call_of("roof", path, **own, **keys))


def afk(path: File, **keys: Any) -> Afk:
    """Where the player should stand."""
    return Afk(ask("afk", path, keys), call_of("afk", path, **keys))


def compare(
    a: File, b: File, *, set_a: Mapping[str, Any] | None = None, set_b: Mapping[str, Any] | None = None, **keys: Any
) -> Comparison:
    """Whether B beats A. `set_a` and `set_b` have keys for one side only."""
    reply = ask("compare", a, {**keys, **(set_a or {})}, other=input_of(b, {**keys, **(set_b or {})}))
    return Comparison(reply, call_of("compare", a, b, set_a=set_a, set_b=set_b, **keys))


def sweep(path: File, vary: Mapping[str, Iterable[Any]], **keys: Any) -> Sweep:
    """The rate for every combination of some values, as in `vary={"y": range(0, 200, 25)}`."""

    def values(own: Iterable[Any]) -> str:
        return own if isinstance(own, str) else ",".join(written(value) for value in own)

    varied = {name: values(own) for name, own in vary.items()}
    reply = ask("sweep", path, keys, vary=[f"{name}={own}" for name, own in varied.items()])
    return Sweep(reply, call_of("sweep", path, varied, **keys))


def inspect(path: File, *, dimension: str | None = None, lang: str = "en") -> Inspection:
    """What a schematic or a world holds."""
    request = {"question": "inspect", **named(path), "dimension": dimension, "lang": lang}
    return Inspection(send(request), call_of("inspect", path, dimension=dimension))


def export(path: File, file: File, **keys: Any) -> Export:
    """Writes the build as a `.litematic`, `.schem` or `.mcfunction`. A long function takes several files."""
    reply = ask("export", path, keys, file=file)
    save(reply, reply.save_export, file)
    return Export(reply, call_of("export", path, file, **keys))


def trace(
    path: File, *, ticks: int | None = None, box: Sequence[int] | None = None, entities: bool = False, **keys: Any
) -> Trace:
    """Each change that the build's redstone makes in ticks 0 to `ticks` - 1, in the game's order.

    `box` has two corners, between which changes are listed. `entities` adds where each entity is after each tick.
    """
    own = {name: value for name, value in {"ticks": ticks, "box": box}.items() if value is not None}
    reply = ask("trace", path, keys, entities=entities, **own)
    return Trace(reply, call_of("trace", path, **own, entities=entities or None, **keys))


def figures(
    *,
    packs: int | None = None,
    version: str | None = None,
    dimension: str | None = None,
    seed: int = 1,
    lang: str = "en",
) -> Figures:
    """The probabilities of the spawn algorithm, as NumPy arrays."""
    own = {"packs": packs, "version": version, "dimension": dimension}
    return Figures(ask("figures", None, {"seed": seed, "lang": lang}, **own), call_of("figures", **own, seed=seed))


def phases(event: str | None = None, *, lang: str = "en") -> Phases:
    """The order of a game tick, or the phase of one block's or entity's events."""
    return Phases(ask("phases", None, {"lang": lang}, event=event), call_of("phases", event))


def switch(
    layout: File | None = None,
    *,
    hoppers: int | None = None,
    stored: int | None = None,
    scene: File | None = None,
    **keys: Any,
) -> Switch:
    """Whether a mob switch leaks: a layout, or a chain of so many hoppers. With a `scene`, by how much."""
    if (layout is None) == (hoppers is None):
        raise InvalidError("give either a layout's file or `hoppers=`")
    stray = sorted(keys.keys() - {*SAMPLING, "lang"})
    if scene is None and stray:
        raise InvalidError(f"`{stray[0]}=` needs a `scene=`")
    reply = ask("switch", scene, keys, layout=layout, hoppers=hoppers, stored=stored)
    return Switch(reply, call_of("switch", layout, hoppers=hoppers, stored=stored, scene=scene, **keys))


def template(name: str, *, version: str | None = None) -> str:
    """The text of a scene to start from, such as `real-creeper`, `creeper` or `tower`."""
    return str(json.loads(send({"question": "template", "name": name, "version": version}).json())["answer"])
