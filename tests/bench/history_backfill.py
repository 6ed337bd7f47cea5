"""Times a 26-week `drydraw history backfill` as a ratio to one analysis, when one prefab changes each week.

Usage: history_backfill.py DRYDRAW [--project UNITY_PROJECT]
"""

import argparse
import os
import shutil
import tempfile
import time
from pathlib import Path

from lint_hook import DEMO, git, seconds, typical_prefab

WEEKS = 26
WEEK_SECONDS = 7 * 24 * 3600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drydraw", type=Path)
    parser.add_argument("--project", type=Path, default=DEMO)
    options = parser.parse_args()
    drydraw = str(options.drydraw.resolve())
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "game"
        shutil.copytree(options.project, root, ignore=shutil.ignore_patterns(".git", "Library"))
        git(root, "init", "-q")
        prefab = typical_prefab(root)
        for weeks_ago in reversed(range(WEEKS)):
            prefab.write_bytes(prefab.read_bytes() + b"\n")
            os.environ["GIT_COMMITTER_DATE"] = f"@{int(time.time()) - weeks_ago * WEEK_SECONDS} +0000"
            git(root, "add", "-A")
            git(root, "commit", "-qm", "A week of work")
        git(root, "repack", "-adq", "--window=0")
        analysis = seconds(root, [drydraw, "analyze", "--no-cache"])
        backfill = seconds(root, [drydraw, "history", "backfill", "--weeks", str(WEEKS)])
        snapshots = len((root / "drydraw-history.jsonl").read_bytes().splitlines())
        print(f"{snapshots} weeks cost {backfill / analysis:.1f} analyses ({backfill:.2f} s, {analysis:.2f} s)")


if __name__ == "__main__":
    main()
