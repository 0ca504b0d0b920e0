"""What the questions give back."""

from __future__ import annotations

import html
import json
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _native, shapes
from .records import Record

if TYPE_CHECKING:
    import pandas

Grid = NDArray[np.float64]


class Answer(Record):
    """The command's JSON. Printed, it is the command's text; in a notebook it has its pictures too."""

    def __init__(self, reply: _native.Reply, call: str) -> None:
        self._reply = reply
        self._call = call
        self._whole = json.loads(reply.json())
        super().__init__(self._whole["answer"])

    def __repr__(self) -> str:
        return "".join(f"warning: {line}\n" for line in self._whole["page"]["warnings"]) + self._reply.text()

    def _repr_html_(self) -> str:
        # In a frame of its own, so that its styles stay out of the notebook.
        page = html.escape(self.report())
        return f'<iframe sandbox srcdoc="{page}" style="width: 100%; height: 36rem; border: 0"></iframe>'

    def report(self) -> str:
        """One HTML file with the answer and its pictures."""
        return self._reply.report(self._call)

    def pictures(self) -> dict[str, bytes]:
        """Each as a PNG file, by its name."""
        names = (picture["name"] for picture in self._whole["page"]["pictures"])
        return dict(zip(names, self._reply.pictures()))

    def files(self) -> dict[str, bytes]:
        """The other files that the command saves, such as `roof.litematic`."""
        return dict(self._reply.files())


@dataclass(frozen=True)
class Map:
    """Values by cell. Row i of `cells` has the X, Y and Z of `mean[i]` and `stderr[i]`."""

    cells: NDArray[np.int64]
    mean: Grid
    stderr: Grid

    @classmethod
    def of(cls, rows: list[Any]) -> Map:
        cells = np.array([cell for cell, _ in rows], dtype=np.int64).reshape(-1, 3)
        return cls(cells, *(np.array([value[part] for _, value in rows], dtype=float) for part in ("mean", "stderr")))

    @property
    def corner(self) -> NDArray[np.int64]:
        """The X, Y and Z at which `grid` starts."""
        return np.asarray(self.cells.min(axis=0)) if len(self.cells) else np.zeros(3, dtype=np.int64)

    def grid(self) -> Grid:
        """The means in a box around all cells, indexed by X, Y and Z. Summed over axis 1, it is the view from above."""
        places = self.cells - self.corner
        grid = np.zeros(places.max(axis=0, initial=-1) + 1)
        grid[tuple(places.T)] = self.mean
        return grid


@dataclass(frozen=True)
class Maps:
    spawns: Map
    """Spawns per hour."""
    stays: Map
    """The mobs that are there, on average. Empty unless lives are simulated, as is the next."""
    deaths: Map
    """Kills per hour."""


class Simulation(Answer, shapes.Simulation):
    @cached_property
    def maps(self) -> Maps:
        return Maps(**{name: Map.of(rows) for name, rows in self._whole["extras"]["maps"].items()})

    @property
    def scene(self) -> str:
        """The text of a scene file with all that was assumed."""
        return str(self._whole["extras"]["scene"])


class Advice(Answer, shapes.Advice):
    pass


class Designs(Answer, shapes.Designs):
    pass


class Ranking(Answer, shapes.Ranking):
    pass


class Why(Answer, shapes.Why):
    pass


class RoofCurve(Answer, shapes.RoofCurve):
    pass


class BestRoof(Answer, shapes.BestRoof):
    pass


class Afk(Answer, shapes.Afk):
    pass


class Comparison(Answer, shapes.Comparison):
    pass


class Inspection(Answer, shapes.Inspection):
    pass


class Export(Answer, shapes.Export):
    pass


class Phases(Answer, shapes.Phases):
    pass


class Switch(Answer, shapes.Switch):
    pass


class Trace(Answer, shapes.Trace):
    pass


class Sweep(Answer, shapes.Sweep):
    def to_pandas(self) -> pandas.DataFrame:
        """A row for each point. Each rate's error is in a column that ends in `_stderr`.

        `measure` is what the points are ranked by, such as gunpowder per hour, and `from_best` how far behind it is.
        """
        import pandas

        def row(point: dict[str, Any]) -> dict[str, Any]:
            rates = {"spawns_per_hour": point["spawns_per_hour"], **point["mobs"]}
            if point["measure"]:
                rates["measure"] = point["measure"]["per_hour"]
                rates["from_best"] = point["from_best"]
            cells = {**point["values"], "error": point["error"]}
            for name, rate in rates.items():
                cells[name], cells[f"{name}_stderr"] = (rate["mean"], rate["stderr"]) if rate else (np.nan, np.nan)
            return cells

        return pandas.DataFrame([row(point) for point in self._fields["points"]])


@dataclass(frozen=True)
class Chances:
    """One of the figures: as sampled with its errors, and in closed form."""

    sampled: Grid
    stderr: Grid
    exact: Grid

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Chances:
        return cls(*(np.array(fields[part], dtype=float) for part in ("sampled", "stderr", "exact")))


class Figures(Answer):
    step: Chances
    density: Chances
    real_density: Chances
    sky_pass: Chances
    light_pass: Chances
    combined: Chances

    def __getitem__(self, name: str) -> Any:
        value = self._fields[name]
        if name == "within":
            return Record({shape: Chances.of(own) for shape, own in value.items()})
        return Chances.of(value) if isinstance(value, dict) and "exact" in value else super().__getitem__(name)
