"""Times `lint`, with all rules, against `analyze` on one project. Fails above five times.

Usage: rules_ratio.py DRYDRAW PROJECT
"""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

LIMIT = 5.0
ROUNDS = 7


def seconds(executable: Path, command: str, project: Path) -> float:
    start = time.perf_counter()
    arguments = [str(executable), command, str(project), "--format", "json", "--no-cache"]
    result = subprocess.run(arguments, stdout=subprocess.DEVNULL, check=False)
    if result.returncode not in (0, 1):
        sys.exit(f"drydraw {command} failed with exit code {result.returncode}")
    return time.perf_counter() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("project", type=Path)
    arguments = parser.parse_args()
    times: dict[str, list[float]] = {"analyze": [], "lint": [], "suggest": []}
    # Interleaved, so that a busy spell slows all three alike.
    for _ in range(ROUNDS):
        for command, samples in times.items():
            samples.append(seconds(arguments.executable.resolve(), command, arguments.project))
    medians = {command: statistics.median(samples) for command, samples in times.items()}
    for command, median in medians.items():
        print(f"{command:8} {median:7.3f} s  {median / medians['analyze']:5.2f} x analyze")
    return 0 if medians["lint"] <= LIMIT * medians["analyze"] else 1


if __name__ == "__main__":
    sys.exit(main())
