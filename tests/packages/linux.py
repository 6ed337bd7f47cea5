"""Installs drydraw in each way that docs/install.md gives for Linux, and uses it. `./do packages` runs this."""
import json
import os
import unittest
from pathlib import Path

from support import ROOT, OutsideTheCheckout, package

PYTHON = "/usr/bin/python3"
SHARED_FILES = ("man/man1/drydraw.1", "bash-completion/completions/drydraw", "zsh/site-functions/_drydraw",
                "zsh/vendor-completions/_drydraw", "fish/vendor_completions.d/drydraw.fish")


class Installing(OutsideTheCheckout):
    def setUp(self) -> None:
        super().setUp()
        self.prefix = self.folder / "installed here"
        self.environment.update(
            PIP_NO_INDEX="1", PIP_NO_CACHE_DIR="1", PIPX_HOME=str(self.folder / "pipx"), PIPX_DEFAULT_PYTHON=PYTHON,
            PIPX_BIN_DIR=str(self.prefix / "bin"), PRE_COMMIT_HOME=str(self.folder / "pre-commit"),
            VIRTUALENV_OVERRIDE_APP_DATA=str(self.folder / "virtualenv"),
            # With these a build from a clone finds the checkout's objects in ccache.
            TMPDIR=str(self.folder), CCACHE_BASEDIR=str(self.folder), CMAKE_ARGS="-G Ninja -DDRYDRAW_WERROR=ON")

    def check_works(self, prefix: Path) -> None:
        program = prefix / "bin/drydraw"
        analyze = ["analyze", "--elements", "--no-cache", "--format", "json"]
        self.assertEqual(self.call([program, *analyze])[0], self.reference(*analyze))
        self.call([program, "report", "-o", "site"])
        self.assertIn("Shop", (self.game / "site/index.html").read_text())
        self.assertTrue(any('class="edge"' in page.read_text() for page in (self.game / "site").rglob("*.html")))

    def check_package(self, prefix: Path) -> None:
        program = prefix / "bin/drydraw"
        self.assertNotRegex(self.call(["readelf", "--program-headers", "--dynamic", program])[0], "INTERP|NEEDED")
        # Not even `dot` is then at hand.
        self.environment["PATH"] = str(self.folder)
        self.check_works(prefix)
        self.check_shared_files(prefix)
        self.assertTrue(list(prefix.rglob("licence-EPL-1.0.txt")))

    def check_shared_files(self, prefix: Path) -> None:
        for name in SHARED_FILES:
            self.assertIn("analyze", (prefix / "share" / name).read_text())

    def check_hook(self, repository: dict[str, object]) -> None:
        (self.game / ".pre-commit-config.yaml").write_text(json.dumps({"repos": [repository]}))
        self.commit_all(self.game)
        self.stage_a_costly_change(self.game)
        self.call(["/usr/bin/pre-commit", "install"])
        _, refusal = self.call(["git", "commit", "-m", "Drop the atlas"], code=1)
        self.assertIn("error: Common.spriteatlasv2", refusal)
        self.call(["git", "reset", "--hard"])
        self.call(["git", "commit", "--allow-empty", "-m", "Change nothing"])

    def clone_with_hook(self, hook: str) -> dict[str, object]:
        revision = self.call(["git", "rev-parse", "HEAD"], ROOT)[0].strip()
        return {"repo": ROOT.as_uri(), "rev": revision, "hooks": [{"id": hook}]}

    def test_cmake_install(self) -> None:
        self.call(["cmake", "--install", ROOT / "build", "--prefix", self.prefix])
        self.check_works(self.prefix)
        self.check_shared_files(self.prefix)

    def test_deb(self) -> None:
        (self.prefix / "var/lib/dpkg").mkdir(parents=True)
        self.environment["PATH"] += ":/usr/sbin:/sbin"
        self.call(["dpkg", f"--root={self.prefix}", f"--log={os.devnull}", "--force-not-root", "-i", package("*.deb")])
        self.check_package(self.prefix / "usr")

    def test_tar_gz(self) -> None:
        self.call(["tar", "-xf", package("*.tar.gz")], self.folder)
        next(self.folder.glob("drydraw-*")).rename(self.prefix)
        self.check_package(self.prefix)

    def test_wheel_with_pip(self) -> None:
        self.call([PYTHON, "-m", "venv", self.prefix])
        self.call([self.prefix / "bin/python", "-m", "pip", "install", package("*linux*.whl")])
        self.check_package(self.prefix)

    def test_wheel_with_pipx(self) -> None:
        self.call(["/usr/bin/pipx", "install", package("*linux*.whl")])
        self.check_works(self.prefix)

    def test_clone_with_pipx(self) -> None:
        # Debian's pipx refuses a URL with no host.
        self.call(["/usr/bin/pipx", "install", f"git+file://localhost{ROOT}"])
        self.check_works(self.prefix)

    def test_wheel_with_pre_commit(self) -> None:
        self.check_hook({"repo": "local", "hooks": [{
            "id": "drydraw", "name": "drydraw", "entry": "drydraw lint --staged", "language": "python",
            "additional_dependencies": [str(package("*linux*.whl"))], "always_run": True, "pass_filenames": False}]})

    def test_clone_with_pre_commit(self) -> None:
        self.check_hook(self.clone_with_hook("drydraw-from-source"))
        self.check_works(next(self.folder.glob("pre-commit/*/py_env*")))

    def test_path_with_pre_commit(self) -> None:
        self.environment["PATH"] = f"{ROOT / 'build-linux'}:{self.environment['PATH']}"
        self.check_hook(self.clone_with_hook("drydraw"))


if __name__ == "__main__":
    unittest.main(verbosity=2)
