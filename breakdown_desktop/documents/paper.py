"""Paper sizes. Every length on paper is in millimetres."""

import os
from dataclasses import dataclass

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

_LETTER_COUNTRIES = frozenset(
    {"US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "BZ", "DO"}
)


@dataclass(frozen=True)
class Paper:
    key: str
    name: str
    width: float
    height: float
    size: QPageSize.PageSizeId


A4 = Paper("a4", "A4", 210, 297, QPageSize.PageSizeId.A4)
LETTER = Paper("letter", "Letter", 215.9, 279.4, QPageSize.PageSizeId.Letter)
PAPERS = {paper.key: paper for paper in (A4, LETTER)}


def paper_of(size: QPageSize) -> Paper | None:
    """Return the paper to lay out for, or None if `size` is too small for the Game Sheets' boxes."""
    millimetres = size.size(QPageSize.Unit.Millimeter)
    if millimetres.width() < A4.width - 1 or millimetres.height() < LETTER.height - 1:
        return None
    other = Paper(size.key(), size.name(), millimetres.width(), millimetres.height(), size.id())
    return next((paper for paper in PAPERS.values() if size.isEquivalentTo(QPageSize(paper.size))), other)


def local_paper() -> Paper:
    # Qt does not read LC_PAPER, which is where Linux keeps this choice.
    locale_name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    locale = QLocale(locale_name) if locale_name else QLocale.system()
    return LETTER if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else A4
