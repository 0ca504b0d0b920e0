"""From Python's arguments to the library's request."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Union

from . import _native, errors

File = Union[str, "os.PathLike[str]"]

EFFORTS = ("precision", "hours", "ticks")
SAMPLING = (*EFFORTS, "seed", "engine")


def plain(value: Any) -> Any:
    """NumPy's numbers and arrays, and paths, as Python's own values."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.tolist() if hasattr(value, "tolist") else value


def for_json(value: Any) -> Any:
    if plain(value) is value:
        raise errors.InvalidError(f"{value!r} is no number, text or list")
    return plain(value)


def as_toml(value: Any) -> str:
    value = plain(value)
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{as_toml(str(name))} = {as_toml(own)}" for name, own in value.items()) + " }"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "[" + ", ".join(as_toml(item) for item in value) + "]"
    return json.dumps(value, ensure_ascii=False, default=for_json)


def written(value: Any) -> str:
    """A value as the command line takes it, where a word needs no quotes."""
    value = plain(value)
    return value if isinstance(value, str) else as_toml(value)


def named(path: File) -> dict[str, str]:
    """A path, with what a heading calls it."""
    return {"path": os.fspath(path), "name": _native.stem(os.fspath(path))}


def overrides(keys: Mapping[str, Any]) -> list[tuple[str, str]]:
    own = {name: value for name, value in keys.items() if name not in (*SAMPLING, "lang", "params")}
    if own.get("player") is not None:
        own["players"] = [own.pop("player")]
    own.update(keys.get("params", {}))
    return [(name, written(value)) for name, value in own.items() if value is not None]


def input_of(path: File, keys: Mapping[str, Any]) -> dict[str, Any]:
    return {**named(path), "set": overrides(keys)}


def send(request: dict[str, Any]) -> _native.Reply:
    try:
        return _native.ask(json.dumps(request, default=for_json))
    except _native.Failed as failure:
        raise errors.from_json(failure.args[0]) from None


def save(reply: _native.Reply, write: Callable[[str, list[str]], list[str]], path: File) -> None:
    """Writes a reply's files with one of its methods, so that no input or other file is lost."""
    inputs = json.loads(reply.json())["extras"]["inputs"]
    try:
        for warning in write(os.fspath(path), inputs):
            warnings.warn(warning, stacklevel=3)
    except _native.Failed as failure:
        raise errors.from_json(failure.args[0]) from None


def call_of(question: str, *given: Any, **keys: Any) -> str:
    """The call as it could be typed again, for a report."""
    words = [repr(plain(own)) for own in given if own is not None]
    words += [f"{name}={plain(own)!r}" for name, own in keys.items() if own is not None]
    return f"spawnlab.{question}({', '.join(words)})"


def ask(question: str, path: File | None, keys: Mapping[str, Any], **more: Any) -> _native.Reply:
    if sum(keys.get(name) is not None for name in EFFORTS) > 1:
        raise errors.InvalidError("give only one of `precision=`, `hours=` and `ticks=`")
    sampling = {name: keys[name] for name in SAMPLING if name in keys}
    request = {"question": question, "sampling": sampling, "lang": keys.get("lang", "en"), **more}
    if path is not None:
        request["input"] = input_of(path, keys)
    return send(request)
