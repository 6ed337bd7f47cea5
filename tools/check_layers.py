"""Checks that includes point one way, namespaces follow folders, and docs/architecture.md has every folder."""

import graphlib
import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
LIBRARIES = ["models", "reports", "analyzer"]
# What nearly every file uses is in `drydraw` itself.
VOCABULARY = {"base", "ui", "edits", "figures", "common", "source", "workspace"}
INPUT_AND_OUTPUT = {"cstdio", "filesystem", "fstream", "iostream"}


def part_of(path: str) -> str:
    """A folder of a library, or a header and its source at the library's top."""
    return "/".join(path.split("/")[:2]).removesuffix(".h").removesuffix(".cpp")


def include_faults() -> Iterator[str]:
    uses: dict[str, set[str]] = {}
    for level, library in enumerate(LIBRARIES):
        for file in sorted([*(ROOT / library).rglob("*.h"), *(ROOT / library).rglob("*.cpp")]):
            name = file.relative_to(ROOT).as_posix()
            for header in re.findall(r'^#include ["<](.*)[">]', file.read_text("utf-8"), re.M):
                top = header.split("/")[0]
                if top in [*LIBRARIES[level + 1:], "tests"] or (library == "models" and header in INPUT_AND_OUTPUT):
                    yield f"{name} must not include {header}"
                elif top in LIBRARIES and part_of(header) != part_of(name):
                    uses.setdefault(part_of(name), set()).add(part_of(header))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "these depend on each other: " + " <- ".join(error.args[1])


def namespace_faults() -> Iterator[str]:
    for top in [ROOT / library for library in LIBRARIES] + [ROOT / "tests" / library for library in LIBRARIES]:
        for file in sorted([*top.rglob("*.h"), *top.rglob("*.cpp")]):
            folder = file.relative_to(top).parts[0]
            wanted = "drydraw" if folder in VOCABULARY else f"drydraw::{folder}"
            # Those before the last only declare another folder's class.
            opened = re.findall(r"^namespace (drydraw\S*) {", file.read_text("utf-8"), re.M)
            if opened and not f"{opened[-1]}::".startswith(f"{wanted}::"):
                yield f"{file.relative_to(ROOT).as_posix()} must be in the namespace {wanted}"
            if not (ROOT / top.name / folder).is_dir():
                yield f"{file.relative_to(ROOT).as_posix()} is in no folder of {top.name}"


def page_faults() -> Iterator[str]:
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    for library in LIBRARIES:
        rows = re.split(r"\n\| \*\*|\n\n", page.partition(f"| **{library}**")[2])[0].splitlines()[1:]
        listed = {name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])}
        for name in sorted(listed ^ {path.name for path in (ROOT / library).iterdir() if path.is_dir()}):
            yield f"docs/architecture.md and the tree differ on {library}/{name}"


if __name__ == "__main__":
    sys.exit("\n".join([*include_faults(), *namespace_faults(), *page_faults()]) or None)
