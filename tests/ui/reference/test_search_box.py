from breakdown_desktop.ui.reference.panel import IndexPage
from breakdown_desktop.ui.search.box import SearchBox
from tests.guides import empty
from tests.ui.prep.preparer import in_view, sample


def found(user, query):
    user.press("Ctrl+K")
    user.write(query)
    return user.window.findChild(SearchBox).hits


def test_a_command_runs_from_its_name(user):
    user.start(sample()).search("OPEN SESS")
    assert user.campaign.playing


def test_a_match_in_an_old_guide_is_brought_into_view(user):
    user.start(sample()).search("torn liver passengers")
    (name,) = (field for field in user.named("Name") if field.text() == "A torn liver")
    assert in_view(name)


def test_a_pro_and_a_journal_entry_are_gone_to(user, monkeypatch):
    user.start(sample())
    gone = []
    monkeypatch.setattr(user.shell, "open_character", gone.append)
    monkeypatch.setattr(user.journal_panel, "reveal", lambda n, entry: gone.append((n, entry.kind)))
    user.search("lindqvist")
    user.search("trophy case")
    assert gone == ["theo", (3, "break")]


def test_escape_returns_the_keyboard_to_the_text_as_it_was(user):
    user.start(empty()).press("Ctrl+G")
    user.fill("Situation", "ac")
    user.press("Left")
    assert found(user, "no such words") == []
    user.press("Return Escape")
    user.write("b")
    assert user.find("Situation").text() == "abc"


def test_keys_in_the_box_never_answer_the_wizard(user):
    user.start(sample()).press("Return Space")
    before = user.campaign
    found(user, "1 zzz")
    user.press("Enter " + "Backspace " * 7 + "Escape")
    assert user.campaign is before


def test_nothing_private_is_found_while_it_is_hidden(user):
    user.start(sample())
    assert {hit.place for hit in found(user, "heparin bag")} == {"journal"}
    assert {hit.place for hit in found(user, "altered")} == {"guide"}
    user.press("F12")
    assert not user.window.findChild(SearchBox).isVisible()
    assert found(user, "heparin bag") == found(user, "altered") == []


def test_a_reference_entry_opens_beside_the_writing_in_prep(user):
    user.start(sample()).press("Ctrl+G")
    user.search("fires")
    assert not user.shell.at_table
    assert [one for one in user.visible() if isinstance(one, IndexPage)]


def test_a_query_that_the_box_opens_with_reaches_the_journal_once_it_is_indexed(user, qtbot):
    user.start(sample()).press("Ctrl+K Escape")
    box = user.window.findChild(SearchBox)
    box.open("trophy case")
    assert box.hits == []
    qtbot.waitUntil(lambda: any(hit.place == "journal" for hit in box.hits))
