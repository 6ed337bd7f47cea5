"""`drydraw lint --staged` as ratios to `git status`, in a large repository.

The largest real project, or else the demo game, is padded with scripts, images, materials and prefabs
without UI, each with its own .meta and content, and with 100 screens that share one button.
"""

import hashlib
import re
import shutil
from pathlib import Path

from measure import measure, print_heading, print_row, run_once
from projects import Project, git, touch, ui_prefabs

DEMO = Path(__file__).resolve().parents[2] / "fixtures" / "demo"
HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
SCREENS = 100
ASSETS_PER_FOLDER = 20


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
    shutil.copytree(project, root, ignore=shutil.ignore_patterns(".git", "Library"))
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
    git(root, "pack-refs", "--all")  # Last, so that its file tells a finished repository.


def print_case(root: Path, drydraw: Path, label: str, path: Path, cold: bool = False) -> None:
    touch(path)
    git(root, "add", str(path))
    command = [str(drydraw), "lint", "--staged"]
    run_once(command, root)
    status, lint = measure([["git", "status"], command], root, 3,
                           lambda: shutil.rmtree(root / "Library", ignore_errors=True) if cold else None)
    git(root, "reset", "-q", "--hard")
    print_row(label, lint, f"{lint.seconds / status.seconds:.2f}")


def print_hook(drydraw: Path, work: Path, real: list[Project], files: int) -> None:
    project = max((project.root for project in real), key=lambda root: len(ui_prefabs(root)), default=DEMO)
    root = work / f"hook-{project.name}-{files}"
    if not (root / ".git/packed-refs").exists():
        shutil.rmtree(root, ignore_errors=True)
        build_repository(root, project, files)
    prefabs = ui_prefabs(project)
    typical = root / prefabs[len(prefabs) // 2].relative_to(project)
    print_heading(f"`lint --staged` among {files:,} files", "Staged", "Cost", "Times `git status`")
    print_case(root, drydraw, "No UI file", root / filler_name(4))
    print_case(root, drydraw, "One prefab", typical)
    print_case(root, drydraw, f"A button that {SCREENS} screens use", root / "Assets/Bench/Button.prefab")
    print_case(root, drydraw, "One prefab, with no cache", typical, cold=True)
