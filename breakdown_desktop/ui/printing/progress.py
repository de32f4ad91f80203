"""Shows that a long export is under way."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from ...rules.model import require

PROGRESS_DELAY = 0.5
"""A job shows its progress once it has taken this many seconds."""
_FRAME = 0.03


Step = Callable[[], None]
"""An export calls it as it goes. It raises `Refused` once the export has been stopped."""


def export_with_progress(parent: QWidget, export: Callable[[Step], None]) -> None:
    """Run `export` on a thread, and raise what it raises. The window paints meanwhile."""
    stopped = Event()
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(export, lambda: require(not stopped.is_set(), "The export was stopped."))
        if wait([job], PROGRESS_DELAY).not_done:
            dialog = QProgressDialog("Exporting…", "Stop", 0, 0, parent)
            dialog.setWindowTitle("Export")
            dialog.setWindowModality(Qt.WindowModality.WindowModal)
            dialog.canceled.connect(stopped.set)
            dialog.rejected.connect(stopped.set)
            dialog.show()
            while wait([job], _FRAME).not_done and not stopped.is_set():
                QCoreApplication.processEvents()
            dialog.hide()
            dialog.deleteLater()
    job.result()
