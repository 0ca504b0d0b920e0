"""JSON whose names are attributes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any


class Record(Mapping[str, Any]):
    """An object of the JSON. `record.name` and `record["name"]` are the same.

    `items`, `keys` and `values` are a mapping's own methods, so those names need the brackets.
    """

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def __getitem__(self, name: str) -> Any:
        return wrapped(self._fields[name])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(f"there is no `{name}` here, only: {', '.join(vars(self).get('_fields', []))}")
        return self[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def __repr__(self) -> str:
        return repr(dict(self))

    def to_dict(self) -> dict[str, Any]:
        """The JSON itself, as plain dicts and lists."""
        return self._fields


class Estimate(Record):
    """A sampled number with its standard error."""

    mean: float
    stderr: float

    def __float__(self) -> float:
        return float(self.mean)

    def __repr__(self) -> str:
        """To the second digit of the error, as the command shows it."""
        if self.stderr < max(1e-9, 1e-7 * abs(self.mean)):
            return f"{self.mean:,.3f}".rstrip("0").rstrip(".")
        decimals = max(0, 1 - math.floor(math.log10(self.stderr)))
        return f"{self.mean:,.{decimals}f} ± {self.stderr:,.{decimals}f}"


def wrapped(value: Any) -> Any:
    if isinstance(value, dict):
        return Estimate(value) if "stderr" in value and "mean" in value else Record(value)
    return [wrapped(item) for item in value] if isinstance(value, list) else value
