import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from breakdown_desktop.ui.widgets import theme
from tests.ui.people.cast import BEA, peopled


@pytest.fixture
def writer(user):
    user.start(peopled()).press("Ctrl+G")
    user.find("Situation").setFocus()
    yield user
    QGuiApplication.clipboard().clear()


def situation(user):
    return user.campaign.guide(1).section("situation").text


def test_emphasis_is_set_typed_through_and_taken_off(writer):
    writer.write("😀 a ")
    writer.press("Ctrl+B")
    writer.write("big")
    writer.press("Ctrl+B")
    writer.write(" lie")
    writer.press("Ctrl+I")
    assert situation(writer) == "😀 a **big** *lie*"
    writer.press("Ctrl+B")
    assert situation(writer) == "😀 a **big** ***lie***"
    writer.press("Ctrl+I Ctrl+B")
    assert situation(writer) == "😀 a **big** lie"


def test_a_link_becomes_a_mention_which_emphasis_keeps(writer):
    writer.write("ask [[Bea]] and [[Nobody]]")
    writer.press("Ctrl+A Ctrl+B")
    assert situation(writer) == f"**ask {BEA} and [[Nobody]]**"
    writer.press("Ctrl+Z")
    assert situation(writer) == f"ask {BEA} and [[Nobody]]"


def test_enter_continues_a_list_and_an_empty_item_ends_it(writer):
    writer.write("9. a\nb\n\n- [x] c\nd")
    assert situation(writer) == "9. a\n10. b\n\n- [x] c\n- [ ] d"


def test_formatted_text_is_pasted_as_markdown_and_our_own_as_it_is(writer):
    offered = QMimeData()
    offered.setText("Clues Bea lies")
    offered.setHtml("<h2>Clues</h2><ul><li>[[Bea]] <b>lies</b></li></ul>")
    QGuiApplication.clipboard().setMimeData(offered)
    writer.press("Ctrl+V")
    pasted = f"## Clues\n\n- {BEA} **lies**"
    assert situation(writer) == pasted
    writer.press("Ctrl+A Ctrl+X Ctrl+V")
    assert situation(writer) == pasted


def test_styling_follows_emoji_and_is_no_edit(writer):
    writer.write("😀 **a**")
    styled = writer.find("Situation").document().firstBlock().layout().formats()
    assert [(span.start, span.length) for span in styled if span.format.font().bold()] == [(5, 1)]
    edits = []
    writer.find("Situation").edited.connect(lambda: edits.append(True))
    theme.look.changed.emit()
    writer.settle()
    assert edits == []
