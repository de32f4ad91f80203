"""The main job: from an empty folder, through set-up and two game sessions, to printed Profiles."""

from PySide6.QtWidgets import QFileDialog

from breakdown_desktop.ui.shell.character_editor import CharacterEditor
from breakdown_desktop.ui.widgets.text_area import TextArea
from breakdown_desktop.views.journal.rows import summary
from tests import journals
from tests.documents.pdfs import page_texts

PROS = (
    ("Mara Okafor", "The review opens next month.", ""),
    ("Theo Brandt", "He covers for everybody.", "Down"),
    ("Imani Żak", "She never goes home.", "Down Down"),
    ("Joss Vale", "He owes the wrong man.", ""),
)


def pools(app, seat):
    return [pool.dice for pool in app.game.pros[seat - 1].pools]


def set_up(app):
    app.click(app.window.page.new)
    app.write("Night Shift")
    app.press("Tab Tab Tab Down Enter")
    app.write("Spiders")
    app.press("Ctrl+Enter")
    for name, problem, overwhelming in PROS:
        app.write(f"{name}\n")
        app.press("Tab Tab Tab Tab Tab Tab Tab")
        app.write(problem)
        app.press(f"Tab Tab Tab Tab {overwhelming}")
        app.click(app.window.findChild(CharacterEditor).newcomer)
    app.press("Ctrl+Enter Ctrl+Enter Ctrl+G")
    app.click(
        next(f for f in app.window.findChildren(TextArea) if f.accessibleName() == "Situation").viewport()
    )
    app.write("The board meets on Friday.")
    app.press("Esc")
    assert app.campaign.setting.name == "The Breaking Point"
    assert [pro.pools[0].emotion for pro in app.game.pros] == ["Compassion", "Fury", "Focus", "Compassion"]


def first_session(app):
    assert app.stage.between.no_go.text().endswith("Spiders")
    app.press("Enter Ctrl+Shift+N")
    app.write("the ward\n")

    # A Helper, and a yielded Tone.
    app.press("Space")
    app.write("Get the order signed")
    app.press("Tab Enter")
    app.press("1 1  = 2 2  3  1 2 4 6  3 5  1 2 6")
    assert (app.question, app.answers[1]) == ("Mara wins.", "Darkness yields to Compassion")
    app.press("1 Enter 1")
    assert (pools(app, 1), pools(app, 2)) == ([5, 2, 1], [4, 3, 1])

    # A late Seize, with the app restarted while the dice are in view.
    app.press("Space 1 1 4  4 4 5 5 6  1 2 3 4")
    app.launch()
    assert app.question.startswith("Darkness wins")
    app.press("Ctrl+Up 1 4 Enter")
    assert app.question.startswith("Mara wins")
    app.press("Enter")
    assert "Joss is compromised" in app.why

    # A Snap averted.
    assert app.answers[:2] == ["On to the check", "Relief for Mara"]
    app.press("1 Enter 0")
    assert app.answers[0] == "Finish the Conflict"
    app.press("Enter Ctrl+E")
    assert "Mara: Compassion 4 → 5." in summary(app.campaign, app.campaign.past[-1])


def second_session(app):
    app.press("Ctrl+Right 3 3 2 Enter")
    assert pools(app, 3) == [5, 2, 1]

    # Darkness Seizes in Free Narration with the token that Mara gave it, and wins in its own Tone.
    app.press("Ctrl+Up 9 4 3 Enter 3 2 =  2 4  0 6  Enter 3 Enter")
    assert app.question == "Imani Snaps."
    app.press("Enter")

    # Two more dice bring a Break.
    app.press("Space 3 3 2  3 6  1 4  Enter Enter Enter")
    app.press("Space 3 3 2  3 6  1 4  Enter Enter")
    assert app.question == "Imani Breaks."
    app.send("She walks out of the theatre.", "The Scene")
    app.press("1")
    assert (pools(app, 3), app.view.sheets[app.game.pros[2].id].body.sheet.status) == ([8, 1, 1], "Broken")
    app.press("Space")
    assert "Imani" not in app.answers

    # Her recovery.
    app.press("Esc Ctrl+Down 3 Enter 3 1")
    assert not app.game.pros[2].broken
    app.press("Ctrl+E")


def test_a_whole_game_from_the_window(app, folder, monkeypatch):
    set_up(app)
    first_session(app)
    app.launch()
    second_session(app)
    app.launch()

    said = [text for session in app.campaign.past for text in journals.said(app.campaign, session)]
    for sentence in (
        "Mara beat Darkness, 3 hits to 2",
        "Mara Seized Narration",
        "Mara faced their feelings in a Scene",
        "Darkness beat Imani by a Seize",
        "Imani Broke",
        "Imani recovered",
    ):
        assert sentence in said
    assert "Mara Snapped" not in said

    pdf = folder / "profiles.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(pdf), ""))
    app.press("Ctrl+P")
    app.click(app.shell.show_page("print").pdf_button)
    pages = page_texts(pdf)
    assert len(pages) == 4
    for page, (name, problem, _) in zip(pages, PROS, strict=True):
        assert name in page
        assert problem in page
        assert "The board meets" not in page
    assert "OPENINGS HELD Their own Imani’s" in pages[0]
