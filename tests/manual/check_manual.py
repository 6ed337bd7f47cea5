"""Checks that the README, the docs and --help show what the program does today.

Usage: check_manual.py DRYDRAW

Each page gets a copy of the demo game in git, and its blocks are taken in order:
  ```console    each "$ " line is run, and must print what follows it; "..." stands for any text
  ```sh         each line that starts with drydraw is run
  ```yaml NAME  is written to the file NAME; without a name, a configuration must be accepted
Anywhere else, a drydraw command must exist and take the options that it is shown with.
"""

import doctest
import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DRYDRAW = Path(sys.argv[1]).resolve()
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Its commands change the machine. The packages have a test of their own.
NOT_RUN = {"install.md"}
BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.M | re.S)
# What follows the word tells a command from a sentence about drydraw.
NAMED_COMMAND = re.compile(r"(?:`|'|^ *|: )drydraw ([a-z]+(?= -|[`'\n]| [a-z]+`| [A-Z\[]\S*/)[^`'|>#\n]*)", re.M)


@functools.cache
def help_of(*words: str) -> str:
    return subprocess.run([DRYDRAW, *words, "--help"], capture_output=True, encoding="utf-8", check=True).stdout


def commands_below(*words: str) -> list[str]:
    return re.findall(r"^  ([a-z]+)  ", help_of(*words).partition("Subcommands:")[2], re.M)


def all_commands(*words: str) -> list[tuple[str, ...]]:
    return [words, *(found for word in commands_below(*words) for found in all_commands(*words, word))]


def anchors_of(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.M)
    return [re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings]


class Demo:
    """A copy of the demo game with one commit, which is also origin/main."""

    def __init__(self, home: Path) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=home))
        self.environment = {"PATH": f"{DRYDRAW.parent}{os.pathsep}{os.environ['PATH']}", "HOME": str(home)}
        shutil.copytree(
            ROOT / "fixtures" / "demo", self.folder, ignore=shutil.ignore_patterns("Library"), dirs_exist_ok=True
        )
        self.run(
            "echo Library > .gitignore && git init -qb main && git config user.name Demo && git config user.email '<>' "
            "&& git add -A && git commit -qm start && git update-ref refs/remotes/origin/main HEAD"
        )

    def run(self, line: str) -> str:
        """What it printed. Only a lint that blocks may fail."""
        serves = line.startswith("drydraw serve")
        with subprocess.Popen(
            ["bash", "-c", "exec " + re.sub(r"--port \d+", "--port 0", line) if serves else line],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ) as process:
            assert process.stdout is not None
            if serves:
                address = process.stdout.readline()
                process.terminate()
                assert address.startswith("http://127.0.0.1:"), address
                return address
            output = process.stdout.read()
        if process.returncode > (1 if re.match("drydraw lint|git commit", line) else 0):
            raise AssertionError(f"`{line}` exits with {process.returncode}:\n{output}")
        return output


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def check_session(self, demo: Demo, text: str) -> None:
        for step in re.split(r"^\$ ", text, flags=re.M)[1:]:
            line, _, shown = step.partition("\n")
            printed = re.sub(" +$", "", demo.run(line), flags=re.M)
            if not doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS):
                self.fail(f"`{line}` now prints:\n{printed}")

    def check_configuration(self, text: str) -> None:
        keys = json.loads((ROOT / "docs" / "drydraw.schema.json").read_text("utf-8"))["properties"]
        if text.partition(":")[0] in keys:
            demo = Demo(self.home)
            (demo.folder / "drydraw.yaml").write_text(text, "utf-8")
            demo.run("drydraw lint")

    def test_commands_work_and_print_what_is_shown(self) -> None:
        for page in (page for page in PAGES if page.name not in NOT_RUN):
            with self.subTest(page.name):
                demo = Demo(self.home)
                for language, name, text in BLOCK.findall(page.read_text("utf-8")):
                    if name:
                        (demo.folder / name).write_text(text, "utf-8")
                    elif language == "console":
                        self.check_session(demo, text)
                    elif language == "yaml":
                        self.check_configuration(text)
                    elif language == "sh":
                        for line in re.findall(r"^drydraw .*", text, re.M):
                            demo.run(line)

    def test_the_examples_of_the_help_work(self) -> None:
        demo = Demo(self.home)
        for words in all_commands():
            with self.subTest(words):
                demo.run(help_of(*words).partition("Example:\n")[2].strip())

    def test_commands_and_options_that_are_named_exist(self) -> None:
        for page in PAGES:
            text = page.read_text("utf-8")
            for line in NAMED_COMMAND.findall(text):
                with self.subTest(page=page.name, line=line):
                    words = max((words for words in all_commands() if (*line.split(),)[: len(words)] == words), key=len)
                    self.assertTrue(words, "there is no such command")
                    for option in re.findall(r" (--[a-z-]+)", line):
                        self.assertRegex(help_of(*words), rf"{option}\s")

    def test_links_and_files_that_are_named_exist(self) -> None:
        for page in PAGES:
            text = page.read_text("utf-8")
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                with self.subTest(page=page.name, link=f"{file}#{anchor}"):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists() and (not anchor or anchor in anchors_of(target)))
            for file in re.findall(r"(?<![\w/.])((?:tests|tools|models|analyzer|reports|fixtures)/[\w./-]*\w)", text):
                with self.subTest(page=page.name, file=file):
                    self.assertTrue((ROOT / re.sub("/[A-Z]+$", "", file)).exists())  # Capitals stand for any name.
            for step in re.findall(r"\./do (\w+)", text):
                with self.subTest(page=page.name, step=step):
                    self.assertIn(f"./do {step} ", (ROOT / "do").read_text("utf-8"))

    def test_every_page_and_every_command_is_listed(self) -> None:
        for page in PAGES[1:]:
            self.assertTrue(f"(docs/{page.name})" in PAGES[0].read_text("utf-8"), page.name)
        for command in commands_below():
            self.assertTrue(re.search(f"`{command}[` ]", (ROOT / "docs" / "commands.md").read_text("utf-8")), command)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
