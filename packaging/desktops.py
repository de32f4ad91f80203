"""Finds the app's window from outside, presses Enter in it and closes it, on each kind of desktop."""

import ctypes
import os
import plistlib
import signal
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import environment
import system
from progress import Stopped

# An unpainted window has two colours, and a table of smoothed text and dice has thousands.
_MIN_COLOURS = 500


class X11:
    """A virtual screen, which keeps its pixels in a file."""

    def __init__(self, title: str, display: str, pixels: Path) -> None:
        self._title, self._pixels = title, pixels
        self.variables = {"DISPLAY": display}

    def shows(self, pid: int) -> bool:
        return self._colours() >= _MIN_COLOURS and self._do("search", "--onlyvisible", "--name", self._title)

    def press_enter(self) -> bool:
        return self._do("key", "Return")

    def close(self, pid: int) -> None:
        os.kill(pid, signal.SIGTERM)

    def _do(self, *command: str) -> bool:
        env = os.environ | self.variables
        return subprocess.call(["xdotool", *command], env=env, stdout=subprocess.DEVNULL) == 0

    def _colours(self) -> int:
        """Count the colours in an XWD file, which has a header, a colour table, then four bytes a pixel."""
        dump = self._pixels.read_bytes()
        header = struct.unpack_from(">20I", dump)
        return len(set(memoryview(dump[header[0] + 12 * header[19] :]).cast("I")))


class Windows:
    """Goes by the title, since a launcher or the shell may stand between us and the app's process."""

    _CLOSE, _KEY_DOWN, _KEY_UP, _RETURN = 0x10, 0x100, 0x101, 0x0D

    def __init__(self, title: str) -> None:
        self._title, self._user = title, ctypes.CDLL("user32")
        self._users_own = self._windows()
        self.variables: dict[str, str] = {}

    def shows(self, pid: int = 0) -> bool:
        return bool(self._windows() - self._users_own)

    def press_enter(self) -> bool:
        self._post(self._KEY_DOWN, self._RETURN)
        self._post(self._KEY_UP, self._RETURN)
        return True

    def close(self, pid: int = 0) -> None:
        self._post(self._CLOSE, 0)

    def _post(self, message: int, value: int) -> None:
        for window in self._windows() - self._users_own:
            self._user.PostMessageW(window, message, ctypes.c_size_t(value), ctypes.c_size_t(0))

    def _windows(self) -> set[int]:
        found, window, title = set(), 0, ctypes.create_unicode_buffer(256)
        while window := self._user.FindWindowExW(None, window, None, None):
            self._user.GetWindowTextW(window, title, len(title))
            if title.value.startswith(self._title) and self._user.IsWindowVisible(window):
                found.add(window)
        return found


class Mac:
    """Without the user's leave, macOS tells whose windows are on screen, but not their titles."""

    _ON_SCREEN, _AS_XML, _LEAST_HEIGHT = 1, 100, 400

    def __init__(self) -> None:
        self.variables: dict[str, str] = {}

    def shows(self, pid: int) -> bool:
        return any(
            window["kCGWindowOwnerPID"] == pid and window["kCGWindowBounds"]["Height"] >= self._LEAST_HEIGHT
            for window in plistlib.loads(self._windows())
        )

    def press_enter(self) -> bool:
        """Return False, as sending a key to another app needs that leave too."""
        return False

    def close(self, pid: int) -> None:
        os.kill(pid, signal.SIGTERM)

    def _windows(self) -> bytes:
        graphics, core = (
            ctypes.CDLL(f"/System/Library/Frameworks/{name}.framework/{name}")
            for name in ("CoreGraphics", "CoreFoundation")
        )
        pointer, number = ctypes.c_void_p, ctypes.c_long
        graphics.CGWindowListCopyWindowInfo.restype = pointer
        core.CFPropertyListCreateData.restype = core.CFDataGetBytePtr.restype = pointer
        windows = graphics.CGWindowListCopyWindowInfo(self._ON_SCREEN, 0)
        if not windows:
            raise Stopped("There is no desktop to open a window on.")
        xml = core.CFPropertyListCreateData(None, pointer(windows), number(self._AS_XML), number(0), None)
        return ctypes.string_at(core.CFDataGetBytePtr(pointer(xml)), core.CFDataGetLength(pointer(xml)))


Desktop = X11 | Windows | Mac


@contextmanager
def desktop(title: str, folder: Path) -> Iterator[Desktop]:
    """Watch for a window with this title: on Linux on a new virtual screen, and elsewhere on the real one."""
    if sys.platform != "linux":
        yield Windows(title) if sys.platform == "win32" else Mac()
        return
    system.provide_for_qt(environment.prepare(), ["xcb"])
    system.provide_programs({"Xvfb": "xvfb", "xdotool": "xdotool"})
    display = next(f":{number}" for number in count(75) if not Path(f"/tmp/.X{number}-lock").exists())
    options = ["-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset", "-displayfd", "1"]
    with subprocess.Popen(["Xvfb", display, *options, "-fbdir", folder], stdout=subprocess.PIPE) as server:
        try:
            if not (server.stdout and server.stdout.readline()):
                raise Stopped("Xvfb did not start.")
            yield X11(title, display, folder / "Xvfb_screen0")
        finally:
            server.terminate()
