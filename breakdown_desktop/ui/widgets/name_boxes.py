"""Lays out a check box for each character, in as many rows as their names need."""

from collections.abc import Collection

from PySide6.QtWidgets import QCheckBox, QGridLayout

_LETTERS_ACROSS = 66


def arrange_names(grid: QGridLayout, boxes: Collection[QCheckBox], most_across: int = 4) -> None:
    longest = max((len(box.text()) for box in boxes), default=0)
    across = max(1, min(most_across, _LETTERS_ACROSS // (longest + 2)))
    for place, box in enumerate(boxes):
        grid.addWidget(box, *divmod(place, across))
    grid.setColumnStretch(most_across, 1)
