"""The speed and memory targets of `analyze`, each beside its yardstick."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from measure import measure, print_heading, print_row, run_once
from projects import Project

SECONDS = 3


@dataclass(frozen=True)
class Programs:
    drydraw: Path
    yardstick: Path

    def analyze(self, *options: str) -> list[str]:
        return [str(self.drydraw), "analyze", "--format", "json", *options]

    def merely(self, work: str) -> list[str]:
        return [str(self.yardstick), work, "."]


def _require_same_output(programs: Programs, project: Project) -> None:
    outputs = {subprocess.run(programs.analyze(option), cwd=project.root, capture_output=True, check=True).stdout
               for option in ("--jobs=1", "--jobs=2", "--no-cache")}
    if len(outputs) > 1:
        raise SystemExit(f"threads or the cache change the result for {project.name}")


def print_whole_projects(programs: Programs, projects: list[Project]) -> None:
    print_heading("Whole-project `analyze --format json`", "Project", "Reading", "libyaml", "yaml-cpp", "drydraw",
                  "Times faster than libyaml", "With `--no-cache`", "Two threads against one")
    for project in projects:
        _require_same_output(programs, project)
        read, libyaml, two, uncached, one = measure(
            [programs.merely("read"), programs.merely("libyaml"), programs.analyze("--jobs=2"),
             programs.analyze("--jobs=2", "--no-cache"), programs.analyze("--jobs=1")], project.root, SECONDS)
        yaml_cpp = run_once(programs.merely("yaml-cpp"), project.root)
        print_row(project.name, *(f"{cost.seconds * 1000:,.0f} ms" for cost in (read, libyaml, yaml_cpp)), two,
                  *(f"{slow.seconds / fast.seconds:.1f}" for slow, fast in
                    ((libyaml, two), (libyaml, uncached), (one, two))))


def print_single_files(programs: Programs, crowded: Project, heavy: Project) -> None:
    print_heading("Single files", "Work", "Cost", "Ratio")
    one_prefab = programs.analyze(crowded.screen)
    run_once(one_prefab, crowded.root)
    listing, analysis = measure([programs.merely("list"), one_prefab], crowded.root, SECONDS)
    files = int(subprocess.run(programs.merely("list"), cwd=crowded.root, capture_output=True, check=True).stdout)
    print_row(f"One prefab among {files:,} files", analysis,
              f"{analysis.seconds / listing.seconds:.2f} times listing them")
    size_mb = (heavy.root / heavy.screen).stat().st_size / 1e6
    cost = run_once(programs.analyze(heavy.screen), heavy.root)
    print_row(f"A prefab of {size_mb:.0f} MB", cost, f"{cost.peak_mb / size_mb:.1f} times its size")
    nothing, version = measure([["true"], [programs.drydraw, "--version"]], heavy.root, SECONDS)
    print_row("`--version`", f"{version.seconds * 1000:.1f} ms",
              f"{version.seconds / nothing.seconds:.1f} times a program that does nothing")
