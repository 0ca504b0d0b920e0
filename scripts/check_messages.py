"""Holds the code and the catalogues in data/messages/ to each other.

Each message that the code names is there, with the variables that the code gives it. None is unused. Every language has
each of them, and the Chinese has no English words.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
# Names that Chinese players write in Latin letters too.
LATIN = (
    "spawnlab Minecraft Java Mojang Microsoft Paper Spigot Purpur CraftBukkit Bukkit Folia Pufferfish Litematica "
    "WorldEdit Sponge MCEdit Anvil Linear Windows PowerShell Python Jinja Unicode Ctrl gzip zlib"
)


def catalogue(language: str) -> Iterator[tuple[str, str]]:
    for file in sorted((PROJECT / "data/messages" / language).glob("*.ftl")):
        text = re.sub(r"(?m)^#.*$", "", file.read_text(encoding="utf-8"))
        yield from re.findall(r"(?ms)^([a-z][\w-]*) =(.*?)(?=^[a-z]|\Z)", text)


def variables(pattern: str) -> set[str]:
    return set(re.findall(r"\$(\w+)", pattern))


def names_given(code: str, start: int) -> set[str]:
    """The names of a macro's values, from just after its id."""
    names = set()
    depth = 0
    for token in re.compile(r""""(?:\\.|[^"\\])*"|'.'|[][(){}]|,\s*(\w+)(?=\s*[=,)])""").finditer(code, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            break
        if depth == 0 and token[1]:
            names.add(token[1])
    return names


def english_in(pattern: str) -> list[str]:
    """What is in `backticks` is typed as it stands. Capitals such as NBT or Y are no words."""
    plain = re.sub(r"`[^`]*`|\$\w+|\[\w+\]|\{ [\w-]+ \}|[\w-]*\.[a-z][a-z.]*", " ", pattern, flags=re.ASCII)
    return [word for word in re.findall(r"[A-Za-z]*[a-z]{2}[A-Za-z]*", plain) if word not in LATIN.split()]


def faults() -> Iterator[str]:
    english = dict(catalogue("en"))
    chinese = dict(catalogue("zh"))
    for language in ["en", "zh"]:
        ids = [name for name, _ in catalogue(language)]
        yield from (f"{language} has {name} twice" for name in set(ids) if ids.count(name) > 1)
    yield from (f"only one language has {name}" for name in english.keys() ^ chinese.keys())
    for name, pattern in chinese.items():
        if variables(pattern) - variables(english.get(name, pattern)):
            yield f"the Chinese of {name} has a variable that the English lacks"
        if words := english_in(pattern):
            yield f"the Chinese of {name} has English in it: {words}"

    used = {name for pattern in english.values() for name in re.findall(r"\{ ([a-z][\w-]*) \}", pattern)}
    for file in (PROJECT / "src").rglob("*.rs"):
        code = re.sub(r"(?m)^\s*//.*$", "", file.read_text(encoding="utf-8"))
        for call in re.finditer(r'\b(?:msg|text)!\(\s*"([\w-]+)"', code):
            used.add(call[1])
            if call[1] not in english:
                yield f"{file} names {call[1]}, which no catalogue has"
            elif (given := names_given(code, call.end())) != variables(english[call[1]]):
                yield f"{file} gives {call[1]} {sorted(given)}, and it takes {sorted(variables(english[call[1]]))}"
        for table in re.findall(r'\bmessage_(?:for|if_any)\(\s*"([\w-]+)"', code):
            used.update(name for name in english if name.startswith(f"{table}-"))
    yield from (f"nothing uses {name}" for name in english.keys() - used)


if __name__ == "__main__":
    sys.exit("\n".join(sorted(faults())) or None)
