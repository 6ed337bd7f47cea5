"""drydraw's benchmark: prints Markdown tables of times, peak memory and ratios, all from this one run."""

import argparse
from pathlib import Path

from commands import print_commands
from lint_hook import print_hook
from projects import generated, unpacked
from targets import Programs, print_single_files, print_whole_projects

PARTS = ("projects", "files", "hook", "commands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of drydraw and drydraw_yardstick")
    parser.add_argument("--executable", type=Path, help="a drydraw to time instead, such as a package's")
    parser.add_argument("--corpus", type=Path, help="a folder of real projects, each a .tar.xz")
    parser.add_argument("--work", type=Path, help="where projects are kept between runs (default: BUILD/bench)")
    parser.add_argument("--part", choices=PARTS, action="append", help="only this; may be repeated")
    parser.add_argument("--matching", default="", metavar="REGEX", help="only the commands that this finds")
    parser.add_argument("--small", action="store_true", help="a tenth of the generated sizes")
    options = parser.parse_args()
    build = options.build.resolve()
    programs = Programs((options.executable or build / "drydraw").resolve(), build / "drydraw_yardstick")
    work = (options.work or build / "bench").resolve()
    parts = options.part or PARTS
    unit = 1 if options.small else 10
    real = [unpacked(work, path) for path in sorted(options.corpus.glob("*.tar.xz"))] if options.corpus else []

    if "projects" in parts:
        print_whole_projects(programs, real + [generated(work, "features", count * unit) for count in (2, 20)])
    if "files" in parts:
        print_single_files(programs, generated(work, "features", 5 * unit), generated(work, "list", 1400 * unit))
    if "hook" in parts:
        print_hook(programs.drydraw, work, real, 10_000 * unit)
    if "commands" in parts:
        pairs = [(generated(work, shape, count * unit), generated(work, shape, 10 * count * unit))
                 for shape, count in (("features", 2), ("list", 1000), ("pile", 1000), ("panel", 1000))]
        print_commands(programs.drydraw, real, pairs, options.matching)


if __name__ == "__main__":
    main()
