"""What the tests of the packages share."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parents[2]
SHOP = "Assets/UI/Shop.prefab"
HUD = "Assets/UI/Hud.prefab"
Words = Sequence[str | Path]


def package(pattern: str) -> Path:
    return max((ROOT / "build-packages").glob(pattern), key=lambda path: path.stat().st_mtime)


class OutsideTheCheckout(unittest.TestCase):
    """Each test has a folder of its own, with a copy of the demo game in `game`."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.game = self.copy_demo("Game")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        self.environment.update(GIT_CONFIG_NOSYSTEM="1", GIT_CONFIG_GLOBAL=os.devnull)
        for role in ("AUTHOR", "COMMITTER"):
            self.environment.update({f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.invalid"})

    def copy_demo(self, name: str) -> Path:
        shutil.copytree(ROOT / "fixtures/demo", self.folder / name, ignore=shutil.ignore_patterns("Library"))
        return self.folder / name

    def call(self, words: Words, folder: Path | None = None, code: int = 0, given: bytes = b"") -> tuple[str, str]:
        """Standard output and standard error, with their line ends as they are."""
        # Files, since Wine's background programs would keep pipes open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            done = subprocess.run(words, cwd=folder or self.game, env=self.environment, input=given, stdout=out,
                                  stderr=err, timeout=1800)
            out.seek(0)
            err.seek(0)
            printed = out.read().decode(), err.read().decode()
        self.assertEqual(done.returncode, code, f"{words}\n{printed[0][-2000:]}{printed[1][-2000:]}")
        return printed

    def reference(self, *words: str | Path, folder: Path | None = None, code: int = 0) -> str:
        """What the ordinary build prints."""
        return self.call([ROOT / "build/drydraw", *words], folder, code)[0]

    def commit_all(self, folder: Path) -> None:
        (folder / ".gitignore").write_text("Library/\n")
        for words in (["init", "-q", "-b", "main"], ["add", "-A"], ["commit", "-qm", "Start"]):
            self.call(["git", *words], folder)

    def stage_a_costly_change(self, game: Path) -> None:
        """Without its atlas the shop takes more draw calls, and it is past the budget already."""
        (game / "drydraw.yaml").write_text("budgets: {draw_calls: 2}\n")
        self.call(["git", "add", "-A"], game)
        self.call(["git", "commit", "-qm", "Set a budget"], game)
        self.call(["git", "rm", "-q", "Assets/Atlases/Common.*"], game)
