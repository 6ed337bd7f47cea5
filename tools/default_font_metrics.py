#!/usr/bin/env python3
"""Prints models/ui/default_font_metrics.inc from Liberation Sans, which has the metrics of Unity's font.

Usage: default_font_metrics.py LiberationSans-Regular.ttf
"""

import sys

from fontTools.ttLib import TTFont

BLOCKS = [(0x20, 0x7E), (0xA0, 0x17F), (0x384, 0x3CE), (0x400, 0x45F), (0x2010, 0x2026), (0x20AC, 0x20AC),
          (0x2122, 0x2122), (0x2190, 0x2195), (0x25A0, 0x25CF)]


def metrics(font: TTFont, code: int) -> list[int]:
    name = font.getBestCmap()[code]
    outline = font["glyf"][name]
    return [font["hmtx"][name][0], *(getattr(outline, edge, 0) for edge in ("xMin", "yMin", "xMax", "yMax"))]


def main() -> None:
    font = TTFont(sys.argv[1])
    print("// Measured from Liberation Sans 2 by tools/default_font_metrics.py. Do not edit.")
    for first, last in BLOCKS:
        for code in range(first, last + 1):
            if code in font.getBestCmap():
                numbers = ", ".join(str(number) for number in metrics(font, code))
                print(f"{{{code:#x}, {{{numbers}}}}},")


if __name__ == "__main__":
    main()
