"""Writes the demo game with seeded additions, for benchmarks.

  scale_up.py FOLDER features N   adds N features, each of 100 prefabs among 1,000 assets
  scale_up.py FOLDER list N       adds Assets/Huge.prefab, one canvas with a scrolling list of N elements
  scale_up.py FOLDER pile N       the same, with all N elements on top of each other
  scale_up.py FOLDER panel N      the same, with one NGUI panel of N scattered widgets
"""

import argparse
import random
import re
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

from catalogue import image_path
from screens.parts import common_button, icon_button, picture, screen, window
from unity import ngui, ugui
from unity.document import Inline, guid_of
from unity.hierarchy import Instance, Node, Prefab, transform
from unity.layout import fit_height, hanging, in_group, rect, stretched, vertical_group
from unity.project import Project, importer
from unity.serialize import add_prefab
from unity.textures import ImportSettings, add_sprite_atlas, sprite_in, texture_in, texture_meta

_DEMO = Path(__file__).resolve().parents[2] / "fixtures" / "demo"
_WORDS = "claim reward daily quest level up guild shop gems season pass battle ready".split()
_ICONS = ("sword", "shield", "coin", "gem", "key", "ring")
_DISTINCT_FEATURES = 5


def _panel(name: str, widgets: int, images: list[str], choose: random.Random) -> Node:
    return Node(name, transform(), [ngui.root(1920, 1080), ngui.panel()], [
        Node(f"Widget{depth}", transform(choose.randint(-900, 900), choose.randint(-500, 500)),
             [ngui.texture(ngui.Widget(120, 80, depth), texture_in(choose.choice(images)))])
        for depth in range(widgets)])


class Feature:
    """A folder with sprites, of which half are packed, parts that use them, screens, and assets that are not UI."""

    def __init__(self, folder: str, seed: int) -> None:
        self._folder = folder
        self._random = random.Random(seed)
        self._images = [f"{folder}/Art/{kind}/image{n}.png" for kind in ("Packed", "Loose") for n in range(100)]
        self._parts: list[Prefab] = []

    def write(self, project: Project) -> None:
        for path in self._images:
            project.add_image(path, self._drawing(), texture_meta(ImportSettings()))
        add_sprite_atlas(project, f"{self._folder}/Art/Atlas.spriteatlasv2", f"{self._folder}/Art/Packed")
        for n in range(60):
            root = Node(f"Part{n}", rect((0, 0), (400, 120)), ugui.image(self._sprite()), self._children(1, 5))
            self._parts.append(Prefab(f"{self._folder}/Parts/Part{n}.prefab", root))
        screens = [self._ngui_screen(n) if n % 10 == 0 else self._screen(n) for n in range(40)]
        for prefab in self._parts + screens:
            add_prefab(project, prefab)
        for n in range(680):
            extension = ("cs", "wav", "fbx", "json")[n % 4]
            project.add_other(f"{self._folder}/Other/Set{n // 40}/item{n}.{extension}", importer("DefaultImporter", {}))

    def _drawing(self) -> Image.Image:
        width, height = (self._random.choice((32, 64, 96, 128)) for _ in range(2))
        image = Image.new("RGBA", (width, height))
        ImageDraw.Draw(image).ellipse((2, 2, width - 3, height - 3), f"#{self._random.randrange(1 << 24):06x}")
        return image

    def _sprite(self) -> Inline:
        return sprite_in(self._random.choice(self._images))

    def _words(self) -> str:
        return " ".join(self._random.choices(_WORDS, k=self._random.randint(1, 4)))

    def _child(self, name: str) -> Node | Instance:
        place = rect((self._random.randint(-600, 600), self._random.randint(-400, 400)),
                     (self._random.randint(40, 400), self._random.randint(40, 160)))
        kind = self._random.random()
        if kind < 0.25 and self._parts:
            return Instance(name, self._random.choice(self._parts[:30]), place)
        if kind < 0.35:
            return common_button(name, place, self._words())
        return Node(name, place, ugui.text(self._words(), 32) if kind < 0.6 else ugui.image(self._sprite()))

    def _children(self, fewest: int, most: int) -> list[Node | Instance]:
        return [self._child(f"Item{n}") for n in range(self._random.randint(fewest, most))]

    def _screen(self, number: int) -> Prefab:
        root = screen(f"Screen{number}", 0, [window(self._words(), (1500, 900), self._children(4, 24))]).root
        return Prefab(f"{self._folder}/Screens/Screen{number}.prefab", root)

    def _ngui_screen(self, number: int) -> Prefab:
        root = _panel(f"Screen{number}", 16, self._random.sample(self._images, 3), self._random)
        return Prefab(f"{self._folder}/Screens/Screen{number}.prefab", root)


def _copy_feature(source: Path, target: Path) -> None:
    """With new GUIDs. Copying is far quicker than writing objects one by one."""
    files = {path.relative_to(source.parent): path.read_bytes()
             for path in [Path(f"{source}.meta"), *source.rglob("*")] if path.is_file()}
    guid = re.compile(rb"guid: (\w{32})")
    own = [guid.findall(content)[0] for path, content in files.items() if path.suffix == ".meta"]
    fresh = {old: b"guid: " + guid_of(target.name + old.decode()).encode() for old in own}
    for path, content in files.items():
        copy = target.parent / path.as_posix().replace(source.name, target.name, 1)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(guid.sub(lambda found: fresh.get(found[1], found[0]), content))


def add_features(root: Path, count: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(count):
            model = f"Assets/Model{number % _DISTINCT_FEATURES}"
            if number < _DISTINCT_FEATURES:
                Feature(model, seed + number).write(Project(Path(scratch)))
            _copy_feature(Path(scratch) / model, root / f"Assets/Feature{number}")


def _row(number: int, choose: random.Random) -> Node:
    """Of four elements."""
    return picture(f"Row{number}", in_group((900, 100)), "card", [
        picture("Icon", rect((-380, 0), (80, 80)), choose.choice(_ICONS)),
        Node("Name", rect((0, 0), (500, 60)), ugui.text(choose.choice(_WORDS), 32)),
        icon_button("Buy", rect((380, 0), (60, 60)), choose.choice(_ICONS))])


def add_huge_canvas(root: Path, shape: str, elements: int, seed: int) -> None:
    choose = random.Random(seed)
    if shape == "panel":
        panel = _panel("Huge", elements, [image_path(name) for name in _ICONS], choose)
        return add_prefab(Project(root), Prefab("Assets/Huge.prefab", panel))
    rows = [_row(number, choose) for number in range(elements // 4)]
    content = Node("Content", hanging(), [vertical_group(8), fit_height()] if shape == "list" else [], rows)
    view = Node("View", stretched(), [ugui.vertical_scroll(".", "Content")] if shape == "list" else [], [content])
    add_prefab(Project(root), Prefab("Assets/Huge.prefab", screen("Huge", 0, [view]).root))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="must not exist")
    parser.add_argument("shape", choices=("features", "list", "pile", "panel"))
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    shutil.copytree(_DEMO, options.folder, ignore=shutil.ignore_patterns("Library"))
    if options.shape == "features":
        add_features(options.folder, options.count, options.seed)
    else:
        add_huge_canvas(options.folder, options.shape, options.count, options.seed)


if __name__ == "__main__":
    main()
