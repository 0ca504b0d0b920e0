"""Holds src/ to its layout: folders use only those before them, and no files import each other in a circle.

It also checks the seams: only cli/ prints or knows a flag, and only it and files/disk.rs touch the file system.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SRC = Path(__file__).resolve().parent.parent / "src"
ORDER = [
    "words",
    "error",
    "files",
    "montecarlo",
    "game",
    "world",
    "notes",
    "formats",
    "scene",
    "sim",
    "engine",
    "setting",
    "study",
    "render",
    "api",
    "cli",
]
ONLY_IN_CLI = {
    "prints": r"\be?print(ln)?!|std::io::(stdout|stderr)",
    "names a flag": r'"[^"\n]*(?<![\w-])--[a-z]',
    "touches the machine": r"std::(fs|env|time|process)\b|\.(exists|is_dir|canonicalize|read_dir|metadata)\(\)",
}
# The one other file that may do each. A design's `flags` are part of its answer, in every front end.
ALSO_IN = {"names a flag": ("scene", "keys", "flags"), "touches the machine": ("files", "disk")}


def code_of(file: Path) -> str:
    """A file without its tests, its comments and the paths that only limit visibility."""
    text = re.split(r"#\[cfg\(test\)\]\nmod tests \{", file.read_text(encoding="utf-8"))[0]
    return re.sub(r"(?m)^\s*//.*$|pub\(in [\w:]+\)", "", text)


def module_of(file: Path) -> tuple[str, ...]:
    parts = file.relative_to(SRC).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


FILES = {module_of(file): file for file in SRC.rglob("*.rs") if file.stem not in ("tests", "main")}
CODE = {module: code_of(file) for module, file in FILES.items()}


def paths_in(code: str) -> Iterator[list[str]]:
    """Each path that a `use` names, or that starts with `crate::` or `super::`."""
    for start, names in re.findall(r"\buse ([\w:]+)::\{([^}]*)\}", code):
        for name in re.findall(r"(\w+)(?: as \w+)?", names):
            yield [*start.split("::"), name]
    for path in re.findall(r"(?:\buse |(?<!\$)\b(?=crate::|super::))(\w+(?:::\w+)+)(?![\w:])", code):
        yield path.split("::")


def resolve(module: tuple[str, ...], path: list[str]) -> tuple[str, ...] | None:
    """The module that defines what a path names. None if it is another crate's."""
    if path[0] not in ("crate", "super") and (*module, path[0]) not in FILES:
        return None
    for name in path:
        if name == "crate":
            module = ()
        elif name == "super":
            module = module[:-1]
        elif (*module, name) in FILES:
            module = (*module, name)
        elif name != "self":
            exports = "\n".join(re.findall(r"pub(?:\(\w+\))? use [^;]*;", CODE[module]))
            passed_on = [own for own in paths_in(exports) if own[-1] == name and len(own) > 1]
            found = resolve(module, passed_on[0]) if passed_on else None
            return found or module
    return module


def faults() -> Iterator[str]:
    uses = {}
    for module, code in CODE.items():
        uses[module] = {resolve(module, path) or module for path in paths_in(code)} - {module}
        if not module or module[0] not in ORDER:
            continue
        for used in uses[module]:
            if used and ORDER.index(used[0]) > ORDER.index(module[0]):
                yield f"{FILES[module]} uses {FILES[used]}, which comes after it"
        for fault, pattern in ONLY_IN_CLI.items():
            if module[0] != "cli" and module != ALSO_IN.get(fault) and re.search(pattern, code):
                yield f"{FILES[module]} {fault}"
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as cycle:
        yield "a circle: " + " -> ".join("/".join(module) for module in cycle.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
