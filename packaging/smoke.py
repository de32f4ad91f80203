"""Tries an installed `breakdown` outside the checkout: it must print, and on Linux play, save and serve."""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pypdfium2

import environment
import system
from progress import Stopped, finish, say

_SAMPLE = environment.ROOT / "resources" / "samples" / "the-breaking-point.breakdown"
_PRO = "Mara Okafor"
_DEMO = ("--demo", "--phones", "127.0.0.1:0")
_PATIENCE = 90
# An unpainted window has two colours, and a table of smoothed text and dice has thousands.
_MIN_COLOURS = 500


def main(program: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="breakdown-smoke-") as scratch:
        folder = Path(scratch)
        inherited = ("PYTHON", "QT_", "DISPLAY", "WAYLAND_DISPLAY")
        clean = {name: value for name, value in os.environ.items() if not name.startswith(inherited)}
        clean |= {"BREAKDOWN_HOME": scratch, "TMPDIR": scratch}
        if sys.platform == "linux":
            system.provide_for_qt(environment.prepare(), ["xcb"])
            system.provide_programs({"Xvfb": "xvfb", "xdotool": "xdotool"})
            with _screen(folder) as display:
                _check_demo(program, folder, clean | {"DISPLAY": display})
        _check_profiles(program, folder, clean)
        _check_import(program, folder, clean)


def _check_import(program: Path, folder: Path, env: dict[str, str]) -> None:
    """Bring in a Word file, which needs every library that is loaded only for notes."""
    with zipfile.ZipFile(folder / "notes.docx", "w") as notes:
        lines = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in ("NPCs:", "- Tam, 2 dice"))
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        notes.writestr(
            "word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{lines}</w:body></w:document>'
        )
    command = [str(program), "import", str(_SAMPLE), "notes.docx", "-o", "brought.breakdown"]
    subprocess.run(command, cwd=folder, env=env, check=True, timeout=_PATIENCE)
    if '"Tam"' not in (folder / "brought.breakdown").read_text("utf-8"):
        raise Stopped("The notes were not brought in.")


def _check_profiles(program: Path, folder: Path, env: dict[str, str]) -> None:
    shutil.copy(_SAMPLE, folder)
    command = [str(program), "print", _SAMPLE.name, "profiles", "-o", "profiles.pdf"]
    subprocess.run(command, cwd=folder, env=env, check=True, timeout=_PATIENCE)
    with closing(pypdfium2.PdfDocument(folder / "profiles.pdf")) as pdf:
        text = " ".join(page.get_textpage().get_text_bounded() for page in pdf)
    if _PRO not in text:
        raise Stopped(f"The Profiles do not name {_PRO}. They begin: {text[:200]!r}")
    say(f"Printed the Profile of {_PRO}.")


def _check_demo(program: Path, folder: Path, env: dict[str, str]) -> None:
    title = json.loads(_SAMPLE.read_bytes())["title"]
    with subprocess.Popen([program, *_DEMO], cwd=folder, env=env, stdout=subprocess.PIPE) as app:
        try:
            _await(
                app,
                lambda: _colours(folder) >= _MIN_COLOURS and _is_shown(title, env),
                f"No window called {title} was painted",
            )
            colours = _colours(folder)
            [copy] = folder.glob(f"*/{_SAMPLE.name}")
            subprocess.run(["xdotool", "key", "Return"], env=env, check=True)
            _await(
                app,
                lambda: json.loads(copy.read_bytes())["session"]["opened"],
                "The opening of the game session was not saved",
            )
            _check_phones(app)
            app.terminate()
            if status := app.wait(_PATIENCE):
                raise Stopped(f"The demo closed with status {status}.")
        finally:
            app.kill()
    if log := next(folder.rglob("crashes.log"), None):
        raise Stopped(f"The demo met a fault:\n{log.read_text(encoding='utf-8')}")
    say(f"Painted {title} in {colours} colours, saved a move, and closed cleanly.")


def _check_phones(app: subprocess.Popen[bytes]) -> None:
    link = app.stdout.readline().decode().strip() if app.stdout else ""
    if not link.startswith("http://127.0.0.1:"):
        raise Stopped(f"The demo printed {link!r} in place of its join link.")
    assets = (file.name for file in (environment.ROOT / "resources" / "phones").glob("*.*"))
    for path in ("", "colours.css", *assets):
        with build_opener(ProxyHandler({})).open(link + path, timeout=_PATIENCE) as reply:
            if not path and _PRO not in reply.read().decode():
                raise Stopped(f"The phones' first page does not name {_PRO}.")
    say("Served the phones' page and its scripts.")


def _await(app: subprocess.Popen[bytes], done: Callable[[], object], failure: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        if app.poll() is not None:
            raise Stopped(f"The demo ended by itself, with status {app.returncode}.")
        if time.monotonic() > deadline:
            raise Stopped(f"{failure} in {_PATIENCE} seconds.")
        time.sleep(0.25)


def _is_shown(title: str, env: dict[str, str]) -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return subprocess.call(search, env=env, stdout=subprocess.DEVNULL) == 0


@contextmanager
def _screen(folder: Path) -> Iterator[str]:
    """Start a virtual screen that keeps its pixels in a file in `folder`."""
    display = next(f":{number}" for number in count(75) if not Path(f"/tmp/.X{number}-lock").exists())
    options = ["-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset", "-displayfd", "1"]
    with subprocess.Popen(["Xvfb", display, *options, "-fbdir", folder], stdout=subprocess.PIPE) as server:
        try:
            if not (server.stdout and server.stdout.readline()):
                raise Stopped("Xvfb did not start.")
            yield display
        finally:
            server.terminate()


def _colours(folder: Path) -> int:
    """Count the colours in an XWD file, which has a header, a colour table, then four bytes a pixel."""
    dump = (folder / "Xvfb_screen0").read_bytes()
    header = struct.unpack_from(">20I", dump)
    return len(set(memoryview(dump[header[0] + 12 * header[19] :]).cast("I")))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: smoke.py PATH/TO/breakdown")
    finish(lambda: main(Path(sys.argv[1]).absolute()))
