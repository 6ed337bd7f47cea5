"""Runs the completion scripts in their shells, and the manual page through mandoc.

Usage: check_shells.py DRYDRAW
"""

import shutil
import subprocess
import sys
import tempfile
import unittest

DRYDRAW = sys.argv[1]

# Each prints what its shell offers for LINE, with the script in the file SCRIPT.
ASK = {
    "bash": ["bash", "-c", """source SCRIPT; read -ra COMP_WORDS <<< 'LINE@'; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        COMP_WORDS[COMP_CWORD]=${COMP_WORDS[COMP_CWORD]%@}; _drydraw; printf '%s\\n' "${COMPREPLY[@]}" """],
    "zsh": ["zsh", "-fc", """compdef() { }; _files() { }; _describe() { print -l -- ${${(M)${(P)2}:#$words[-1]*}%%:*} }
        source SCRIPT; line='LINE'; words=("${(@s: :)line}"); CURRENT=$#words; _drydraw"""],
    "fish": ["fish", "--no-config", "-c", "source SCRIPT; complete -C 'LINE' | cut -f1"],
    "powershell": ["pwsh", "-NoProfile", "-Command",
                   ". SCRIPT; (TabExpansion2 'LINE' 'LINE'.Length).CompletionMatches.CompletionText"],
}

OFFERS = {
    "drydraw hi": ["history"],
    "drydraw history ": ["backfill", "record", "show"],
    "drydraw history backfill --we": ["--weeks"],
    "drydraw lint Assets --staged --format git": ["github", "gitlab"],
    "drydraw analyze --platform ": ["android", "ios", "standalone", "webgl"],
    "drydraw completions z": ["zsh"],
    # Nothing of drydraw's, so the shell offers files, of which there are none.
    "drydraw analyze hi": [],
}


def output_of(*command: str, given: str = "", folder: str | None = None) -> str:
    return subprocess.run(command, input=given, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


class Shells(unittest.TestCase):
    def check_offers(self, shell: str) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        output_of(DRYDRAW, "completions", shell, "-o", f"{folder}/script.ps1")
        for line, offers in OFFERS.items():
            command = [word.replace("SCRIPT", "./script.ps1").replace("LINE", line) for word in ASK[shell]]
            self.assertEqual(sorted(output_of(*command, folder=folder).split()), offers, line)

    def test_bash(self) -> None:
        self.check_offers("bash")

    def test_zsh(self) -> None:
        self.check_offers("zsh")

    def test_fish(self) -> None:
        self.check_offers("fish")

    @unittest.skipUnless(shutil.which("pwsh"), "Debian has no PowerShell")
    def test_powershell(self) -> None:
        self.check_offers("powershell")

    def test_the_manual_page_shows_examples_as_they_are_typed(self) -> None:
        page = output_of("mandoc", "-Tascii", "-Werror", given=output_of(DRYDRAW, "man"))
        self.assertIn("drydraw lint --since origin/main --format markdown", page)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
