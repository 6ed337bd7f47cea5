"""Every command and format, and how each grows with ten times the input."""

import json
import re
import subprocess
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from measure import Cost, measure, print_heading, print_row
from projects import WEEKS, Project, git, touch

#: Arguments, and the formats to time them in. SCREEN stands for the project's screen, and OUT for a scratch folder.
COMMANDS = {
    "analyze": "text json csv markdown",
    "analyze --elements": "json",
    "analyze --overdraw": "json",
    "explain SCREEN": "text json dot svg html",
    "whatif SCREEN --flatten-z **": "text json markdown html",
    "export SCREEN": "xml",
    "textures": "text json csv markdown",
    "textures --pixels --bundles": "json",
    "lint": "text json markdown sarif github gitlab junit",
    "lint --staged": "text",
    "lint --since HEAD~1": "text",
    "baseline": "text",
    "suggest": "text json",
    "suggest SCREEN": "yaml",
    "fix --diff": "text",
    "fix --diff --unsafe": "text",
    "atlas plan": "text json",
    "history record --file OUT/history.jsonl": "text",
    f"history backfill --weeks {WEEKS} --file OUT/history.jsonl": "text",
    "history show": "text json csv",
    "report -o OUT/report": "site html markdown",
    "rules": "text",
    "devices": "text",
    "schema": "json",
}
#: Those without formats. `serve` is timed from its start to the first answer about the screen.
PLAIN_COMMANDS = ("serve", "xsd", "man", "completions bash")


def _first_answer(drydraw: Path, project: Project) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen([drydraw, "serve"], cwd=project.root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as server:
        try:
            assert server.stdout is not None
            connection = HTTPConnection(urlsplit(server.stdout.readline().strip()).netloc)
            connection.request("POST", "/api/experiment", json.dumps({"screen": project.screen}),
                               {"Content-Type": "application/json"})
            answer = connection.getresponse().read()
            seconds = time.perf_counter() - start
            peak_kb = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
        finally:
            server.terminate()
    if "error" in json.loads(answer):
        raise SystemExit(f"serve in {project.root} answered {answer.decode()}")
    return Cost(seconds, int(peak_kb) * 1024 / 1e6)


def _cost(drydraw: Path, project: Project, arguments: str) -> Cost:
    if arguments == "serve":
        return _first_answer(drydraw, project)
    with tempfile.TemporaryDirectory() as scratch:
        command = [drydraw, *(project.screen if word == "SCREEN" else word.replace("OUT", scratch)
                              for word in arguments.split())]
        if "--staged" in command:
            touch(project.root / project.screen)
            git(project.root, "add", project.screen)
        try:
            return measure([command], project.root, 0.15, lambda: Path(scratch, "history.jsonl").unlink(True))[0]
        finally:
            (project.root / "drydraw-baseline.jsonl").unlink(missing_ok=True)
            if "--staged" in command:
                git(project.root, "checkout", "-q", "HEAD", "--", project.screen)


def _growth(small: Cost, large: Cost) -> str:
    return f"{small}; {large.seconds / small.seconds:.1f}x, {large.peak_mb / small.peak_mb:.1f}x"


def print_commands(drydraw: Path, real: list[Project], pairs: list[tuple[Project, Project]], matching: str) -> None:
    print_heading("Every command: time and peak memory, then the growth of each with ten times the input", "Command",
                  f"{len(real)} real projects in all", *(small.name for small, _ in pairs))
    for project in [*real, *(project for pair in pairs for project in pair)]:
        for arguments in ("analyze", "textures --pixels", "lint --staged"):  # These fill the cache.
            _cost(drydraw, project, arguments)
    formatted = [f"{command} --format {name}" for command, formats in COMMANDS.items() for name in formats.split()]
    for arguments in filter(re.compile(matching).search, [*formatted, *PLAIN_COMMANDS]):
        costs = [_cost(drydraw, project, arguments) for project in real]
        total = Cost(sum(cost.seconds for cost in costs), max(cost.peak_mb for cost in costs)) if costs else ""
        print_row(f"`{arguments}`", total, *(_growth(*(_cost(drydraw, project, arguments) for project in pair))
                                             for pair in pairs))
