"""Compiles the Unity exporter with Mono, runs it on stand-in hierarchies, and analyses what it writes.

Usage: check_exporter.py DRYDRAW
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Sequence

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
PACKAGE = ROOT / "analyzer" / "exporter"
DRYDRAW = Path(sys.argv[1]).resolve()


def run(*command: str | Path, folder: Path) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        raise AssertionError(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


class Exporter(unittest.TestCase):
    symbols = "UNITY_2022_2_OR_NEWER"
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for options in (
            ["-t:library", "-out:Unity.dll", HERE / "UnityStandIns.cs"],
            ["-t:library", "-out:Exporter.dll", "-r:Unity.dll,System.Xml.Linq", *sorted(PACKAGE.glob("Editor/*.cs"))],
            ["-out:Game.exe", "-r:Unity.dll,Exporter.dll", HERE / "PluginStandIns.cs", HERE / "Game.cs"],
        ):
            run("mcs", "-warnaserror", f"-d:{cls.symbols}", *map(str, options), folder=cls.folder)

    def export(self, hierarchy: str, way: str = "menu", more: Sequence[str] = ()) -> str:
        log = run("mono", "Game.exe", hierarchy, way, "out.xml", *more, folder=self.folder)
        run("xmllint", "--noout", "--schema", ROOT / "docs" / "drydraw.xsd", "out.xml", folder=self.folder)
        return log

    def batch(self, hierarchy: str, source: str) -> str:
        return self.export(hierarchy, "batch", ["-drydrawIn", source, "-drydrawOut", "out.xml"])

    def drydraw(self, *words: str) -> str:
        return run(DRYDRAW, *words, folder=self.folder)

    def screen(self, file: str = "out.xml") -> Any:
        return json.loads(self.drydraw("analyze", file, "--elements", "--format", "json"))["screens"][0]

    def calls(self) -> tuple[int, int, int]:
        screen = self.screen()
        return screen["draw_calls_min"], screen["draw_calls"], screen["draw_calls_max"]

    def after(self, *edit: str) -> Any:
        return json.loads(self.drydraw("whatif", "out.xml", *edit, "--format", "json"))["after"]

    def drop(self, tag: str) -> None:
        file = self.folder / "out.xml"
        file.write_text(re.sub(f"<{tag} [^>]*/>", "", file.read_text("utf-8")), "utf-8")

    def test_rects_meshes_and_textures_are_the_real_ones(self) -> None:
        self.export("Hud")
        screen = self.screen()
        rects = {element["path"]: element["rect"] for element in screen["elements"]}
        self.assertEqual(rects["Canvas"], [0, 0, 640, 360])
        self.assertEqual(rects["Canvas/Coin"], [320 - 100.5 - 32, 130, 64, 100])
        self.assertIn('Canvas/A <"label">\v_x0041_ 商店', rects)
        self.assertEqual(self.calls(), (4, 4, 4))
        self.assertEqual(screen["vertices"], 4 + 120 + 4 + 16 + 4)
        # All four textures have one byte a pixel.
        self.assertEqual(screen["texture_bytes"], 256**2 + 128**2 + 512**2 + 64**2)
        self.assertEqual(screen["unknown"], [])
        self.assertNotIn("draw_calls_measured", screen)

    def test_what_was_hidden_is_unknown_once_shown(self) -> None:
        self.export("Hud")
        self.assertIn("Hidden had no mesh", " ".join(self.after("--show", "Canvas/Hidden")["unknown"]))

    def test_the_count_leaves_out_the_scene_and_stands_beside_the_prediction(self) -> None:
        self.export("Hud", "count")
        self.assertEqual(self.screen()["draw_calls_measured"], 5)
        self.assertRegex(self.drydraw("analyze", "out.xml"), r"Draw calls +Measured .*\nout.xml +4 +5 ")
        self.assertNotIn("draw_calls_measured", self.after("--hide", "Canvas/Title"))

    def test_no_count_is_recorded_while_the_scene_changes(self) -> None:
        self.assertIn("recorded no count", self.export("Hud", "flicker"))
        self.assertNotIn("draw_calls_measured", self.screen())

    def test_instance_ids_settle_ties_between_masks(self) -> None:
        self.export("Masks")
        self.assertEqual(self.calls(), (4, 4, 4))
        self.drop("instance")
        self.assertEqual(self.calls(), (5, 6, 7))

    def test_instance_ids_settle_ties_between_widgets(self) -> None:
        self.export("Menu")
        screen = self.screen()
        self.assertEqual(self.calls(), (3, 3, 3))
        self.assertEqual((screen["draw_calls_measured"], screen["vertices"], screen["unknown"]), (3, 16, []))
        self.drop("instance")
        self.assertEqual(self.calls()[::2], (3, 4))

    def test_batch_mode_takes_scenes_and_prefabs(self) -> None:
        self.assertIn("NGUI drew UI Root", self.batch("Menu", "Assets/Menu.unity"))
        self.batch("Row", "Assets/Row.prefab")
        screen = self.screen()
        self.assertEqual((screen["draw_calls"], screen["texture_bytes"]), (3, None))
        self.assertRegex(" ".join(screen["unknown"]), "outside Play mode.*Map is a RenderTexture")

    def test_other_commands_take_a_capture(self) -> None:
        for hierarchy in ("Hud", "Masks", "Menu"):
            self.export(hierarchy, "count" if hierarchy == "Hud" else "menu")
            self.drydraw("explain", "out.xml", "--format", "html")
            findings = json.loads(self.drydraw("lint", "out.xml", "--format", "json"))["findings"]
            self.assertNotIn("broken-reference", [finding["rule"] for finding in findings])
            self.drydraw("export", "out.xml", "-o", "again.xml")
            self.assertEqual(self.screen("again.xml") | {"file": "out.xml"}, self.screen())


class ExporterBeforeGetMesh(Exporter):
    symbols = "UNITY_2019_4"


class Package(unittest.TestCase):
    def test_every_file_has_a_meta_with_its_own_guid(self) -> None:
        # Unity ignores a file without one in a package from git.
        files = [path for path in PACKAGE.rglob("*") if path.suffix != ".meta"]
        guids = {re.findall("guid: ([0-9a-f]{32})", Path(f"{path}.meta").read_text())[0] for path in files}
        self.assertEqual((len(guids), len(list(PACKAGE.rglob("*.meta")))), (len(files), len(files)))

    def test_it_is_for_the_editor_only_and_has_the_version_of_the_program(self) -> None:
        assembly = json.loads((PACKAGE / "Editor" / "Drydraw.Exporter.asmdef").read_text())
        self.assertEqual(assembly["includePlatforms"], ["Editor"])
        version = json.loads((PACKAGE / "package.json").read_text())["version"]
        self.assertEqual(run(DRYDRAW, "--version", folder=HERE).split(), ["drydraw", version])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
