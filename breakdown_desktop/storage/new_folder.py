"""Writes a set of files into a folder that is new or empty."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ..rules.model import Refused
from .errors import cannot


def write_folder(folder: Path, files: Mapping[str, bytes], step: Callable[[], None] = lambda: None) -> None:
    """Write `files`, by their relative paths. Nothing is replaced, and a failure or a stop leaves nothing."""
    made: list[Path] = []
    try:
        if folder.exists() and not folder.is_dir():
            raise cannot("export to", folder, "it is a file, not a folder")
        if folder.exists() and any(folder.iterdir()):
            raise cannot("export to", folder, "the folder is not empty. Choose a new or an empty one")
        for name, data in files.items():
            step()
            path = folder / name
            for parent in (folder, path.parent):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except (OSError, Refused) as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        if isinstance(error, Refused):
            raise
        raise cannot("export to", folder, error) from error
