"""Cut the font of the pictures down to the letters that they use, and the common Chinese characters.

Usage: python3 scripts/make_font.py NotoSansCJK-Regular.ttc

Run it when the test in src/render/drawing/font.rs finds a letter missing.
It needs fonttools; Debian's fonts-noto-cjk has the source font.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

ROOT = Path(__file__).resolve().parent.parent
FAMILY = "Spawnlab Sans"
# The name table's entries for the family, the full name and the PostScript name.
NAME_IDS = {1: FAMILY, 3: FAMILY, 4: FAMILY, 6: FAMILY.replace(" ", "")}


def own_letters() -> set[str]:
    """Whatever our own texts hold, and Latin-1, Greek and Cyrillic for users' names."""
    patterns = ["src/render/**/*.rs", "data/messages/*/*.ftl", "data/tick/*.tsv", "data/chinese-names.tsv"]
    used = "".join(path.read_text(encoding="utf-8") for pattern in patterns for path in ROOT.glob(pattern))
    return {*map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x391, 0x452)]), *used}


def common_chinese() -> set[str]:
    """The punctuation of GB 2312, and the 3,755 characters of its first level."""
    codes = (bytes([row, cell]) for row in [0xA1, 0xA3, *range(0xB0, 0xD8)] for cell in range(0xA1, 0xFF))
    return {code.decode("gb2312", "ignore") for code in codes} - {""}


def cut(source: str, letters: set[str], file: str) -> None:
    fonts = TTCollection(source).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    font.recalcTimestamp = False
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=[0, 2, 13, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(letters))
    subsetter.subset(font)
    for name_id, name in NAME_IDS.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(ROOT / "data/font" / file)


def main() -> None:
    """There are two files, since every SVG carries a copy of the first."""
    own = own_letters()
    cut(sys.argv[1], own, "SpawnlabSans.otf")
    cut(sys.argv[1], common_chinese() - own, "SpawnlabSans-common-chinese.otf")


if __name__ == "__main__":
    main()
