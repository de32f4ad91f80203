"""Where files go unless the user says otherwise, and asking them."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from ...storage.campaign_file import SUFFIX

_CAMPAIGNS = f"Campaigns (*{SUFFIX} *{SUFFIX.upper()});;All files (*)"
_PICTURES = "Pictures (*.jpg *.jpeg *.png *.webp *.gif *.bmp *.JPG *.JPEG *.PNG);;All files (*)"
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))", re.IGNORECASE)


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_absolute() and folder.is_dir() else Path.home()


def file_name(title: str, suffix: str) -> str:
    """Turn a title into a file name that every platform accepts."""
    stem = " ".join(_NOT_IN_NAMES.sub(" ", title).split())[:50].strip(". ") or "Campaign"
    return _WINDOWS_DEVICE.sub(r"\1 campaign", stem) + suffix


def unused(path: Path) -> Path:
    """Return `path` if it is free, or else the first free numbered name beside it."""
    free, number = path, 1
    while free.exists():
        number += 1
        free = path.with_name(f"{path.stem} {number}{path.suffix}")
    return free


def ask_which_campaign(parent: QWidget, folder: Path) -> Path | None:
    from PySide6.QtWidgets import QFileDialog

    chosen, _ = QFileDialog.getOpenFileName(parent, "Open a campaign", str(folder), _CAMPAIGNS)
    return Path(chosen) if chosen else None


def ask_which_picture(parent: QWidget) -> Path | None:
    from PySide6.QtWidgets import QFileDialog

    window = parent.window()
    latest = window.property("pictures") or str(documents_folder())
    chosen, _ = QFileDialog.getOpenFileName(parent, "Choose a picture", latest, _PICTURES)
    window.setProperty("pictures", str(Path(chosen).parent) if chosen else latest)
    return Path(chosen) if chosen else None


def ask_where_to_save(parent: QWidget, suggestion: Path) -> Path | None:
    from PySide6.QtWidgets import QFileDialog

    chosen, _ = QFileDialog.getSaveFileName(parent, "Save the campaign as", str(suggestion), _CAMPAIGNS)
    if not chosen:
        return None
    path = Path(chosen)
    # The chooser only asked about replacing the name as it was typed.
    return path if path.suffix.lower() == SUFFIX else unused(path.with_name(path.name + SUFFIX))
