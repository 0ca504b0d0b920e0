"""Open each command's report in headless Chromium, wide and narrow.

Usage: python3 scripts/check_report.py SPAWNLAB
"""

import html
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TOWER = Path(__file__).resolve().parent.parent / "examples/tower.toml"
MARKUP = "</pre><script>document.title = 'ran'</script><img src=x>"
# A frame, since a headless window cannot be as narrow as a phone.
PAGE = """<iframe width="WIDTH" height="800" srcdoc="REPORT"></iframe><pre id="found"></pre><script>
onload = () => {
  const page = frames[0].document;
  found.textContent = JSON.stringify({
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    pictures: [...page.images].map(image => image.naturalWidth),
    scripts: page.scripts.length,
    first: page.body.firstElementChild.textContent,
    text: page.body.textContent,
  });
};
</script>"""


def check(report: Path, width: int, answer: str) -> None:
    page = report.with_name("framed.html")
    framed = PAGE.replace("WIDTH", str(width)).replace("REPORT", html.escape(report.read_text(encoding="utf-8")))
    page.write_text(f'<meta charset="utf-8">{framed}', encoding="utf-8")
    quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = ["chromium", "--headless", "--disable-gpu", f"--user-data-dir={page.parent / 'profile'}"]
    dom = subprocess.run([*command, *quiet, *as_root, "--dump-dom", page.as_uri()], capture_output=True, check=True)
    found = json.loads(html.unescape(re.findall(r'<pre id="found">(.*?)</pre>', dom.stdout.decode(), re.DOTALL)[0]))
    assert found["overflow"] == 0, f"{report} is {found['overflow']} pixels too wide at {width}"
    assert found["pictures"] and all(found["pictures"]), f"a picture of {report} does not show"
    assert found["scripts"] == 0 and MARKUP in found["text"], f"the scene's text is not text in {report}"
    assert found["first"] == answer and "--seed 1" in found["text"]


def main(folder: Path) -> None:
    scene = folder / "scene.toml"
    scene.write_text(f"# {MARKUP}\n{TOWER.read_text(encoding='utf-8')}", encoding="utf-8")
    commands = [
        ["simulate", "--lifetime", "300"],
        ["roof", "--max", "4"],
        ["roof", "--budget", "200"],
        ["afk"],
        ["compare", str(scene), "--set-b", "skirt=0"],
        ["sweep", "--vary", "floors=1..3"],
    ]
    for number, (name, *flags) in enumerate(commands):
        out = folder / str(number)
        command = [sys.argv[1], name, str(scene), *flags, "--report", "--quiet", "--out", str(out)]
        printed = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
        for width in (1400, 360):
            check(out / "report.html", width, printed.splitlines()[0])
    print(f"{len(commands)} reports show in Chromium, wide and narrow")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
