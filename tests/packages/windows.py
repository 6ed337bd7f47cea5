"""Runs the drydraw.exe of the .zip under Wine, beside the Linux build. `./do windows` runs this."""
import json
import os
import pty
import re
import shutil
import subprocess
import tarfile
import tempfile
import time
import unittest
import urllib.request
import zipfile
from pathlib import Path

from support import HUD, ROOT, SHOP, OutsideTheCheckout, package

TOOLS = ROOT / "build-packages/windows-tools"
CORPUS = ROOT.parent / "shared/corpus"
WINE = Path(tempfile.mkdtemp())
PROGRAM = WINE / "drydraw.exe"
WINE_SETTINGS = {"WINEPREFIX": str(WINE / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                 "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
JSON = ("--format", "json")


def control_wine(*words: str) -> None:
    subprocess.run(words, env=os.environ | WINE_SETTINGS, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def setUpModule() -> None:
    with zipfile.ZipFile(package("*.zip")) as archive:
        PROGRAM.write_bytes(archive.read(next(name for name in archive.namelist() if name.endswith(".exe"))))
    (WINE / "prefix").mkdir()
    control_wine("wineserver", "--persistent=60")
    control_wine("wine", "wineboot", "--init")


def tearDownModule() -> None:
    control_wine("wineserver", "--kill")
    shutil.rmtree(WINE)


def on_drive(path: Path) -> str:
    """Wine shows the whole machine as Z:."""
    return "Z:" + str(path).replace("/", "\\")


def files_of(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and "Library" not in path.parts}


class UnderWine(OutsideTheCheckout):
    def setUp(self) -> None:
        super().setUp()
        self.environment.update(WINE_SETTINGS, WINEPATH=on_drive(TOOLS / "git"))

    def windows(self, *words: str, folder: Path | None = None, code: int = 0) -> str:
        return self.call(["wine", PROGRAM, *words], folder, code)[0]

    def refusal(self, *words: str) -> str:
        return self.call(["wine", PROGRAM, *words], code=2)[1]

    def check_same(self, *words: str, folder: Path | None = None, code: int = 0) -> str:
        """Windows goes first, so that it does not find Linux's facts in the cache."""
        ours = self.windows(*words, folder=folder, code=code)
        theirs = self.reference(*words, folder=folder, code=code)
        for number, lines in enumerate(zip(ours.split("\n"), theirs.split("\n")), 1):
            self.assertEqual(*lines, f"line {number} of {words}")
        self.assertEqual(len(ours), len(theirs))
        return ours

    def screens(self, *words: str, folder: Path | None = None) -> list[str]:
        result = json.loads(self.windows("analyze", *words, *JSON, folder=folder))
        self.assertEqual(result["problems"], [])
        return sorted(screen["file"] for screen in result["screens"])

    def rename_asset(self, game: Path, old: str, new: str) -> None:
        for suffix in ("", ".meta"):
            os.renames(game / (old + suffix), game / (new + suffix))

    def mount(self, letter: str, folder: Path) -> None:
        drive = WINE / f"prefix/dosdevices/{letter}:"
        drive.symlink_to(folder)
        self.addCleanup(drive.unlink)


class SameAsLinux(UnderWine):
    def check_project(self, folder: Path) -> None:
        self.assertTrue(json.loads(self.check_same("analyze", "--elements", *JSON, folder=folder))["screens"])
        self.check_same("textures", *JSON, folder=folder)
        blocks = subprocess.run([ROOT / "build/drydraw", "lint", "--no-cache"], cwd=folder, capture_output=True)
        self.assertIn(blocks.returncode, (0, 1))
        self.check_same("lint", *JSON, folder=folder, code=blocks.returncode)

    def test_demo(self) -> None:
        self.check_project(self.game)
        for form in ("text", "json", "dot"):
            self.check_same("explain", SHOP, "--format", form)
        self.check_same("suggest", *JSON)
        self.check_same("atlas", "plan", *JSON)
        self.check_same("export", SHOP)

    @unittest.skipUnless(CORPUS.is_dir(), "there is no ../shared/corpus")
    def test_corpus(self) -> None:
        for archive in sorted(CORPUS.glob("*.tar.xz")):
            with self.subTest(archive.name), tarfile.open(archive) as project:
                project.extractall(self.folder / archive.name)
                self.check_project(next((self.folder / archive.name).iterdir()))

    def test_fix_writes_the_same_bytes(self) -> None:
        other = self.copy_demo("Other")
        before = files_of(other)
        self.windows("fix", "--unsafe")
        self.reference("fix", "--unsafe", folder=other)
        self.assertTrue(files_of(self.game) == files_of(other) != before)


class OneFile(UnderWine):
    def test_it_needs_only_the_dlls_of_windows(self) -> None:
        headers = self.call(["x86_64-w64-mingw32-objdump", "-p", PROGRAM])[0]
        self.assertLessEqual(set(re.findall(r"dll name: (\S+)\.dll", headers.lower())),
                             {"advapi32", "iphlpapi", "kernel32", "msvcrt", "shell32", "user32", "ws2_32"})

    def test_the_wheel_holds_the_same_program(self) -> None:
        with zipfile.ZipFile(package("*win_amd64.whl")) as wheel:
            name = next(name for name in wheel.namelist() if name.endswith(".data/scripts/drydraw.exe"))
            self.assertIn("drydraw", self.call(["wine", wheel.extract(name, self.folder), "--version"])[0])

    def test_without_dot(self) -> None:
        self.assertIn("dot on the PATH", self.refusal("explain", SHOP, "--format", "svg"))
        self.assertIn("install Graphviz", self.windows("explain", SHOP, "--format", "html"))
        for _ in range(2):
            self.windows("report", "-o", "site")
        self.assertIn("Shop", (self.game / "site/index.html").read_text())

    def test_with_dot(self) -> None:
        self.environment["WINEPATH"] = on_drive(TOOLS / "dot")
        svg = f"<svg><text>{len(self.windows('explain', SHOP, '--format', 'dot').encode())}</text></svg>"
        self.assertEqual(self.windows("explain", SHOP, "--format", "svg"), svg + "\n")
        self.assertIn(svg, self.windows("explain", SHOP, "--format", "html"))

    def test_a_dot_in_the_project_is_not_run(self) -> None:
        shutil.copy(TOOLS / "dot/dot.exe", self.game)
        self.assertIn("dot on the PATH", self.refusal("explain", SHOP, "--format", "svg"))

    def test_serve(self) -> None:
        log = self.folder / "log"
        with log.open("w") as output:
            server = subprocess.Popen(["wine", PROGRAM, "serve", "--port", "0"], cwd=self.game, env=self.environment,
                                      stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        for _ in range(600):
            if address := re.search(r"http://127\.0\.0\.1:(\d+)\D", log.read_text()):
                break
            time.sleep(0.1)
        assert address, log.read_text()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{address[1]}/", timeout=60) as page:
            self.assertIn(SHOP, page.read().decode())
        self.assertIn("in use", self.refusal("serve", "--port", address[1]))


class Paths(UnderWine):
    def test_chinese_and_japanese(self) -> None:
        game = self.copy_demo("游戏 ゲーム")
        shop = "Assets/界面/ショップ𠮷.prefab"
        self.rename_asset(game, SHOP, shop)
        self.assertIn(shop, self.check_same("analyze", *JSON, folder=game))
        self.assertEqual(self.screens(on_drive(game / shop), folder=self.folder), [shop])
        self.assertIn(shop, self.check_same("analyze", folder=game))
        self.windows("report", "-o", "报告", folder=game)
        self.assertIn("ショップ𠮷", (game / "报告/index.html").read_text())
        self.assertIn("没有.prefab", self.refusal("analyze", "没有.prefab"))

    def test_backslashes(self) -> None:
        self.assertEqual(self.screens(r"Assets\UI\Shop.prefab", r".\Assets/UI\Hud.prefab"), [HUD, SHOP])
        self.assertEqual(self.screens("Assets\\Scenes\\"), ["Assets/Scenes/Main.unity"])
        self.assertEqual(self.screens(r"..\UI\Shop.prefab", folder=self.game / "Assets/Art"), [SHOP])

    def test_drive_letters(self) -> None:
        self.mount("p", self.game)
        self.mount("q", self.copy_demo("Other"))
        self.assertEqual(self.screens(r"P:\Assets\UI\Shop.prefab", "p:/Assets/UI/Hud.prefab", folder=WINE), [HUD, SHOP])
        self.assertEqual(self.screens("P:\\", folder=WINE), self.screens())
        self.windows("analyze", "P:\\", "-o", r"Q:\out\screens.txt")
        self.assertIn(SHOP, (self.folder / "Other/out/screens.txt").read_text())
        self.assertIn("another drive", self.refusal("analyze", "P:/" + SHOP, "Q:/" + HUD))

    def test_letter_case(self) -> None:
        self.assertEqual(self.screens(r"assets\ui\SHOP.prefab"), [SHOP])
        lower, upper = on_drive(self.game / SHOP).lower(), on_drive(self.game / HUD).upper()
        self.assertEqual(self.screens(lower, upper), [HUD, SHOP])

    def test_a_linked_folder(self) -> None:
        everything = self.screens()
        (self.game / "Assets/UI").rename(self.folder / "Shared")
        (self.game / "Assets/UI").symlink_to(self.folder / "Shared")
        self.assertEqual(self.screens(), everything)

    def test_a_list_of_files(self) -> None:
        listed = (on_drive(self.game / HUD).lower() + "\r\n").encode()
        ours = self.call(["wine", PROGRAM, "lint", "--files-from", "-", *JSON], given=listed)[0]
        (self.folder / "list").write_text(HUD)
        self.assertEqual(ours, self.reference("lint", "--files-from", self.folder / "list", *JSON))
        self.assertIn(HUD, ours)


class Console(UnderWine):
    def on_console(self, *words: str) -> str:
        """Wine gives a program on a terminal a Windows console."""
        ours, theirs = pty.openpty()
        self.environment["TERM"] = "xterm"
        with subprocess.Popen(["wine", PROGRAM, *words], cwd=self.game, env=self.environment, stdin=theirs,
                              stdout=theirs, stderr=theirs):
            os.close(theirs)
            shown = b""
            try:
                while part := os.read(ours, 4096):
                    shown += part
            except OSError:  # The terminal has closed.
                os.close(ours)
        # Without the sequences by which Wine moves the cursor.
        return re.sub(r"\x1b\[[?0-9;]*[hlCHK]", "", shown.decode())

    def test_colours_only_on_a_console(self) -> None:
        self.environment.pop("NO_COLOR", None)
        self.assertRegex(self.on_console("lint", HUD), r"\[33mwarning")
        self.assertNotRegex(self.windows("lint", HUD), "[\x1b\r]")
        self.environment["NO_COLOR"] = "1"
        self.assertNotIn("[33m", self.on_console("lint", HUD))

    def test_utf8(self) -> None:
        self.rename_asset(self.game, SHOP, "Assets/UI/商店ショップ.prefab")
        self.assertIn("商店ショップ", self.on_console("analyze", "Assets/UI/商店ショップ.prefab"))
        self.assertIn("没有", self.on_console("analyze", "没有.prefab"))


class Replacing(UnderWine):
    def hold(self, file: Path) -> None:
        holder = self.enterContext(subprocess.Popen(["wine", TOOLS / "hold.exe", on_drive(file)], env=self.environment,
                                                    stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert holder.stdout
        self.assertEqual(holder.stdout.readline().strip(), b"held")

    def test_a_file_is_replaced_and_not_rewritten(self) -> None:
        (self.game / "out.txt").write_text("old")
        os.link(self.game / "out.txt", self.folder / "old.txt")
        self.windows("analyze", "-o", "out.txt")
        self.assertEqual((self.game / "out.txt").read_text(), self.reference("analyze"))
        self.assertEqual((self.folder / "old.txt").read_text(), "old")

    def test_a_file_in_use_keeps_its_content(self) -> None:
        (self.game / "out.txt").write_text("old")
        before = files_of(self.game)
        self.hold(self.game / "out.txt")
        self.assertIn("cannot be written", self.refusal("analyze", "-o", "out.txt"))
        self.assertTrue(files_of(self.game) == before)

    def test_fix_changes_nothing_when_one_file_is_in_use(self) -> None:
        before = files_of(self.game)
        other = self.copy_demo("Other")
        self.reference("fix", "--unsafe", folder=other)
        changed = sorted(path for path, content in files_of(other).items() if before.get(path, content) != content)
        self.assertGreater(len(changed), 1)
        self.hold(self.game / changed[-1])
        self.assertIn(changed[-1].name, self.refusal("fix", "--unsafe"))
        self.assertTrue(files_of(self.game) == before)


class Git(UnderWine):
    def setUp(self) -> None:
        super().setUp()
        self.repository = self.folder / "仓库 one"
        self.game = self.copy_demo("仓库 one/Client")
        self.commit_all(self.repository)
        self.stage_a_costly_change(self.game)

    def test_lint_staged(self) -> None:
        blocked = self.check_same("lint", "--staged", *JSON, code=1)
        self.assertIn(SHOP, blocked)
        self.assertEqual(self.windows("lint", "--staged", on_drive(self.game).lower(), *JSON, code=1), blocked)

    def test_lint_since_and_history(self) -> None:
        self.call(["git", "commit", "-qm", "Drop the atlas"])
        self.check_same("lint", "--since", "HEAD~1", *JSON, code=1)
        self.windows("history", "record")
        self.assertTrue(json.loads(self.check_same("history", "show", *JSON))["snapshots"])

    def test_hook_keeps_the_old_one(self) -> None:
        hook = self.repository / ".git/hooks/pre-commit"
        hook.write_text("#!/bin/sh\necho old\n")
        self.windows("hook", "install")
        self.assertRegex(hook.read_bytes().decode(), r"(?s)^#!/bin/sh\n[^\r]*'./Client/'.*/drydraw.exe'.*\necho old\n$")
        self.windows("hook", "uninstall")
        self.assertEqual(hook.read_bytes(), b"#!/bin/sh\necho old\n")

    def test_without_git(self) -> None:
        del self.environment["WINEPATH"]
        self.assertIn("on the PATH", self.refusal("lint", "--staged"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
