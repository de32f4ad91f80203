"""Gives each note a file name that every system accepts, and that no other note has."""

import re
import unicodedata
from itertools import count

# What Windows forbids, and what has a meaning inside one of Obsidian's links.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*#^\[\]%$`]')
_EXTENSION_DOT = re.compile(r"\.(?=\w+$)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))", re.IGNORECASE)
_MAX_CHARS = 50


class NoteNames:
    """Names are unique across the folders, so that a link needs no path."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, name: str) -> str:
        stem = " ".join(_UNSAFE.sub(" ", name).split())[:_MAX_CHARS].strip(". ")
        stem = " ".join(_EXTENSION_DOT.sub(" ", stem).split()) or "Unnamed"
        if device := _WINDOWS_DEVICE.match(stem):
            stem = f"{device[0]}_{stem[device.end() :]}"
        numbered = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        free = next(candidate for candidate in numbered if _key(candidate) not in self._taken)
        self._taken.add(_key(free))
        return free


def link(stem: str, shown: str) -> str:
    """Link to a note. A link's own text cannot be escaped, so it loses what would end the link."""
    alias = " ".join(re.sub(r"[\x00-\x1f|\\<>%$`*]", " ", shown).translate(_BRACKETS).split())
    return f"[[{stem}|{alias}]]" if alias and alias != stem else f"[[{stem}]]"


_BRACKETS = str.maketrans("[]", "()")


def _key(stem: str) -> str:
    """Fold a name as Windows and macOS do when they compare names."""
    return unicodedata.normalize("NFKD", stem.upper().casefold())
