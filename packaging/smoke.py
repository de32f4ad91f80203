"""Tries an installed `breakdown` outside the checkout: it must open its window, serve, import and print."""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pypdfium2

import desktops
import environment
from progress import Stopped, finish, say

SAMPLE = environment.ROOT / "resources" / "samples" / "the-breaking-point.breakdown"
TITLE = json.loads(SAMPLE.read_bytes())["title"]
_PRO = "Mara Okafor"
_DEMO = ("--demo", "--phones", "127.0.0.1:0")
_PATIENCE = 90


def main(program: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="breakdown-smoke-") as scratch:
        folder = Path(scratch)
        inherited = ("PYTHON", "QT_", "DISPLAY", "WAYLAND_DISPLAY")
        clean = {name: value for name, value in os.environ.items() if not name.startswith(inherited)}
        clean |= {"BREAKDOWN_HOME": scratch, "TMPDIR": scratch}
        with desktops.desktop(TITLE, folder) as desktop:
            _check_demo(program, folder, clean | desktop.variables, desktop)
        check_printing(program, _check_import(program, folder, clean), clean)


def check_printing(program: Path, campaign: Path, env: dict[str, str]) -> None:
    for document in ("profiles", "book"):
        out = campaign.with_name(f"{document}.pdf")
        command = [str(program), "print", str(campaign), document, "-o", str(out)]
        subprocess.run(command, cwd=campaign.parent, env=env, check=True, timeout=_PATIENCE)
        with closing(pypdfium2.PdfDocument(out)) as pdf:
            text = " ".join(page.get_textpage().get_text_bounded() for page in pdf)
        if _PRO not in text:
            raise Stopped(f"{out.name} does not name {_PRO}. It begins: {text[:200]!r}")


def is_opened(campaign: Path) -> bool:
    """Say whether the opening of the game session has been saved."""
    try:
        return bool(json.loads(campaign.read_bytes())["session"]["opened"])
    except PermissionError:  # Windows says so while the file is being replaced.
        return False


def wait(done: Callable[[], object], failure: str, app: subprocess.Popen[bytes] | None = None) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        if app and app.poll() is not None:
            raise Stopped(f"The demo ended by itself, with status {app.returncode}.")
        if time.monotonic() > deadline:
            raise Stopped(f"{failure} in {_PATIENCE} seconds.")
        time.sleep(0.25)


def _check_import(program: Path, folder: Path, env: dict[str, str]) -> Path:
    """Bring in a Word file, which needs every library that is loaded only for notes."""
    with zipfile.ZipFile(folder / "notes.docx", "w") as notes:
        lines = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in ("NPCs:", "- Tam, 2 dice"))
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        notes.writestr(
            "word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{lines}</w:body></w:document>'
        )
    brought = folder / "brought.breakdown"
    command = [str(program), "import", str(SAMPLE), "notes.docx", "-o", brought.name]
    subprocess.run(command, cwd=folder, env=env, check=True, timeout=_PATIENCE)
    if '"Tam"' not in brought.read_text("utf-8"):
        raise Stopped("The notes were not brought in.")
    return brought


def _check_demo(program: Path, folder: Path, env: dict[str, str], desktop: desktops.Desktop) -> None:
    with subprocess.Popen([program, *_DEMO], cwd=folder, env=env, stdout=subprocess.PIPE) as app:
        try:
            wait(lambda: desktop.shows(app.pid), f"No window showed {TITLE}", app)
            say(f"Opened a window on {TITLE}.")
            _check_phones(app)
            if desktop.press_enter():
                [copy] = folder.glob(f"data/samples/{SAMPLE.name}")
                wait(lambda: is_opened(copy), "The opening of the game session was not saved", app)
                say("Saved a move.")
            desktop.close(app.pid)
            if status := app.wait(_PATIENCE):
                raise Stopped(f"The demo closed with status {status}.")
        finally:
            app.kill()
    if log := next(folder.rglob("crashes.log"), None):
        raise Stopped(f"The demo met a fault:\n{log.read_text(encoding='utf-8')}")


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


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: smoke.py PATH/TO/breakdown")
    finish(lambda: main(Path(sys.argv[1]).absolute()))
