"""Cut the font of the pictures down to the letters that they use.

Usage: python3 scripts/make_font.py NotoSansCJK-Regular.ttc

Run it after adding a Chinese label. It needs fonttools; Debian's fonts-noto-cjk has the source font.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

ROOT = Path(__file__).resolve().parent.parent
FAMILY = "Spawnlab Sans"
# The name table's entries for the family, the full name and the PostScript name.
NAME_IDS = {1: FAMILY, 3: FAMILY, 4: FAMILY, 6: FAMILY.replace(" ", "")}


def letters() -> set[int]:
    """Latin-1, Greek and Cyrillic for users' names, and whatever the labels hold."""
    folders = ["src/render", "src/words", "data/tick", "data/words"]
    sources = [*(path for folder in folders for path in (ROOT / folder).iterdir()), ROOT / "data/mob-names.tsv"]
    used = {ord(letter) for path in sources for letter in path.read_text(encoding="utf-8")}
    return {*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x391, 0x452), *used}


def main() -> None:
    fonts = TTCollection(sys.argv[1]).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    font.recalcTimestamp = False
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=[0, 2, 13, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=letters())
    subsetter.subset(font)
    for name_id, name in NAME_IDS.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(ROOT / "data/font/SpawnlabSans.otf")


if __name__ == "__main__":
    main()
