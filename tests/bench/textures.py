"""Times `drydraw textures` over many images, as ratios to merely reading their .meta files.

Usage: textures.py DRYDRAW [--images N] [--runs N]

The first run decodes every image and fills the cache; later runs find it there. A third of the images
have an alpha channel that is never used, the slowest case, since every row must be decoded.
"""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import struct
import subprocess
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path

DEMO = Path(__file__).resolve().parents[2] / "fixtures" / "demo"
IMAGES_PER_FOLDER = 100
SIDES = (64, 100, 128, 200, 256, 512)


def png(side: int, channels: int, alpha: int) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = (b"\0" + b"".join(bytes((x % 256, y % 256, 90, alpha)[:channels]) for x in range(side)) for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 6 if channels == 4 else 2, 0, 0, 0)
    pixels = zlib.compress(b"".join(rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def write_project(root: Path, count: int) -> None:
    shutil.copytree(DEMO / "ProjectSettings", root / "ProjectSettings")
    meta = (DEMO / "Assets/Art/Items/sword.png.meta").read_text(encoding="utf-8")
    pictures = [png(side, channels, alpha) for side in SIDES for channels, alpha in ((3, 255), (4, 255), (4, 128))]
    chance = random.Random(1)
    for number in range(count):
        path = root / f"Assets/Set{number // IMAGES_PER_FOLDER}/Image{number}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(chance.choice(pictures))
        own = re.sub(r"guid: \w+", f"guid: {chance.getrandbits(128):032x}", meta, count=1)
        Path(f"{path}.meta").write_text(own, encoding="utf-8")


def read_metas(root: Path) -> None:
    """With plain system calls, so that little of the time is Python's."""
    for folder, _, names in os.walk(root / "Assets"):
        for name in names:
            if name.endswith(".meta"):
                descriptor = os.open(os.path.join(folder, name), os.O_RDONLY)
                os.read(descriptor, 1 << 16)
                os.close(descriptor)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drydraw", type=Path)
    parser.add_argument("--images", type=int, default=20_000)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        write_project(root, arguments.images)
        command = [str(arguments.drydraw.resolve()), "textures", "--format", "json", "-o", "result.json"]
        times: dict[str, list[float]] = {"read the .meta files": [], "first run": [], "second run": []}
        for _ in range(arguments.runs):
            shutil.rmtree(root / "Library", ignore_errors=True)
            times["read the .meta files"].append(seconds(lambda: read_metas(root)))
            for name in ("first run", "second run"):
                times[name].append(seconds(lambda: subprocess.run(command, cwd=root, check=True)))
        total = json.loads((root / "result.json").read_text(encoding="utf-8"))["total"]
    if total["count"] != arguments.images or total["unknown_count"] != 0:
        raise SystemExit(f"not every image was measured: {total}")
    floor = statistics.median(times["read the .meta files"])
    print(f"{arguments.images:,} images, median of {arguments.runs}")
    for name, samples in times.items():
        print(f"{name:22}{statistics.median(samples):8.2f} s{statistics.median(samples) / floor:8.1f}x")


if __name__ == "__main__":
    main()
