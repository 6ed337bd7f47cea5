#!/usr/bin/env python3
"""Runs `fix` and `atlas plan --apply` with --unsafe on copies of projects, checks them, and prints a Markdown table.

drydraw_play, which is built with the tests, must be beside the executable.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

BUSY_SCREEN = 10
Screens = dict[str, dict[str, Any]]


def run(executable: Path, project: Path, *words: str) -> Any:
    done = subprocess.run([executable, *words, "--format", "json"], cwd=project, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{project.name}: drydraw {' '.join(words)}: {done.stderr.decode(errors='replace')}")
    return json.loads(done.stdout)


def analyze(executable: Path, project: Path) -> tuple[Screens, set[str]]:
    result = run(executable, project, "analyze")
    return {screen["file"]: screen for screen in result["screens"]}, {entry["file"] for entry in result["problems"]}


def median_share(shares: list[float]) -> str:
    return f"{statistics.median(shares):.0%}" if shares else "-"


def improve(executable: Path, project: Path) -> tuple[int, int, bool]:
    """Runs each command twice. Returns the fixes and atlases made, and whether both second runs were silent."""
    fixes = run(executable, project, "fix", "--unsafe")["fixed"]
    fixes_again = run(executable, project, "fix", "--unsafe")["files"]
    plan = run(executable, project, "atlas", "plan", "--apply", "--unsafe")
    plan_again = run(executable, project, "atlas", "plan", "--unsafe")
    return len(fixes), len(plan["atlases"]), not (fixes_again or plan_again["atlases"] or plan_again["copies"])


def measure(executable: Path, original: Path, project: Path) -> tuple[list[float], list[str]]:
    """Prints one row. Returns the share of draw calls that each busy screen lost, and the failed checks."""
    before, unreadable = analyze(executable, project)
    first = run(executable, project, "fix", "--diff")
    fixes, atlases, silent = improve(executable, project)
    after, unreadable_after = analyze(executable, project)
    second = run(executable, project, "fix", "--unsafe", "--diff")
    played = subprocess.run([executable.with_name("drydraw_play"), original, project], capture_output=True, check=False)
    checks = {
        f"players would notice:\n{played.stdout.decode(errors='replace')}": played.returncode != 0,
        "a file no longer reads": unreadable_after - unreadable or before.keys() != after.keys(),
        "objects were lost": any(after[name]["game_objects"] != before[name]["game_objects"] for name in after),
        "a second run changes files": not silent,
        "the atlases open further fixes": second["files"],
    }
    busy = [name for name in after if before[name]["draw_calls"] >= BUSY_SCREEN]
    shares = [1 - after[name]["draw_calls"] / before[name]["draw_calls"] for name in busy]
    totals = first["before"], second["before"]
    cells = [project.name, fixes, atlases, *(total["draw_calls"] for total in totals),
             *(f"{total['known_texture_bytes'] / 2**20:.1f}" for total in totals), len(busy), median_share(shares)]
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    return shares, [f"{project.name}: {check}" for check, failed in checks.items() if failed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("projects", type=Path, nargs="+")
    arguments = parser.parse_args()
    print("| Project | Fixes | Atlases | Draw calls | After | MiB | After | Busy screens | Median loss |")
    print("|---" + "|--:" * 8 + "|")
    shares: list[float] = []
    failures: list[str] = []
    for project in arguments.projects:
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copytree(project, Path(scratch) / project.resolve().name)
            own_shares, own_failures = measure(arguments.executable.resolve(), project.resolve(), copy)
        shares += own_shares
        failures += own_failures
    print(f"\nThe median of {len(shares)} screens with {BUSY_SCREEN} draw calls or more loses {median_share(shares)}.")
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
