"""Checks that each finding's and each plan's edits give exactly its saving in `whatif`.

Usage: check_savings.py DRYDRAW CORPUS, where CORPUS is a folder of Unity projects.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

FIGURES = ("draw_calls", "texture_bytes", "texture_bytes_known", "vertices", "rebuild_vertices")


def run(executable: Path, project: Path, *arguments: str) -> Any:
    command = [str(executable), *arguments, "--format", "json", "--no-cache"]
    result = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=False)
    if result.returncode not in (0, 1):
        raise RuntimeError(result.stderr.strip())
    return json.loads(result.stdout)


def simulated_saving(executable: Path, project: Path, claim: dict[str, Any]) -> dict[str, int | None]:
    with tempfile.TemporaryDirectory() as folder:
        edits = Path(folder) / "edits.json"
        edits.write_text(json.dumps({"edits": claim["edits"]}, ensure_ascii=False), encoding="utf-8")
        result = run(executable, project, "whatif", claim["file"], "--edits", str(edits))
    pairs = {name: (result["before"][name], result["after"][name]) for name in FIGURES}
    return {name: None if None in pair else pair[0] - pair[1] for name, pair in pairs.items()}


def is_exact(executable: Path, project: Path, claim: dict[str, Any]) -> bool:
    try:
        outcome: object = simulated_saving(executable, project, claim)
    except RuntimeError as error:
        outcome = error
    claimed = {name: claim["saving"][name] for name in FIGURES}
    if outcome != claimed:
        print(f"{claim['file']} [{claim.get('rule', 'plan')}]: claims {claimed}, whatif gives {outcome}")
    return outcome == claimed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("corpus", type=Path)
    arguments = parser.parse_args()
    executable = arguments.executable.resolve()
    results: dict[str, list[bool]] = {"findings": [], "plans": []}
    for project in sorted(path.parent for path in arguments.corpus.glob("*/Assets")):
        for command, key in (("lint", "findings"), ("suggest", "plans")):
            claims = [claim for claim in run(executable, project, command)[key] if claim["edits"]]
            results[key] += [is_exact(executable, project, claim) for claim in claims]
    for key, exact in results.items():
        print(f"{sum(exact)} of {len(exact)} {key} exact")
    return 0 if all(exact and all(exact) for exact in results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
