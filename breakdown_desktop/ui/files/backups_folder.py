"""Shows the folder of backups in the system's file manager."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from ...storage.backups import Backups
from ...storage.errors import StorageError
from ...storage.folders import make_private_folder
from ..shell.host import Host


def open_backups_folder(host: Host) -> None:
    folder = Backups().folder
    try:
        make_private_folder(folder)
    except StorageError as error:
        host.banner.show_notice("folder", str(error), closable=True)
        return
    # The Microsoft Store's Python redirects the folder, and other programs see only where it really is.
    folder = folder.resolve()
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        host.banner.show_notice(
            "folder", f"No file manager opened. The backups are in {folder}", closable=True
        )
