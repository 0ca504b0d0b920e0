"""Items per hour for Minecraft mob farms, by the game's own spawn rules.

    >>> answer = spawnlab.simulate("farm.litematic", lifetime=200, precision=0.01)
    >>> answer.spawns_per_hour.mean

Each question takes a schematic, a scene file or a world's folder. Its keywords are the scene's keys and
parameters, and these:

- `precision` (0.01 for 1%), `hours` or `ticks`: how long to sample;
- `seed`, `engine` and `lang`, as the command has them;
- `farm_for`, since `for` is Python's own word, and `player` for one of `players`;
- `params`, a dict, for a parameter whose name is taken.

An answer has the names of the command's JSON as attributes, and shows itself in a notebook.
"""

from ._native import VERSION as __version__
from .answers import Advice, Answer, Chances, Designs, Figures, Map, Maps, Ranking, Simulation, Sweep
from .errors import (
    DamagedError,
    Error,
    InvalidError,
    NotInVersionError,
    PastLimitError,
    UnknownNameError,
    UnreadableError,
    UnsupportedError,
)
from .questions import (
    advise,
    afk,
    compare,
    design,
    export,
    figures,
    inspect,
    phases,
    rank,
    roof,
    simulate,
    sweep,
    switch,
    template,
    trace,
    why,
)
from .records import Estimate, Record

__all__ = [
    "Advice", "Answer", "Chances", "DamagedError", "Designs", "Error", "Estimate", "Figures", "InvalidError", "Map",
    "Maps", "NotInVersionError", "PastLimitError", "Ranking", "Record", "Simulation", "Sweep", "UnknownNameError",
    "UnreadableError", "UnsupportedError", "__version__", "advise", "afk", "compare", "design", "export", "figures",
    "inspect", "phases", "rank", "roof", "simulate", "sweep", "switch", "template", "trace", "why",
]  # fmt: skip
