import pypdfium2
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPdfWriter

from breakdown_desktop.campaign.history import stress
from breakdown_desktop.documents.stress_chart import StressChart, natural_height
from tests.journals import campaign_of, entry, game_of, pro, two_evenings

pytestmark = pytest.mark.usefixtures("qapp")


def printed(campaign, path):
    story = stress.story(campaign)
    writer = QPdfWriter(str(path))
    writer.setResolution(72)
    with QPainter(writer) as painter:
        StressChart(story, QRectF(20, 20, 500, natural_height(story, 500, 8)), 8).paint(painter)
    with pypdfium2.PdfDocument(path) as pdf:
        return "".join(pdf[0].get_textpage().get_text_range().split())


def test_paper_names_the_pros_pools_thresholds_and_sessions(tmp_path):
    text = printed(two_evenings(), tmp_path / "chart.pdf")
    for word in ("Mara", "Theo", "Fury", "Focus", "Snap", "Break", "Relief", "Session2"):
        assert word in text


def test_names_stay_text(tmp_path):
    campaign = campaign_of(game_of(pro("<b>A&B</b>", Fury=1, Focus=1)))
    assert "<b>A&B</b>" in printed(campaign, tmp_path / "chart.pdf")


@pytest.mark.parametrize("changes", [0, 3, 2000])
def test_the_chart_stays_in_its_box(changes):
    journal = [entry("relief", "Mara", A=(n % 13, (n + 1) % 13)) for n in range(changes)]
    story = stress.story(campaign_of(game_of(pro("Mara", A=1, B=2, C=3, D=4, E=5, F=6)), journal))
    image = QImage(380, 260, QImage.Format.Format_RGB32)
    image.fill("white")
    box = QRectF(20, 20, 340, natural_height(story, 340, 12))
    with QPainter(image) as painter:
        StressChart(story, box, 12).paint(painter)
        blank = image.copy()
        blank.fill("white")
        assert image != blank
        painter.fillRect(box.adjusted(-1, -1, 1, 1), "white")
    assert image == blank


def test_a_point_is_found_again_at_any_size():
    chart = StressChart(stress.story(two_evenings()), QRectF(30, 50, 900, 500), 20)
    lane, step = chart.locate(chart.column(1, 4).center())
    assert (lane, step) == (1, pytest.approx(4))
    assert chart.locate(QPointF(0, 0))[0] == 0
