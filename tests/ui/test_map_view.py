import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.ui.shell.map_view import MapView
from tests.maps import crowd


@pytest.fixture
def view(app):
    app.path = app.open(crowd(4, 6))
    app.press("Ctrl+Shift+P")
    shown = app.shell.findChild(MapView)
    shown.setFocus()
    return shown


def where(view, who):
    layout, scale = view.fitted
    at = next(disc.at for disc in layout.discs if disc.node.id == who) * scale
    return QPoint(round(at.real) + 8, round(at.imag) + 4)


def test_the_people_page_gives_the_map_nearly_its_full_size(view):
    assert view.fitted.scale > 0.95


def test_the_arrow_keys_reach_everybody_and_enter_chooses(app, view):
    reached, chosen = ["mara"], []
    for who in reached:
        for key in ("Left", "Right", "Up", "Down"):
            view.choose(who)
            app.press(key)
            reached += [view.cursor_on] * (view.cursor_on not in reached)
    assert len(reached) == 4 + 1 + 6
    view.chosen.connect(chosen.append)
    view.choose("mara")
    app.press("Up Enter")
    assert chosen == [view.cursor_on] == [view.plan.chosen] == ["theo"]
    assert view.accessibleDescription().startswith("Theo\n")


def test_a_click_chooses_and_a_drag_is_saved_until_the_map_is_rearranged(app, view):
    start, others = where(view, "p1"), where(view, "p0")
    app.click(view, start)
    assert (view.plan.chosen, app.campaign.map_spots) == ("p1", ())
    end = view.rect().center()
    QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view, end)
    QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=end)
    assert (where(view, "p1") - end).manhattanLength() <= 2
    assert (where(view, "p0") - others).manhattanLength() <= 2
    app.qtbot.waitUntil(lambda: read_campaign(app.path).map_spots == app.campaign.map_spots != ())
    app.click(view.rearrange)
    assert (where(view, "p1"), view.rearrange.isVisible()) == (start, False)


def test_shift_and_an_arrow_moves_somebody_as_one_step_to_undo(app, view):
    view.choose("mara")
    start = where(view, "mara")
    app.press("Shift+Down Shift+Down")
    assert where(view, "mara").y() > start.y() + 35
    app.press("Ctrl+Z")
    assert where(view, "mara") == start


def test_hiding_private_things_hides_the_map(app, view):
    assert "p2" in dict(view.plan.points)
    app.shell.modes.set_hiding(True)
    assert not view.isVisible()
