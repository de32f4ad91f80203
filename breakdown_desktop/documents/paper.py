"""The two paper sizes. Every length on paper is in millimetres."""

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


def local_paper() -> Paper:
    # Qt does not read LC_PAPER, which is where Linux keeps this choice.
    locale_name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG")
    locale = QLocale(locale_name) if locale_name else QLocale.system()
    return LETTER if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else A4
