"""Runs what the README and docs/ show, and holds the output that they show to what is printed.

Usage: python3 scripts/check_docs.py sh|python [--update]

It runs the blocks of that language in a copy of the examples, with the `spawnlab` that is on the path. A `text`
block right after one has lines of its output, where `…` stands for what is left out. `--update` rewrites their numbers.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]
BLOCK = r"```{}\n(.*?)```\n(?:\n```text\n(.*?)```)?"
NUMBER = r"[-−+]?\d(?:[\d,.]*\d)?"
# Builds and installs are slow, and a server never ends. They are left to the file that has them word for word.
RUN_ELSEWHERE = "\n".join(
    file.read_text(encoding="utf-8")
    for file in [*(PROJECT / ".ci/steps").iterdir(), PROJECT / "web/playwright.config.ts"]
)


def command_for(language: str, code: str) -> list[str]:
    if language == "python":
        return [sys.executable, "-c", code]
    lines = code.replace("cargo run --release --", "spawnlab").splitlines()
    own = [line for line in lines if line.startswith("spawnlab") or line not in RUN_ELSEWHERE]
    return ["bash", "-euo", "pipefail", "-c", "\n".join(own)]


def as_printed(shown: str, printed: str) -> Iterator[str]:
    """Each piece of the shown text, with the numbers and the spacing that it has in the output."""
    start = 0
    for piece in re.split(r"(\s*…\s*|\n)", shown):
        if piece.strip() in ("", "…"):
            yield piece
            continue
        words = (r" *".join(map(re.escape, part.split(" "))) for part in re.split(NUMBER, re.sub(" +", " ", piece)))
        found = re.compile(NUMBER.join(words)).search(printed, start)
        start = found.end() if found else start
        yield found[0] if found else f"NOT PRINTED: {piece}"


def faults_of(page: Path, language: str, desk: Path, updates: bool) -> Iterator[str]:
    text = page.read_text(encoding="utf-8")
    for code, shown in re.findall(BLOCK.format(language), text, re.DOTALL):
        run = subprocess.run(command_for(language, code), cwd=desk, capture_output=True, encoding="utf-8", check=False)
        printed = "".join(as_printed(shown, run.stdout + run.stderr))
        if run.returncode != 0:
            yield f"{page.name}: this fails:\n{code}{run.stderr}"
        elif updates and "NOT PRINTED" not in printed:
            text = text.replace(shown, printed)
            page.write_text(text, encoding="utf-8")
        elif printed != shown:
            yield f"{page.name}: this shows other output than it gives:\n{code}{printed}"


def main() -> None:
    faults = []
    for page in PAGES:
        with tempfile.TemporaryDirectory() as desk:
            for folder in ("examples", "scripts", "tests/cases"):
                shutil.copytree(PROJECT / folder, Path(desk, folder))
            faults += list(faults_of(page, sys.argv[1], Path(desk), "--update" in sys.argv))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
