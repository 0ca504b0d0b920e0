"""What a question can raise."""

from __future__ import annotations

import json


class Error(Exception):
    """Any error of spawnlab's. Its text names the place, and says how to mend it."""

    source: str | None = None
    """The file at fault."""
    line: int | None = None
    """Counted from 1."""


class InvalidError(Error, ValueError):
    """A value or a line is not of the form that it must have."""


class UnknownNameError(InvalidError):
    """A key, block, mob or the like is not known."""


class NotInVersionError(InvalidError):
    """A block, biome or height does not exist in the scene's version of the game."""


class UnsupportedError(Error):
    """The input is from an edition, version or format that is not simulated."""


class PastLimitError(Error):
    """The input is larger than a stated limit."""


class UnreadableError(Error, OSError):
    """A file is missing, or cannot be opened."""


class DamagedError(Error):
    """A file is cut off or corrupt."""


KINDS: dict[str, type[Error]] = {
    "Invalid": InvalidError,
    "UnknownName": UnknownNameError,
    "NotInVersion": NotInVersionError,
    "Unsupported": UnsupportedError,
    "PastLimit": PastLimitError,
    "Unreadable": UnreadableError,
    "Damaged": DamagedError,
}


def from_json(text: str) -> Error:
    failure = json.loads(text)
    error = KINDS.get(failure["kind"], Error)(failure["message"])
    error.source = failure["source"]
    error.line = failure["line"]
    return error
