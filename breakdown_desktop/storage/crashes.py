"""Handles a fault in the app itself: logs it, saves, and tells the user."""

import platform
import sys
import threading
import traceback
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import TracebackType

from .. import APP_NAME, __version__
from .folders import log_folder

_MAX_LOG = 2**20


def log_crash(error: BaseException) -> str:
    """Log `error`, and return a sentence that says where the details are. This never raises."""
    file = log_folder() / "crashes.log"
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"{when} {APP_NAME} {__version__}, Python {platform.python_version()}, {platform.platform()}"
    try:
        _append(file, "".join([heading, "\n", *traceback.format_exception(error), "\n"]))
    except OSError:
        return f"The details ({type(error).__name__}) could not be written to {file}."
    return f"The details are in {file}."


def catch_crashes(save: Callable[[], bool], tell: Callable[[str], None]) -> Callable[[], None]:
    """Handle every uncaught exception until the returned function is called.

    `save` says whether the campaign is safe on disk. Both are called in the thread that met the fault.
    """
    earlier = sys.excepthook, threading.excepthook
    telling = threading.Lock()

    def saved() -> bool:
        try:
            return save()
        except Exception as error:
            log_crash(error)
            return False

    def handle(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt | SystemExit):
            saved()
            return
        details = log_crash(error.with_traceback(trace))
        state = "Your work is saved." if saved() else "Your latest changes could not be saved: use Save As."
        # A fault in drawing would otherwise recur inside its own message, without end.
        if telling.acquire(blocking=False):
            try:
                tell(f"Something went wrong inside {APP_NAME}. {state} {details}")
            except Exception as second:
                log_crash(second)
            finally:
                telling.release()

    def handle_in_thread(fault: threading.ExceptHookArgs) -> None:
        if fault.exc_value:
            handle(fault.exc_type, fault.exc_value, fault.exc_traceback)

    def stop() -> None:
        sys.excepthook, threading.excepthook = earlier

    sys.excepthook, threading.excepthook = handle, handle_in_thread
    return stop


def _append(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.exists() and file.stat().st_size > _MAX_LOG:
        file.replace(file.with_suffix(".old.log"))
    with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(text)
