"""Regenerate the table of character widths that the layout measures text with.

    python -m paper2beamer.training.font_widths LiberationSans-Regular.ttf LiberationSans-Bold.ttf

Liberation Sans, Arial and Helvetica share their widths, so one table serves Beamer and any browser.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from PIL import ImageFont

from ..layout.metrics import UNITS_PER_EM, WIDTHS_FILE

# Latin, Greek, Cyrillic, then dashes and quotation marks.
RANGES = ((0x20, 0x7E), (0xA0, 0x17F), (0x391, 0x3C9), (0x410, 0x44F), (0x2013, 0x2014), (0x2018, 0x201E))


def characters_by_width(font_file: Path) -> dict[int, str]:
    font = ImageFont.truetype(font_file, UNITS_PER_EM)
    characters: dict[int, str] = defaultdict(str)
    for first, last in RANGES:
        for character in map(chr, range(first, last + 1)):
            characters[round(font.getlength(character))] += character
    return dict(sorted(characters.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("regular", type=Path)
    parser.add_argument("bold", type=Path)
    fonts = parser.parse_args()
    table = {"regular": characters_by_width(fonts.regular), "bold": characters_by_width(fonts.bold)}
    WIDTHS_FILE.write_text(json.dumps(table, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
