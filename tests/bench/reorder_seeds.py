#!/usr/bin/env python3
"""Compares `drydraw fix` with a greedy reorderer on tables of random NGUI panels, one table for each seed."""

import argparse
import itertools
import random
import re
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

# Widgets and textures.
TABLE = ((100, 3), (100, 6), (300, 3), (300, 6), (300, 12), (1000, 3), (1000, 6), (1000, 12), (3000, 6))
UI_PANEL = "ae942c9068183dc40a9d01f648273726"
UI_TEXTURE = "d5c5ca47aa5c01740810b7c66662099f"


class Widget(NamedTuple):
    texture: int
    x: int
    y: int
    width: int
    height: int


def random_panel(chance: random.Random, count: int, textures: int) -> list[Widget]:
    ranges = ((0, textures), (-960, 960), (-540, 540), (20, 120), (20, 120))
    return [Widget(*(chance.randrange(*bounds) for bounds in ranges)) for _ in range(count)]


def widgets_beneath(widgets: list[Widget]) -> list[list[int]]:
    return [[index for index, low in enumerate(widgets[:place])
             if low.x < top.x + top.width and top.x < low.x + low.width
             and low.y < top.y + top.height and top.y < low.y + low.height] for place, top in enumerate(widgets)]


def greedy_calls(widgets: list[Widget], beneath: list[list[int]]) -> int:
    """Each call takes a texture that it can finish, or else the one with the most widgets that are free to draw."""
    waiting: dict[int, list[int]] = {}
    for index, widget in enumerate(widgets):
        waiting.setdefault(widget.texture, []).append(index)
    drawn: set[int] = set()
    calls = 0
    while waiting:
        batches: dict[int, set[int]] = {texture: set() for texture in waiting}
        for texture, batch in batches.items():
            for index in waiting[texture]:
                if all(low in drawn or low in batch for low in beneath[index]):
                    batch.add(index)
        best = max(batches, key=lambda texture: (len(batches[texture]) == len(waiting[texture]), len(batches[texture])))
        drawn |= batches[best]
        waiting = {texture: rest for texture, all_of in waiting.items() if (rest := sorted(set(all_of) - drawn))}
        calls += 1
    return calls


def white_png() -> bytes:
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0), b"IDAT" + zlib.compress(b"\0\xff"), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


def game_object(number: int, x: int, y: int, script: str, fields: str) -> str:
    owner = f"  m_GameObject: {{fileID: {number}0}}\n"
    return (f"--- !u!1 &{number}0\nGameObject:\n  m_Name: n{number}\n"
            f"--- !u!4 &{number}1\nTransform:\n{owner}  m_LocalPosition: {{x: {x}, y: {y}, z: 0}}\n"
            f"  m_Father: {{fileID: {0 if number == 1 else 11}}}\n"
            f"--- !u!114 &{number}2\nMonoBehaviour:\n{owner}  m_Script: {{fileID: 11500000, guid: {script}}}\n{fields}")


def fixed_depths(executable: Path, widgets: list[Widget]) -> list[int]:
    text = "%YAML 1.1\n" + game_object(1, 0, 0, UI_PANEL, "")
    for depth, widget in enumerate(widgets):
        text += game_object(depth + 2, widget.x, widget.y, UI_TEXTURE,
                            f"  mPivot: 6\n  mWidth: {widget.width}\n  mHeight: {widget.height}\n  mDepth: {depth}\n"
                            f"  mTexture: {{fileID: 2800000, guid: a{widget.texture:031x}, type: 3}}\n")
    with tempfile.TemporaryDirectory() as scratch:
        assets = Path(scratch) / "Assets"
        assets.mkdir()
        (Path(scratch) / "ProjectSettings").mkdir()
        for texture in {widget.texture for widget in widgets}:
            (assets / f"{texture}.png").write_bytes(white_png())
            (assets / f"{texture}.png.meta").write_text(f"guid: a{texture:031x}\nTextureImporter:\n  textureType: 2\n")
        (assets / "Panel.prefab").write_text(text)
        (assets / "Panel.prefab.meta").write_text(f"guid: {'b' * 32}\n")
        subprocess.run([executable, "fix"], cwd=scratch, capture_output=True, check=True)
        return [int(depth) for depth in re.findall(r"mDepth: (-?\d+)", (assets / "Panel.prefab").read_text())]


def calls_left(executable: Path, widgets: list[Widget], beneath: list[list[int]]) -> int:
    depths = fixed_depths(executable, widgets)
    if any(depths[low] >= depths[top] for top, lows in enumerate(beneath) for low in lows):
        sys.exit("two overlapping widgets changed order")
    return len(list(itertools.groupby(widget.texture for _, widget in sorted(zip(depths, widgets)))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    arguments = parser.parse_args()
    print("| Seed | Greedy | drydraw | Fewer | Panels where it is worse |\n" + "|--:" * 5 + "|")
    for seed in range(1, arguments.seeds + 1):
        chance = random.Random(seed)
        rows = []
        for count, textures in TABLE:
            widgets = random_panel(chance, count, textures)
            beneath = widgets_beneath(widgets)
            rows.append((greedy_calls(widgets, beneath), calls_left(arguments.executable.resolve(), widgets, beneath)))
        greedy, ours = map(sum, zip(*rows))
        print(f"| {seed} | {greedy} | {ours} | {1 - ours / greedy:.1%} | {sum(a < b for a, b in rows)} |", flush=True)


if __name__ == "__main__":
    main()
