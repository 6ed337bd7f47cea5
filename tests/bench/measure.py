"""Runs programs, and prints tables of what they took."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

MOST_RUNS = 15


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mb: float

    def __str__(self) -> str:
        milliseconds = self.seconds * 1000
        return f"{milliseconds:,.{1 if milliseconds < 100 else 0}f} ms, {self.peak_mb:,.0f} MB"


def _run(command: Sequence[object], folder: Path) -> float:
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], cwd=folder, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, check=False)
    seconds = time.perf_counter() - start
    if done.returncode not in (0, 1):  # 1 is a lint that blocks.
        raise SystemExit(f"{done.args} in {folder} ended with {done.returncode}: {done.stderr.decode()}")
    return seconds


def run_once(command: Sequence[object], folder: Path) -> Cost:
    # Through GNU time, since a child of this process would start with this one's peak memory.
    with tempfile.NamedTemporaryFile() as peak:
        seconds = _run(["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak.name}", *command], folder)
        return Cost(seconds, int(peak.read()) * 1024 / 1e6)


def measure(commands: Sequence[Sequence[object]], folder: Path, seconds: float,
            before_each: Callable[[], None] = lambda: None) -> list[Cost]:
    """Medians of as many rounds as fit in the time. The commands take turns, so a busy spell slows all alike."""
    deadline = time.perf_counter() + seconds
    before_each()
    first = [run_once(command, folder) for command in commands]
    rounds: list[list[float]] = []
    while len(rounds) < MOST_RUNS and time.perf_counter() < deadline:
        before_each()
        rounds.append([_run(command, folder) for command in commands])
    return [Cost(statistics.median([times[index] for times in rounds] or [cost.seconds]), cost.peak_mb)
            for index, cost in enumerate(first)]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def print_heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    print_row(*columns)
    print("|---|" + "--:|" * (len(columns) - 1))
