"""The speed and memory targets of `analyze`, each beside its yardstick."""

import subprocess
from pathlib import Path

from measure import measure, print_heading, print_row, run_once
from projects import Project

SECONDS = 3


def _analyze(build: Path, *options: str) -> list[str]:
    return [str(build / "drydraw"), "analyze", "--format", "json", *options]


def _yardstick(build: Path, work: str) -> list[str]:
    return [str(build / "drydraw_yardstick"), work, "."]


def _require_same_output(build: Path, project: Project) -> None:
    outputs = {subprocess.run(_analyze(build, option), cwd=project.root, capture_output=True, check=True).stdout
               for option in ("--jobs=1", "--jobs=2", "--no-cache")}
    if len(outputs) > 1:
        raise SystemExit(f"threads or the cache change the result for {project.name}")


def print_whole_projects(build: Path, projects: list[Project]) -> None:
    print_heading("Whole-project `analyze --format json`", "Project", "Reading", "libyaml", "yaml-cpp", "drydraw",
                  "Times faster than libyaml", "With `--no-cache`", "Two threads against one")
    for project in projects:
        _require_same_output(build, project)
        read, libyaml, two, uncached, one = measure(
            [_yardstick(build, "read"), _yardstick(build, "libyaml"), _analyze(build, "--jobs=2"),
             _analyze(build, "--jobs=2", "--no-cache"), _analyze(build, "--jobs=1")], project.root, SECONDS)
        yaml_cpp = run_once(_yardstick(build, "yaml-cpp"), project.root)
        print_row(project.name, *(f"{cost.seconds * 1000:,.0f} ms" for cost in (read, libyaml, yaml_cpp)), two,
                  *(f"{slow.seconds / fast.seconds:.1f}" for slow, fast in
                    ((libyaml, two), (libyaml, uncached), (one, two))))


def print_single_files(build: Path, crowded: Project, heavy: Project) -> None:
    print_heading("Single files", "Work", "Cost", "Ratio")
    one_prefab = _analyze(build, crowded.screen)
    run_once(one_prefab, crowded.root)
    listing, analysis = measure([_yardstick(build, "list"), one_prefab], crowded.root, SECONDS)
    files = int(subprocess.run(_yardstick(build, "list"), cwd=crowded.root, capture_output=True, check=True).stdout)
    print_row(f"One prefab among {files:,} files", analysis,
              f"{analysis.seconds / listing.seconds:.2f} times listing them")
    size_mb = (heavy.root / heavy.screen).stat().st_size / 1e6
    cost = run_once(_analyze(build, heavy.screen), heavy.root)
    print_row(f"A prefab of {size_mb:.0f} MB", cost, f"{cost.peak_mb / size_mb:.1f} times its size")
    version = measure([[build / "drydraw", "--version"]], heavy.root, SECONDS)[0]
    print_row("`--version`", f"{version.seconds * 1000:.1f} ms", "")
