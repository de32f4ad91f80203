"""The system fonts that pages are set in, and the letters that none of them has."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QRawFont, QTextLayout

from ..rules import words
from ..rules.model import require

_SERIFS = (
    "Palatino Linotype",
    "Palatino",
    "P052",
    "TeX Gyre Pagella",
    "Georgia",
    "Noto Serif",
    "DejaVu Serif",
)
_SANS = ("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans")
_MAX_NAMED = 12


def require_fonts() -> None:
    """Refuse if no font is installed, because Qt would silently print black bars."""
    found = QRawFont.fromFont(font(serif=False, bold=False, pixels=40)).familyName()
    require(found, "No font is installed, so nothing can be printed. Install one, such as DejaVu.")


@cache
def family(serif: bool) -> str:
    # Qt lists a family as "Name [foundry]" when two foundries have it.
    installed = {name.split(" [")[0] for name in QFontDatabase.families()}
    fallback = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()
    return next((name for name in (_SERIFS if serif else _SANS) if name in installed), fallback)


def font(serif: bool, bold: bool, pixels: int) -> QFont:
    result = QFont(family(serif))
    result.setPixelSize(pixels)
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures and alternate glyphs would be copied out of a PDF as other characters.
    for feature in ("liga", "clig", "calt"):
        result.setFeature(QFont.Tag(feature), 0)
    return result


def missing_warning(letters: Iterable[str]) -> str:
    """Return a warning that names the letters no font can print, or "" if there are none."""
    missing = sorted(letter for letter in letters if not letter.isascii() and _is_missing(letter))
    if not missing:
        return ""
    named = [f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip() for letter in missing[:_MAX_NAMED]]
    if len(missing) > _MAX_NAMED:
        named.append(f"{len(missing) - _MAX_NAMED} more")
    return f"No installed font has {words.listed(named, 'or')}. A gap or a box prints instead."


@cache
def _is_missing(letter: str) -> bool:
    if unicodedata.category(letter) in ("Cf", "Zl", "Zp", "Zs") or "\ufe00" <= letter <= "\ufe0f":
        return False
    layout = QTextLayout(letter, font(serif=False, bold=False, pixels=40))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return any(0 in run.glyphIndexes() for run in layout.glyphRuns())
