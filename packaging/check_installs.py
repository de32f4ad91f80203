"""Checks the sdist, the wheel built from it, and `pip install git+file://`, each outside the checkout."""

import os
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path

import environment
from environment import PYTHON, ROOT, VENV
from progress import Stopped, finish, run, say

_PACKAGE = "breakdown_desktop"
_SOURCES = (_PACKAGE, "resources", "packaging", "tests", "docs", "README.md", "pyproject.toml", ".gitignore")


def main() -> None:
    environment.prepare("dev")
    with tempfile.TemporaryDirectory(prefix="breakdown-installs-") as scratch:
        folder = Path(scratch)
        say("Building the sdist, and the wheel from it...")
        run(PYTHON, "-I", "-m", "build", "--quiet", "--outdir", folder, ROOT)
        [sdist], [wheel] = folder.glob("*.tar.gz"), folder.glob("*.whl")
        _check_contents(sdist, wheel)
        _try(str(wheel), folder / "from wheel")
        _try(f"git+{ROOT.as_uri()}", folder / "from git")


def _check_contents(sdist: Path, wheel: Path) -> None:
    with tarfile.open(sdist) as source:
        names = {name.partition("/")[2] for name in source.getnames()}
    _compare(sdist, names - {"PKG-INFO"}, _files(*_SOURCES))
    with zipfile.ZipFile(wheel) as built:
        names = {name for name in built.namelist() if ".dist-info/" not in name}
    _compare(wheel, names, _files(_PACKAGE) | {f"{_PACKAGE}/{name}" for name in _files("resources")})


def _files(*paths: str) -> set[str]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths]
    return set(os.fsdecode(subprocess.check_output(command, cwd=ROOT)).split("\0")) - {""}


def _compare(archive: Path, held: set[str], wanted: set[str]) -> None:
    if held != wanted:
        lacks, stray = sorted(wanted - held), sorted(held - wanted)
        raise Stopped(f"{archive.name} lacks {lacks} and should not hold {stray}.")
    say(f"{archive.name} holds its {len(held)} files and no others.")


def _try(requirement: str, venv: Path) -> None:
    say(f"Installing {requirement} in a clean environment...")
    python = venv / PYTHON.relative_to(VENV)
    run(PYTHON, "-m", "venv", venv)
    run(python, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", requirement)
    run(PYTHON, Path(__file__).with_name("smoke.py"), python.with_stem("breakdown"))


if __name__ == "__main__":
    finish(main)
