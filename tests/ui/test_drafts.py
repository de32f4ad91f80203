"""Typed text is never lost, in any field of the app."""

import ast
import inspect
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QDialog, QLineEdit, QPlainTextEdit, QTextEdit

import breakdown_desktop.ui
from breakdown_desktop.rules.model import MAX_TEXT
from breakdown_desktop.storage import drafts as stored_drafts
from breakdown_desktop.storage.errors import StorageError
from breakdown_desktop.ui.widgets.drafts import Draft
from tests.ui.prep.preparer import Preparer, sample
from tests.ui.tour import SCREENS, STORED_WHEN_LEFT

UI = Path(breakdown_desktop.ui.__file__).parent
FIELDS = {"LineEdit", "TextArea", "BoundLineEdit", "BoundTextEdit"}
QT_FIELDS = {"QLineEdit", "QTextEdit", "QPlainTextEdit"}


@pytest.fixture
def user(qtbot, folder):
    user = Preparer(qtbot, folder)
    yield user
    user.quit()


def fields_in_view(user):
    window = QApplication.activeWindow() or user.window
    found = (field for kind in (QLineEdit, QTextEdit, QPlainTextEdit) for field in window.findChildren(kind))
    return [
        field
        for field in found
        if field.isVisible()
        and field.window() is window
        and not (field.isReadOnly() or isinstance(field.parent(), QAbstractSpinBox))
    ]


def calls_of(names):
    """Each place in the window's source that makes one of these, as its file and its lines."""
    return {
        (path, range(node.lineno, node.end_lineno + 1))
        for path in UI.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names
        if not any(keyword.arg == "readOnly" for keyword in node.keywords)
    }


def wait_until_saved(user):
    if user.shell:
        user.qtbot.waitUntil(lambda: user.shell.toolbar.saved.text() == "✓ Saved")
    else:
        user.qtbot.waitUntil(lambda: not user.window.page.drafts.drafts.dirty)


def test_the_tour_reaches_every_text_field_in_the_app(user, monkeypatch):
    made, make = {}, Draft.__init__

    def noting(draft, *args):
        make(draft, *args)
        frame, made[draft] = inspect.currentframe(), []
        while frame := frame.f_back:
            made[draft].append((Path(frame.f_code.co_filename), frame.f_lineno))

    monkeypatch.setattr(Draft, "__init__", noting)
    seen = set()
    for screen in SCREENS.values():
        screen.begin(user)
        fields = fields_in_view(user)
        keys = [field.draft.key for field in fields]
        assert all(keys) and len(set(keys)) == len(keys)
        seen.update(place for field in fields for place in made[field.draft])
        user.quit()
    missed = [
        (path.name, lines[0]) for path, lines in calls_of(FIELDS) if not any((path, n) in seen for n in lines)
    ]
    assert missed == [], "Add a screen to tests/ui/tour.py"
    assert calls_of(QT_FIELDS) == set()


@pytest.mark.parametrize("name", SCREENS)
def test_typed_text_comes_back_after_esc_quitting_and_a_kill(user, name, own_folders, folder, tmp_path):
    screen = SCREENS[name]
    screen.begin(user)
    typed = []
    for place, field in enumerate(list(filter(screen.wants, fields_in_view(user)))):
        typed.append(f"q{place}z")
        field.setFocus()
        user.write(typed[-1])
    assert typed

    def lost(left=False):
        texts = " ".join(field.text() for field in fields_in_view(user))
        if left and name in STORED_WHEN_LEFT:
            texts = user.campaign.model_dump_json()
        return [word for word in typed if word not in texts]

    wait_until_saved(user)
    at_the_kill = {real: tmp_path / f"killed {real.name}" for real in (own_folders, folder)}
    for real, copy in at_the_kill.items():
        shutil.copytree(real, copy, ignore=shutil.ignore_patterns("*.lock"))
    user.press("Esc")
    screen.return_after_esc(user)
    assert lost(left=True) == []
    screen.return_after_launch(user)
    assert lost(left=True) == []
    user.quit()
    for real, copy in at_the_kill.items():
        shutil.rmtree(real)
        shutil.copytree(copy, real)
    screen.return_after_launch(user)
    assert lost() == []


def test_saved_is_shown_only_once_the_draft_is_on_disk(user, monkeypatch):
    user.start(sample()).press("Enter")
    wait_until_saved(user)
    user.press("Ctrl+J")
    user.write("word")
    assert user.shell.toolbar.saved.text() == "Saving…"

    def full(path, data):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(stored_drafts, "write_atomically", full)
        user.qtbot.waitUntil(lambda: user.shell.toolbar.saved.text() == "▲ Not saved")
        assert "The disk is full." in user.window.banner.notices["drafts"]
    wait_until_saved(user)
    assert user.window.banner.notices == {}
    assert list(stored_drafts.Drafts(user.campaign.id).under("").values()) == ["word"]


def test_text_past_the_limit_is_refused_aloud_and_kept(user):
    user.start(sample()).press("Ctrl+G")
    before = user.campaign
    user.find("Situation").setFocus()
    QApplication.clipboard().setText("x " * (MAX_TEXT // 2) + "12345")
    user.press("Ctrl+A Ctrl+V")
    assert ("too long" in user.toast, user.campaign) == (True, before)
    user.launch(user.path)
    user.press("Ctrl+G")
    assert len(user.find("Situation").text()) == MAX_TEXT + 5


def test_a_refused_name_leaves_the_old_one_whole(user):
    user.start(sample())
    mara, joss = user.game.pros[0], next(pro for pro in user.game.pros if pro.name.startswith("Joss"))
    user.shell.open_character(joss.id)
    dialog = user.dialog(QDialog)
    dialog.editor.name.setFocus()
    user.press("Ctrl+A")
    user.write(mara.name)
    user.use("Done")
    assert user.game.pro(joss.id).name == joss.name
    assert dialog.isVisible() and "Two Pros are named" in dialog.problem.text()
    dialog.editor.name.setFocus()
    user.write(" II")
    user.use("Done")
    assert user.game.pro(joss.id).name == f"{mara.name} II"


def test_a_form_is_blank_again_once_it_has_been_used(user):
    user.start(sample()).shell.commands.run("add_character")
    dialog = user.dialog(QDialog)
    user.write("Noor")
    user.use("Add")
    dialog.close()
    user.activate(user.window)
    user.shell.commands.run("add_character")
    assert user.game.pros[-1].name == "Noor"
    assert user.dialog(QDialog).editor.newcomer.text() == ""


def test_undo_in_a_field_does_what_the_toolbar_offers(user):
    user.start(sample()).press("Ctrl+G")
    written, session = user.find("Situation").text(), user.campaign.guides[-1].session
    user.find("Situation").setFocus()
    QApplication.clipboard().setText("Pasted over")
    user.press("Ctrl+A Ctrl+V")
    prep = user.shell.show_page("prep")
    for shown in (1, session):
        prep.choose(shown)
        user.settle()
    user.find("Situation").setFocus()
    assert user.shell.toolbar.undo.isEnabled()
    user.press("Ctrl+Z")
    assert user.find("Situation").text() == written
    user.press("Ctrl+Shift+Z")
    assert user.find("Situation").text() == "Pasted over"
