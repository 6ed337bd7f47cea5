"""Puts the executable in a wheel.

As pip's build back end it first builds with CMake, which gets the words of $CMAKE_ARGS. As a script it packs a
finished build: wheel_backend.py BUILD_FOLDER PLATFORM_TAG OUTPUT_FOLDER. It needs only the standard library, so
installing from a clone downloads nothing.
"""
from __future__ import annotations

import base64
import hashlib
import os
import re
import shlex
import stat
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION, SUMMARY = re.findall(r'project\(drydraw VERSION (\S+) DESCRIPTION "(.*?)"',
                              (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[0]
NAME = f"drydraw-{VERSION}"
METADATA = f"Metadata-Version: 2.1\nName: drydraw\nVersion: {VERSION}\nSummary: {SUMMARY}\nLicense: MIT\n"


def place_in_wheel(installed: Path) -> str | None:
    """Where a file of `cmake --install` goes. The manual is left out."""
    if "doc" in installed.parts:
        is_licence = installed.name == "copyright" or "third-party" in installed.parts
        return f"{NAME}.dist-info/licenses/{installed.name}" if is_licence else None
    if installed.parts[0] == "share":
        return f"{NAME}.data/data/{installed.as_posix()}"
    return f"{NAME}.data/scripts/{installed.name}"


def installed_files(build: Path) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as prefix:
        subprocess.run(["cmake", "--install", build, "--config", "Release", "--strip", "--prefix", prefix],
                       check=True, stdout=subprocess.DEVNULL)
        places = {path: place_in_wheel(path.relative_to(prefix)) for path in sorted(Path(prefix).rglob("*"))}
        return {place: path.read_bytes() for path, place in places.items() if place and path.is_file()}


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def pack(build: Path, platform: str, output: Path) -> str:
    """`platform` is one tag, or several joined by dots. Returns the wheel's file name."""
    info = f"{NAME}.dist-info"
    tags = "".join(f"Tag: py3-none-{tag}\n" for tag in platform.split("."))
    files = installed_files(build)
    files[f"{info}/METADATA"] = METADATA.encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: drydraw\nRoot-Is-Purelib: false\n{tags}".encode()
    record = "".join(record_line(name, content) for name, content in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    wheel_name = f"{NAME}-py3-none-{platform}.whl"
    with zipfile.ZipFile(output / wheel_name, "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | (0o755 if ".data/scripts/" in name else 0o644)) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel_name


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    """Without this, installers would compile everything once more to learn the name."""
    info = Path(metadata_directory, f"{NAME}.dist-info")
    info.mkdir()
    (info / "METADATA").write_bytes(METADATA.encode())
    return info.name


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None) -> str:
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    with tempfile.TemporaryDirectory(prefix="build-", dir=ROOT) as build:
        subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DCMAKE_BUILD_TYPE=Release",
                        *shlex.split(os.environ.get("CMAKE_ARGS", ""))], check=True)
        subprocess.run(["cmake", "--build", build, "--config", "Release", "--parallel", jobs], check=True)
        return pack(Path(build), re.sub(r"[-.]", "_", sysconfig.get_platform()), Path(wheel_directory))


class UnsupportedOperation(Exception):
    """Tells a front end to build the wheel straight from the clone."""


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise UnsupportedOperation("drydraw's source distribution is its git repository")


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])))
