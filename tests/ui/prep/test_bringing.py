import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLabel

from breakdown_desktop.rules.mentions import plain
from breakdown_desktop.ui.prep.opposition import OppositionCard
from breakdown_desktop.ui.widgets.text_area import TextArea
from tests import photos
from tests.guides import empty, seated
from tests.ui.driving import DRAG_POINT
from tests.ui.prep.preparer import FAULTS, in_view

STATION = FAULTS / "station-9.md"


def drop_on(user, widget, *paths):
    """Drops as the desktop does: on the window, which finds who under the pointer will take it."""
    offered = QMimeData()
    offered.setUrls([QUrl.fromLocalFile(path) for path in paths])
    offered.setText(str(paths[0]))
    at = widget.mapTo(user.window, QPoint(12, 12))
    rest = (Qt.DropAction.CopyAction, offered, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(type(DRAG_POINT)(at), *rest), QDropEvent(QPointF(at), *rest)):
        QGuiApplication.sendEvent(user.window.windowHandle(), event)
    user.settle()


def shown(user):
    return "\n".join(one.text() for one in user.visible() if isinstance(one, QLabel))


@pytest.mark.parametrize(
    ("label", "chooser", "nothing"),
    [("Choose files…", "getOpenFileNames", ([], "")), ("Choose a folder…", "getExistingDirectory", "")],
)
def test_a_chooser_starts_in_the_documents(user, monkeypatch, folder, label, chooser, nothing):
    started = []
    monkeypatch.setattr(QFileDialog, chooser, lambda _, title, start, *rest: started.append(start) or nothing)
    user.start(empty("breakdown")).press("Ctrl+G")
    user.use("Bring notes in…")
    user.use(label)
    assert started == [str(folder)]


@pytest.mark.parametrize("kind", ["breakdown", "dryh"])
def test_a_page_becomes_a_guide_in_three_clicks_and_one_undo_takes_it_back(user, monkeypatch, kind):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(STATION)], ""))
    user.start(empty(kind)).press("Ctrl+G")
    user.use("Bring notes in…")
    user.use("Choose files…")
    assert "Gordon Pike (4 dice), Irena Vasko (6 dice)" in shown(user)
    assert user.campaign == empty(kind)
    user.use("Bring them in")
    assert (len(user.campaign.people), user.find("Where").text()) == (5, "The slipway, 3 am")
    assert user.toast.startswith("Brought in 5 people")
    user.press("Ctrl+Z")
    assert user.campaign == empty(kind)


def test_prep_opens_at_the_first_section_that_the_notes_added_to(user):
    user.start(seated()).press("Ctrl+G")
    pasted = QMimeData()
    pasted.setText("# The weather\n\nFog until noon.")
    user.shell.show_page("prep").bring_notes(pasted=pasted)
    user.use("Keep it all as one section")
    user.use("Bring them in")
    texts = [field.text() for field in user.window.findChildren(TextArea) if in_view(field)]
    assert any("Fog until noon." in text for text in texts)
    assert not any(map(in_view, user.named("Situation")))


def test_a_file_dropped_on_a_field_is_previewed_and_each_part_can_be_changed(user):
    user.start(seated()).press("Ctrl+G")
    drop_on(user, user.find("Situation"), STATION)
    user.choose("What NPCs becomes", 0, "5 places")
    user.choose("What Scenes becomes", 0, "Add to Starters")
    user.choose("What Threads becomes", 0, "Leave it out")
    user.use("Bring them in")
    guide = user.campaign.guide(1)
    assert {card.kind for card in user.campaign.people} == {"place"}
    assert guide.section("starters").text.startswith("## Scenes\n1. The slipway")
    assert (guide.scenes, guide.threads, "station-9" in guide.section("situation").text) == ((), (), False)


def test_pasted_notes_can_be_kept_whole_and_cancelling_changes_nothing(user):
    user.start(seated()).press("Ctrl+G")
    QGuiApplication.clipboard().setText(STATION.read_text("utf-8"))
    user.press("Ctrl+V Esc")
    assert (user.campaign, user.shell.at_table) == (seated(), False)
    user.use("Bring notes in…")
    user.use("Keep it all as one section")
    user.use("Bring them in")
    assert user.campaign.guide(1).sections[-2].text == STATION.read_text("utf-8").strip()
    assert user.campaign.people == ()


def test_a_dropped_vault_gives_cards_with_portraits_and_names_what_was_skipped(user, tmp_path):
    vault = tmp_path / "Vault"
    (vault / "NPCs").mkdir(parents=True)
    (vault / "NPCs" / "Tam.md").write_text("![[tam.png]] fears [[Pike|him]]")
    (vault / "NPCs" / "Pike.md").write_text("![[pike.png]]")
    photos.image().save(str(vault / "tam.png"))
    for name in ("map.pdf", "pike.png"):
        (vault / name).write_text("Something else")
    drop_on(user.start(seated()), user.view, vault)
    assert "Skipped “map.pdf”" in shown(user)
    user.press("Enter")
    pike, tam = user.campaign.people
    assert (plain(tam.notes), pike.id in tam.notes) == ("![[tam.png]] fears him", True)
    assert user.campaign.picture_of(tam.id).id == photos.picture().id
    assert "Skipped “pike.png”: That is not a JPEG" in shown(user)


def test_a_picture_dropped_on_a_cards_text_becomes_its_picture(user):
    user.start(seated()).press("Ctrl+Shift+P")
    user.write("Tam\n")
    drop_on(user, user.find("Private notes"), FAULTS / "full-length-1x2.png")
    [tam] = user.campaign.people
    assert (tam.notes, user.campaign.pictures[0].of) == ("", (tam.id,))


def test_a_list_grows_with_what_is_added_to_it_after_notes_are_brought_in(user):
    user.start(seated()).press("Ctrl+G")
    pasted = QMimeData()
    pasted.setText(
        "# Situation\nFog.\n\n# Scenes\n- The docks: a body\n\n# NPCs\n- Thugs (4 dice): paid\n- Vane: a mole"
    )
    user.shell.show_page("prep").bring_notes(pasted=pasted)
    user.use("Bring them in")
    for name in ("Zed", "Yan"):
        user.fill("Add to the Opposition", name)
        user.press("Enter")
    cards = user.window.findChildren(OppositionCard)
    assert [card.height() >= card.minimumSizeHint().height() for card in cards] == [True] * 3
