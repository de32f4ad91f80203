"""Reads notes from the files and folders that somebody chose, and from nowhere else."""

import json
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from ..campaign.prep.notes import Note, linked_name
from .errors import StorageError, named
from .json_file import read_bytes
from .rich_text import markdown_from_html

NOTE_SUFFIXES = (".md", ".markdown", ".txt", ".docx")
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp")
MAX_NOTES, MAX_FILES = 2000, 20_000
MAX_NOTE_MB, MAX_WORD_MB, MAX_TOTAL_MB = 1, 20, 10
_MAX_WORD_XML = 10 * 2**20
_WORD_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='List Bullet 2'] => ul|ol > li > ul > li:fresh
p[style-name='List Number 2'] => ul|ol > li > ol > li:fresh
"""
_EMBED = re.compile(r"!\[\[([^\[\]|\n]+)|!\[[^\[\]\n]*\]\(<?([^():>\"\n]+)")


class Found(NamedTuple):
    notes: list[Note]
    skipped: list[str]
    """A line for each file that was left out, which says why."""


class _File(NamedTuple):
    path: Path
    folders: tuple[str, ...]


def read_notes(chosen: Sequence[Path], progress: Callable[[int, int], object] = lambda *_: None) -> Found:
    """Read every note. `progress` is told how many are done, and of how many."""
    found = Found([], [])
    files = [file for path in chosen for file in _files(path, found.skipped)]
    wanted = [file for file in files if file.path.suffix.lower() in NOTE_SUFFIXES]
    if len(wanted) > MAX_NOTES:
        raise StorageError(f"That is over the limit of {MAX_NOTES:,} notes at a time. Choose fewer.")
    pictures = {
        _composed(file.path.name).casefold(): file.path
        for file in files
        if file.path.suffix.lower() in PICTURE_SUFFIXES
    }
    used, total = {file.path for file in wanted}, 0
    for done, (path, folders) in enumerate(wanted):
        progress(done, len(wanted))
        try:
            text = _read(path)
        except StorageError as error:
            found.skipped.append(f"{named(path)}: {error.cause}.")
            continue
        if (total := total + len(text.encode())) > MAX_TOTAL_MB * 2**20:
            raise StorageError(f"That is over the limit of {MAX_TOTAL_MB} MB of text at a time. Choose less.")
        embeds = (linked_name((wiki or link).replace("%20", " ")) for wiki, link in _EMBED.findall(text))
        picture = next((pictures[name] for name in embeds if name in pictures), None)
        used.add(picture or path)
        found.notes.append(Note(_composed(path.stem) or "Notes", text, folders, str(picture or "")))
    for path in (file.path for file in files if file.path not in used):
        picture_file = path.suffix.lower() in PICTURE_SUFFIXES
        why = "it is no note’s first picture" if picture_file else "it is not a .md, .txt or .docx file"
        found.skipped.append(f"{named(path)}: {why}.")
    return found


def _files(chosen: Path, skipped: list[str]) -> Iterator[_File]:
    if not os.path.lexists(chosen):
        raise StorageError(f"Cannot open {named(chosen)}: it does not exist.")
    if not chosen.is_dir():
        yield _File(chosen, ())
        return
    root, seen = chosen.resolve(), 0

    def unreadable(error: OSError) -> None:
        skipped.append(f"{named(Path(error.filename))}: it cannot be read.")

    for folder, folders, names in os.walk(root, onerror=unreadable):
        if (seen := seen + len(folders) + len(names)) > MAX_FILES:
            raise StorageError(f"{named(root)} holds over {MAX_FILES:,} files. Choose a smaller folder.")
        inner, folders[:] = set(folders), []
        for path in sorted(Path(folder, name) for name in (*inner, *names)):
            if path.name.startswith((".", "~$")):
                skipped.append(f"{named(path)}: it is hidden.")
            elif os.path.realpath(path) != str(path):
                skipped.append(f"{named(path)}: it is a link to somewhere else.")
            elif path.name in inner:
                folders.append(path.name)
            else:
                yield _File(path, (root.name, *path.parent.relative_to(root).parts))


def _read(path: Path) -> str:
    word = path.suffix.lower() == ".docx"
    limit = MAX_WORD_MB if word else MAX_NOTE_MB
    data = read_bytes(path)
    if len(data) > limit * 2**20:
        raise StorageError(f"it is over the limit of {limit} MB")
    try:
        text = _from_word(data) if word else data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise StorageError("it is not Unicode text. Save it as UTF-8") from error
    if "\0" in text:
        raise StorageError("it is not text")
    if not text.strip():
        raise StorageError("it is empty")
    return clean_text(text)


def clean_text(text: str) -> str:
    """Give text one kind of line ending, and its letters the form in which they are saved."""
    whole = text.encode(errors="replace").decode()
    return unicodedata.normalize("NFC", "\n".join(whole.splitlines()))


def _composed(name: str) -> str:
    return " ".join(clean_text(os.fsencode(name).decode(errors="replace")).split())


def _from_word(data: bytes) -> str:
    import mammoth

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            size = sum(
                part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))
            )
        if size <= _MAX_WORD_XML:
            no_picture = mammoth.images.img_element(lambda _: {})
            html = mammoth.convert_to_html(
                BytesIO(data), convert_image=no_picture, style_map=_WORD_STYLES
            ).value
            return markdown_from_html(html)
    except Exception as error:  # A damaged archive can fail in any part of the library.
        raise StorageError("it is damaged, or is not a Word document") from error
    raise StorageError("it holds too much text")
