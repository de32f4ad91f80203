"""Shows that a long export is under way."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtWidgets import QProgressDialog, QWidget

PROGRESS_DELAY = 0.5
"""A job shows its progress once it has taken this many seconds."""
_FRAME = 0.03


def export_with_progress(parent: QWidget, export: Callable[[], None]) -> None:
    """Run `export` on a thread, and raise what it raises. The window paints meanwhile, and keys wait."""
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(export)
        if wait([job], PROGRESS_DELAY).not_done:
            dialog = QProgressDialog("Exporting…", "", 0, 0, parent)
            dialog.setWindowTitle("Export")
            dialog.setCancelButton(None)
            dialog.show()
            while wait([job], _FRAME).not_done:
                QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            dialog.close()
            dialog.deleteLater()
    job.result()
