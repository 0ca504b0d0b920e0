"""Writes the answers' types for TypeScript and Python, from the schema that the library's tests keep.

Usage: python3 scripts/make_types.py [--check]

After an answer has changed, renew the schema first: UPDATE_EXPECT=1 cargo test --lib schema
"""

import json
import keyword
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
TYPES: dict[str, Any] = json.loads((PROJECT / "data/answers.schema.json").read_text(encoding="utf-8"))["$defs"]
NOTICE = "The types of the library's JSON. scripts/make_types.py writes this file."
TYPESCRIPT = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}
PYTHON = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
# A Record is a mapping, whose own methods these are.
NO_ATTRIBUTES = {"items", "keys", "values", "get"}


def choices(schema: Any) -> list[Any]:
    """A schema that allows several types, as one schema for each."""
    if isinstance(schema.get("type"), list):
        return [{**schema, "type": own} for own in schema["type"]]
    if "enum" in schema:
        return [{"const": own} for own in schema["enum"]]
    return list(schema.get("anyOf") or schema.get("oneOf") or [])


def first_line(schema: Any) -> str:
    return " ".join(schema.get("description", "").split("\n\n")[0].split()) if isinstance(schema, dict) else ""


def in_typescript(schema: Any) -> str:
    if schema is True:
        return "unknown"
    if "$ref" in schema:
        return str(schema["$ref"].split("/")[-1])
    if "const" in schema:
        return json.dumps(schema["const"])
    if several := choices(schema):
        return " | ".join(map(in_typescript, several))
    if "properties" in schema:
        return "{ " + " ".join(fields_in_typescript(schema, with_comments=False)) + " }"
    if schema.get("type") == "object":
        return f"Record<string, {in_typescript(schema.get('additionalProperties', True))}>"
    if schema.get("type") == "array":
        parts = schema.get("prefixItems") or [schema.get("items", True)] * schema.get("maxItems", 0)
        return f"[{', '.join(map(in_typescript, parts))}]" if parts else f"Array<{in_typescript(schema['items'])}>"
    return TYPESCRIPT.get(schema.get("type"), "unknown")


def fields_in_typescript(schema: Any, with_comments: bool) -> Iterator[str]:
    for name, field in schema["properties"].items():
        if with_comments and first_line(field):
            yield f"/** {first_line(field)} */"
        yield f"{name}{'' if name in schema.get('required', []) else '?'}: {in_typescript(field)};"


def typescript() -> Iterator[str]:
    yield f"/** {NOTICE} */"
    for name, schema in sorted(TYPES.items()):
        yield ""
        if "properties" in schema:
            yield f"export interface {name} {{"
            yield from (f"  {line}" for line in fields_in_typescript(schema, with_comments=True))
            yield "}"
        else:
            yield f"export type {name} = {in_typescript(schema)};"


def in_python(schema: Any) -> str:
    if schema is True:
        return "Any"
    if "$ref" in schema:
        name = str(schema["$ref"].split("/")[-1])
        return name if "properties" in TYPES[name] else in_python(TYPES[name])
    if "const" in schema:
        return type(schema["const"]).__name__.replace("NoneType", "None")
    if several := choices(schema):
        return " | ".join(dict.fromkeys(map(in_python, several)))
    if schema.get("type") == "array":
        return f"Sequence[{in_python(schema.get('items', True))}]"
    return "Record" if schema.get("type") == "object" else PYTHON.get(schema.get("type"), "Any")


def python() -> Iterator[str]:
    yield f'"""{NOTICE}"""\n\nfrom __future__ import annotations\n\nfrom collections.abc import Sequence\nfrom typing import Any\n'
    yield "from .records import Estimate, Record"
    for name, schema in sorted(TYPES.items()):
        if "properties" in schema and name != "Estimate":
            yield f"\n\nclass {name}(Record):"
            fields = schema["properties"].items()
            names = [(key, own) for key, own in fields if not keyword.iskeyword(key) and key not in NO_ATTRIBUTES]
            yield from [f"    {key}: {in_python(own)}" for key, own in names] or ["    pass"]


if __name__ == "__main__":
    for path, lines in [("web/src/work/answers.ts", typescript()), ("python/source/spawnlab/shapes.py", python())]:
        text = "\n".join(lines) + "\n"
        if "--check" not in sys.argv:
            (PROJECT / path).write_text(text, encoding="utf-8")
        elif (PROJECT / path).read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is out of date: run scripts/make_types.py")
