"""Runs programs, and prints tables of what they took."""

import os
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


def run_once(command: Sequence[object], folder: Path) -> Cost:
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], cwd=folder, stdout=subprocess.DEVNULL,
                                   stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):  # 1 is a lint that blocks.
            errors.seek(0)
            raise SystemExit(f"{process.args!r} in {folder} ended with {process.returncode}: {errors.read().decode()}")
    return Cost(seconds, usage.ru_maxrss * 1024 / 1e6)


def measure(commands: Sequence[Sequence[object]], folder: Path, seconds: float,
            before_each: Callable[[], None] = lambda: None) -> list[Cost]:
    """Medians of as many rounds as fit in the time. The commands take turns, so a busy spell slows all alike."""
    rounds: list[list[Cost]] = []
    deadline = time.perf_counter() + seconds
    while not rounds or (len(rounds) < MOST_RUNS and time.perf_counter() < deadline):
        before_each()
        rounds.append([run_once(command, folder) for command in commands])
    return [Cost(statistics.median(cost.seconds for cost in costs), statistics.median(cost.peak_mb for cost in costs))
            for costs in zip(*rounds)]


def print_row(*cells: object) -> None:
    print("| " + " | ".join(str(cell) for cell in cells) + " |", flush=True)


def print_heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    print_row(*columns)
    print("|---|" + "--:|" * (len(columns) - 1))
