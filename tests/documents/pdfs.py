"""Makes PDFs and reads them back."""

from contextlib import closing

import pypdfium2
import pytest
from pypdfium2 import raw

from breakdown_desktop.documents.catalog import lay_out
from breakdown_desktop.documents.output import save_pdf
from breakdown_desktop.documents.page import A4
from breakdown_desktop.documents.request import Request

MM = 72 / 25.4


def printed(campaign, folder, document, paper=A4, **choices):
    path = folder / f"{document}.pdf"
    save_pdf(lay_out(campaign, Request(document, paper, **choices)), path)
    return path


def opened(path):
    return closing(pypdfium2.PdfDocument(path.read_bytes()))


def page_texts(path):
    with opened(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def text_of(path):
    return " ".join(page_texts(path))


def drawn(page, kind):
    """The bounds of each object of a kind, in millimetres."""
    return [[edge / MM for edge in item.get_bounds()] for item in page.get_objects([kind])]


def dice_boxes(page):
    outlined = (
        box for box in drawn(page, raw.FPDF_PAGEOBJ_PATH) if abs(box[2] - box[0] - box[3] + box[1]) < 0.1
    )
    return {
        (round((x0 + x1) / 2), round((y0 + y1) / 2)): x1 - x0 for x0, y0, x1, y1 in outlined if x1 - x0 > 12
    }


def assert_within_margins(path, paper):
    with opened(path) as pdf:
        for page in pdf:
            width, height = (side / MM for side in page.get_size())
            assert sorted((width, height)) == pytest.approx([paper.width, paper.height], abs=0.3)
            texts = drawn(page, raw.FPDF_PAGEOBJ_TEXT)
            for left, bottom, right, top in texts + drawn(page, raw.FPDF_PAGEOBJ_PATH):
                assert min(left, bottom, width - right, height - top) > 9
            assert any(bottom > 18 and top < height - 17 for _, bottom, _, top in texts), "a blank page"
