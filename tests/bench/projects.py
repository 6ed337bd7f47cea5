"""The projects that the benchmark runs on. Each is a git repository, made once and kept in a work folder."""

import os
import shutil
import subprocess
import sys
import tarfile
import time
from dataclasses import dataclass
from pathlib import Path

GENERATOR = Path(__file__).resolve().parents[2] / "tools" / "demo" / "scale_up.py"
WEEKS = 26
WEEK_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Project:
    name: str
    root: Path
    #: The screen for the commands that take one.
    screen: str


def git(root: Path, *arguments: str, date: float | None = None) -> None:
    settings = ["user.name=bench", "user.email=bench@example.invalid", "gc.auto=0", "core.autocrlf=false",
                "core.compression=1"]
    options = [word for setting in settings for word in ("-c", setting)]
    dated = {} if date is None else {"GIT_COMMITTER_DATE": f"@{int(date)} +0000"}
    subprocess.run(["git", *options, *arguments], cwd=root, check=True, stdout=subprocess.DEVNULL,
                   env={**os.environ, **dated})


def ui_prefabs(root: Path) -> list[Path]:
    """Smallest first."""
    found = [path for path in (root / "Assets").rglob("*.prefab")
             if any(mark in path.read_bytes() for mark in (b"CanvasRenderer:", b" mDepth:"))]
    return sorted(found, key=lambda path: (path.stat().st_size, path))


def touch(path: Path) -> None:
    """A change that git sees, and that changes no figure."""
    with path.open("ab") as file:
        file.write(b"\n")


def commit_weeks(root: Path, changing: Path, weeks: int) -> None:
    (root / ".gitignore").write_text("/Library/\n", encoding="utf-8")
    git(root, "init", "-q")
    git(root, "-c", "core.bigFileThreshold=1", "add", "-A")  # Straight into a pack, as after a clone.
    for weeks_ago in reversed(range(weeks)):
        touch(changing)
        git(root, "commit", "-qam", "A week of work", date=time.time() - weeks_ago * WEEK_SECONDS)


def _is_ready(folder: Path) -> bool:
    """Clears away what an interrupted run left."""
    if not (folder / "ready").exists():
        shutil.rmtree(folder, ignore_errors=True)
    return folder.exists()


def generated(work: Path, shape: str, count: int) -> Project:
    root = work / f"{shape}-{count}"
    screen = "Assets/Feature0/Screens/Screen1.prefab" if shape == "features" else "Assets/Huge.prefab"
    if not _is_ready(root):
        subprocess.run([sys.executable, "-B", str(GENERATOR), str(root), shape, str(count)], check=True)
        commit_weeks(root, root / screen, 2)
        (root / "ready").touch()
    return Project(f"{count * 100:,} prefabs" if shape == "features" else f"{shape} of {count:,}", root, screen)


def unpacked(work: Path, archive: Path) -> Project:
    """With half a year of history, in which its largest UI prefab changes every week."""
    folder = work / archive.name.removesuffix(".tar.xz")
    ready = _is_ready(folder)
    if not ready:
        with tarfile.open(archive) as files:
            files.extractall(folder)
    root = min((path.parent for path in folder.rglob("Assets") if path.is_dir()), key=lambda path: len(path.parts))
    screen = ui_prefabs(root)[-1]
    if not ready:
        commit_weeks(root, screen, WEEKS)
        (folder / "ready").touch()
    return Project(folder.name.replace("+", "/"), root, screen.relative_to(root).as_posix())
