"""How to reach every screen that has a text field."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QDialog

from breakdown_desktop.ui.people.page import PeoplePage
from breakdown_desktop.ui.shell.character_editor import CharacterEditor
from tests.ui.prep.preparer import sample
from tests.ui.test_setup import begin


def keys(pressed):
    return lambda user: user.press(pressed)


def command(command_id):
    def run(user):
        user.shell.commands.run(command_id)
        user.settle()
        if any(dialog.isVisible() for dialog in user.window.findChildren(QDialog)):
            user.dialog(QDialog)

    return run


class Screen(NamedTuple):
    """`once` is played first, and stays in the campaign's file. `reach` then shows the screen."""

    reach: Callable
    once: str = "Enter"
    game: str = "the-breaking-point"
    only: tuple[str, ...] = ()
    """The names of the fields to type in, where typing in one would hide another."""

    def wants(self, field):
        return not self.only or field.accessibleName() in self.only

    def begin(self, user):
        user.start(sample(self.game)).press(self.once)
        self.reach(user)

    def return_after_esc(self, user):
        user.activate(user.window)
        self.reach(user)

    def return_after_launch(self, user):
        user.launch(user.path)
        self.reach(user)


class SetupStep(NamedTuple):
    """With no `step`, the form that makes the campaign."""

    step: str

    def wants(self, field):
        return True

    def begin(self, user):
        user.window.go_home()
        if self.step:
            begin(user, "Ana", "Bo").turn_to(self.step)
            user.settle()
        else:
            user.press("Ctrl+N")

    def return_after_esc(self, user):
        if self.step:
            user.use("Resume set-up")

    def return_after_launch(self, user):
        user.launch()
        if self.step == "Pros":
            user.window.findChild(CharacterEditor).turn_to(user.game.pros[1].id)
        elif not self.step:
            user.press("Ctrl+N")


def _index(user):
    user.press("F8")
    user.use("Opposition")


def card(who):
    def run(user):
        user.press("Ctrl+Shift+P")
        user.window.findChild(PeoplePage).choose(who)
        user.settle()

    return run


def _whole_guide(user):
    user.press("Ctrl+G")
    user.scroll_through()


def _tying(user):
    user.press("Ctrl+Shift+P")
    if any(widget.accessibleName() == "Add a tie" for widget in user.visible()):
        user.use("Add a tie")


STORED_WHEN_LEFT = ("between sessions", "note", "no-go topics", "set-up: No-go topics")
"""Screens whose field is emptied into the campaign when it is left."""

SCREENS = {
    "between sessions": Screen(keys(""), once="", only=("No-go topic, which the players see",)),
    "note": Screen(keys(""), only=("Private note",)),
    "write-up": Screen(keys("Ctrl+Shift+W"), only=("Title", "Stakes", "Where")),
    "journal entry": Screen(keys("F5 End Up Right"), once="", only=("What happened",)),
    "Scene": Screen(keys("Ctrl+Shift+N"), only=("Where", "Why", "With")),
    "new person": Screen(command("add_person"), only=("Name of a new person or place",)),
    "a person’s card": Screen(card("bea"), only=("Name", "Public line", "Private notes", "Tie")),
    "a Pro’s card": Screen(card("mara"), only=("Mara’s Opening, held by Darkness",)),
    "adding a tie": Screen(_tying, only=("A tie to whom?",)),
    "finding a card": Screen(command("people"), only=("Find or add",)),
    "opposition": Screen(keys(""), once="Enter Space 1 1", only=("Stakes, which the players see",)),
    "narration": Screen(
        keys(""),
        once="Enter Space 1 3 Enter Ctrl+A",
        game="dont-rest-your-head",
        only=("What happens, which the players see",),
    ),
    "no-go topics": Screen(keys("F3"), only=("New no-go topic",)),
    "search": Screen(keys("Ctrl+K"), only=("Search",)),
    "Profile": Screen(command("characters")),
    "character sheet": Screen(command("characters"), game="dont-rest-your-head"),
    "house rules": Screen(command("house")),
    "rename": Screen(command("rename")),
    "Story Guide": Screen(_whole_guide),
    "Story Guide beside the table": Screen(keys("Shift+F6"), once="", only=("Situation",)),
    "setting": Screen(command("setting")),
    "index": Screen(_index, only=("Find in the index",)),
    "bringing notes in": Screen(command("bring_in"), only=("Notes to bring in",)),
    "a new campaign": SetupStep(""),
    **{
        f"set-up: {step}": SetupStep(step)
        for step in ("Game and setting", "No-go topics", "Pros", "Openings")
    },
}
