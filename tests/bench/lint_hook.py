"""Times `drydraw lint --staged` as ratios to `git status`, in a repository of 100,000 files.

Usage: lint_hook.py DRYDRAW [--project UNITY_PROJECT] [--files N] [--runs N] [--keep DIR]

The project, by default the demo game, is padded with scripts, images, materials and prefabs without
UI, each with its own .meta and content, and with 100 screens that share one button.
"""

import argparse
import hashlib
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

DEMO = Path(__file__).resolve().parents[2] / "fixtures" / "demo"
HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
SCREENS = 100
ASSETS_PER_FOLDER = 20


def git(root: Path, *arguments: str) -> None:
    settings = ["user.name=bench", "user.email=bench@example.invalid", "gc.auto=0", "core.autocrlf=false"]
    options = [word for setting in settings for word in ("-c", setting)]
    subprocess.run(["git", *options, *arguments], cwd=root, check=True, stdout=subprocess.DEVNULL)


def guid(name: str) -> str:
    return hashlib.md5(name.encode()).hexdigest()


def write_asset(root: Path, name: str, content: str) -> None:
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    Path(f"{path}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid(name)}\n", encoding="utf-8")


def filler_name(number: int) -> str:
    extension = ["png"] * 4 + ["cs"] * 2 + ["fbx", "wav", "mat", "prefab"]
    folder = number // ASSETS_PER_FOLDER
    return f"Assets/World/Area{folder // 50}/Set{folder}/Item{number}.{extension[number % 10]}"


def filler_content(number: int) -> str:
    name = filler_name(number)
    if name.endswith(".mat"):
        texture = f"{{fileID: 2800000, guid: {guid(filler_name(number - 8))}, type: 3}}"
        return f"{HEADER}--- !u!21 &2100000\nMaterial:\n  m_Name: Item{number}\n  m_Texture: {texture}\n"
    if name.endswith(".prefab"):
        material = f"{{fileID: 2100000, guid: {guid(filler_name(number - 1))}, type: 2}}"
        return (f"{HEADER}--- !u!1 &1\nGameObject:\n  m_Name: Item{number}\n"
                "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}\n"
                f"--- !u!23 &3\nMeshRenderer:\n  m_GameObject: {{fileID: 1}}\n  m_Materials:\n  - {material}\n")
    return f"// {name}\n"


def add_shared_button(root: Path) -> None:
    """Copies of the demo's button and dialog. Their art is there only when the project is the demo."""
    button = DEMO / "Assets/UI/CommonButton.prefab"
    old_guid = re.findall(r"guid: (\w+)", Path(f"{button}.meta").read_text(encoding="utf-8"))[0]
    write_asset(root, "Assets/Bench/Button.prefab", button.read_text(encoding="utf-8"))
    dialog = (DEMO / "Assets/UI/Dialog.prefab").read_text(encoding="utf-8")
    for number in range(SCREENS):
        write_asset(root, f"Assets/Bench/Screen{number}.prefab",
                    dialog.replace(old_guid, guid("Assets/Bench/Button.prefab")))


def build_repository(root: Path, project: Path, files: int) -> None:
    projects = [folder.parent for folder in project.rglob("Assets") if folder.is_dir()]
    shutil.copytree(min(projects, key=lambda folder: len(folder.parts)), root,
                    ignore=shutil.ignore_patterns(".git", "Library"))
    if project != DEMO:
        shutil.copytree(DEMO / "Assets/Art", root / "Assets/Bench/Art")
    add_shared_button(root)
    present = sum(1 for path in root.rglob("*") if path.is_file())
    for number in range((files - present + 1) // 2):
        write_asset(root, filler_name(number), filler_content(number))
    (root / ".gitignore").write_text("/Library/\n", encoding="utf-8")
    git(root, "init", "-q")
    git(root, "-c", "core.bigFileThreshold=1", "add", "-A")  # Straight into a pack, as after a clone.
    git(root, "commit", "-qm", "Everything")
    git(root, "repack", "-adq", "--window=0")


def typical_prefab(root: Path) -> Path:
    """The project's own UI prefab of median size."""
    prefabs = [path for path in (root / "Assets").rglob("*.prefab")
               if not {"World", "Bench"} & set(path.relative_to(root).parts[:2])
               and b"CanvasRenderer:" in path.read_bytes()]
    return sorted(prefabs, key=lambda path: (path.stat().st_size, path))[len(prefabs) // 2]


def seconds(root: Path, command: list[str]) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=root, capture_output=True, check=False)
    if done.returncode > 1:
        raise SystemExit(done.stderr.decode())
    return time.perf_counter() - start


def measure(root: Path, drydraw: str, label: str, path: Path, runs: int, cold: bool = False) -> None:
    path.write_bytes(path.read_bytes() + b"\n")
    git(root, "add", str(path))
    command = [drydraw, "lint", "--staged"]
    summary = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False).stdout
    status, lint = [], []
    for _ in range(runs):
        if cold:
            shutil.rmtree(root / "Library", ignore_errors=True)
        status.append(seconds(root, ["git", "status"]))
        lint.append(seconds(root, command))
    git(root, "reset", "-q", "--hard")
    ours, theirs = statistics.median(lint), statistics.median(status)
    print(f"{label:<28}{ours / theirs:6.2f} x git status ({ours * 1000:.0f} ms, {theirs * 1000:.0f} ms)"
          f"  {summary.splitlines()[-1]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drydraw", type=Path)
    parser.add_argument("--project", type=Path, default=DEMO)
    parser.add_argument("--files", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--keep", type=Path, help="build the repository here, and reuse it next time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = (options.keep or Path(scratch) / "game").resolve()
        if not root.exists():
            build_repository(root, options.project.resolve(), options.files)
        drydraw, prefab = str(options.drydraw.resolve()), typical_prefab(root)
        measure(root, drydraw, "no UI files", root / filler_name(4), options.runs)
        measure(root, drydraw, "one prefab, warm cache", prefab, options.runs)
        measure(root, drydraw, "one prefab, cold", prefab, min(options.runs, 3), cold=True)
        measure(root, drydraw, f"a button in {SCREENS} screens", root / "Assets/Bench/Button.prefab", options.runs)


if __name__ == "__main__":
    main()
