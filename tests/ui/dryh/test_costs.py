"""What Pain, failure and Hope cost, at the real window."""

import pytest

from breakdown_desktop.campaign.public import public_view
from breakdown_desktop.campaign.story import writing
from breakdown_desktop.rules.dryh import corrections, recovery
from breakdown_desktop.rules.dryh.game import TABLE_OPTIONS
from breakdown_desktop.rules.model import Refused
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.dryh.editions import EditionDialog
from breakdown_desktop.ui.widgets import paint
from breakdown_desktop.views.dryh.game import sheet_options
from breakdown_desktop.views.players import players_view
from breakdown_desktop.views.recap.build import recap
from tests.documents.pdfs import printed, text_of
from tests.journals import line
from tests.rules.dryh.playing import Play
from tests.ui.dryh.test_playing import hands, seat, wells
from tests.ui.test_setup import begin

LOSS = "Ada loses something in the exchange."


def cards(app):
    return [card.spec for card in app.stage.prompt.cards.buttons]


def test_pain_costs_something_even_on_a_success_and_takes_words_for_it(app):
    seat(app)
    app.press("Space 1 1 Enter 1 1 1 4")
    assert app.question == "Ada succeeds, and Pain dominates."
    assert app.stage.prompt.outcome.text() == f"{LOSS} The GM gains a Despair coin."
    assert players_view(public_view(app.campaign)).board.why.startswith(LOSS)
    app.send("her keys", "What was lost")
    app.enter_field("words")
    app.write("She gets through.")
    app.answer("Continue")
    told = line(app.campaign, app.campaign.session.entries[-1])
    assert (app.game.conflict, told.story) == (None, "She gets through.\nWhat was lost: her keys")
    assert told.detail.startswith(LOSS)


def test_the_handout_says_what_pain_costs_and_lists_the_options_that_are_on(app, tmp_path):
    campaign = Play(options=["hope_comes_later"]).table.campaign
    text = " ".join(text_of(printed(campaign, tmp_path, "outlines")).split())
    assert "you lose something in the exchange, even on a success" in text
    assert TABLE_OPTIONS["hope_comes_later"].on in text
    assert "No double cost" not in text


def test_pain_that_despair_bought_costs_something_too_and_other_pools_do_not(app):
    seat(app, despair=1)
    app.press("Space 1 1 Enter 1 1 5 4")
    assert app.stage.prompt.prompt.field("loss") is None
    app.press("9 9")
    assert cards(app)[0].effect == f"{LOSS} Despair bought this, so the GM gains no coin."


def test_a_loss_is_written_later_and_is_private_with_its_conflict(app):
    seat(app)
    app.press("Space 1 2 Enter 4 4 4 1 5 Enter")
    result = app.campaign.session.entries[-1]
    app.shell.live.play(bind(writing.write, result.id, "loss", "Her name"))
    app.shell.live.play(bind(writing.set_private, result.id, True))
    app.press("0")
    assert app.campaign.session.entries[-1].loss == "Her name"
    assert "Her name" not in repr(players_view(public_view(app.campaign)))


def test_a_fallen_character_is_offered_with_the_nightmares(app):
    seat(app, discipline=1, checked_fight=2, checked_flight=1)
    app.press("Space 1 1 3 1 Enter 1 6 4 Enter Enter Space 2")
    app.enter_field("opposition")
    app.write("a")
    app.press("Down Enter 5")
    assert (hands(app)["Pain"].name, hands(app)["Pain"].roll.count) == ("Ada", 5)
    app.press("Enter 1 1 1 4 4 4 4 4")
    app.send("His coat", "What was lost")
    app.press("Enter")
    told = recap(public_view(app.campaign), 1).scenes[-1].moments[-1].told
    assert told == "Ben succeeded against Ada. Pain dominated, and Ben lost something: His coat."


@pytest.mark.parametrize(
    ("dice", "costs"),
    [
        ("5 4 6 1 4", ["Nothing more", "Check off Fight", "Check off Flight"]),
        ("5 6 4 1 4", ["Nothing more", "Add 1 Exhaustion"]),
    ],
)
def test_no_double_cost_is_turned_on_from_the_menu(app, dice, costs):
    seat(app, discipline=1, exhaustion=1)
    app.menu("Edit", "Edition and table options")
    dialog = app.dialog(EditionDialog)
    assert not any(switch.isChecked() for switch in dialog.choice.switches.values())
    app.press("Tab Space Enter")
    assert app.game.options == ("no_double_cost",)
    app.activate(app.window)
    app.press(f"Space 1 2 3 1 Enter {dice} Enter")
    assert [card.label for card in cards(app)] == costs


def test_the_options_are_chosen_at_set_up_and_hold_in_play(app):
    app.click(begin(app, "Ada", game="dryh").page.change)
    app.dialog(EditionDialog)
    app.press("Tab Tab Space Tab Space Ctrl+Enter")
    app.activate(app.window)
    app.press("Ctrl+Enter Ctrl+Enter")
    assert app.game.options == ("hope_comes_later", "no_raise_at_6")
    seat(app, options=app.game.options, despair=1, exhaustion=6)
    app.press("Space 1 1")
    assert "Raise Exhaustion" not in app.answers
    app.press("Enter 4 4 4 4 4 4 4 4 4 1 9 9 Ctrl+Up")
    assert app.why == "Hope from this scene’s Despair can be spent only once the scene ends."
    assert wells(app) == ["Hope 1 (1 for later)", "Despair 0"]
    assert [button.token.locked for button in app.view.tray.tokens] == [True]


def test_hope_is_refused_at_a_crash_and_for_a_sleeper(app):
    seat(app, hope=1, exhaustion=6)
    app.press("Space 1 1 Enter 1 1 1 6 6 6 6 6 6 4 Enter Ctrl+Up")
    assert app.question == "Ada crashes."
    assert app.why.startswith("The result stands, so it is too late to add a 1.")
    app.press("Enter")
    assert "Hope" not in app.answers
    app.press("Ctrl+Up")
    assert app.question == ""
    assert "Hope cannot reach Ada, who is asleep." in app.why
    assert wells(app)[0] == "Hope 1"


def test_hope_lists_only_those_who_are_awake(app):
    play = Play(hope=1, exhaustion=7, asleep=True).move(corrections.correct, "ben", exhaustion=1)
    app.open(play.table.campaign)
    app.press("Ctrl+Up")
    assert [card.label for card in cards(app)] == ["Ben"]
    menus = {who: [option.id for option in sheet_options(app.campaign, who)] for who in ("ada", "ben", "cy")}
    assert [who for who, offered in menus.items() if "hope" in offered] == ["ben"]
    with pytest.raises(Refused, match="asleep"):
        play.move(recovery.spend_hope, "ada", "exhaustion")


def test_only_a_die_that_a_coin_added_has_a_plus_sign(app, monkeypatch):
    drawn, draw = [], paint.draw_text
    monkeypatch.setattr(paint, "draw_text", lambda *a, **k: drawn.append(a[2]) or draw(*a, **k))

    def plus_signs():
        drawn.clear()
        app.stage.conflict.board.grab()
        return drawn.count("+")

    seat(app, "summary", despair=1)
    app.press("Space 2 3 Enter = 2 6 1 5 9 0 1 3")
    assert (hands(app)["Discipline"].uncovered, plus_signs()) == ((3,), 0)
    app.press("8")
    assert (hands(app)["Discipline"].added, plus_signs()) == ((1,), 1)


def test_a_talent_that_cannot_be_used_is_shown_and_says_why(app):
    seat(app)
    app.press("Space 1 3")
    barred = {card.label: card.effect for card in cards(app) if card.barred}
    assert list(barred) == ["Minor talent", "Major talent", "Madness talent"]
    game = app.game
    app.press("5")
    assert (app.game, app.why) == (game, barred["Major talent"])
    assert "needs Exhaustion raised" in app.why
    app.press("2 5")
    assert [card.label for card in cards(app) if card.barred] == ["Madness talent"]
    assert app.game.conflict.attempt.talent == "major"


@pytest.mark.parametrize(
    ("options", "dice", "marked"),
    [
        ((), "5 6 4 1 4", "Nothing more"),
        (["no_double_cost"], "6 5 4 1 4", "Nothing more"),
        (["no_double_cost"], "5 6 4 1 4", "Add 1 Exhaustion"),
        (["no_double_cost"], "5 4 6 1 4", "Check off Fight"),
    ],
)
def test_no_double_cost_marks_the_cost_that_remains(app, options, dice, marked):
    seat(app, options=options, discipline=1, exhaustion=1)
    app.press(f"Space 1 2 3 1 Enter {dice} Enter")
    assert [card.label for card in cards(app) if card.preselected] == [marked]


def test_what_follows_every_cost_of_failing_is_said_once(app):
    seat(app)
    app.press("Space 1 2 Enter 4 4 4 1 5 Enter")
    assert f"{LOSS} The GM gains a Despair coin." in app.why
    assert not any("Despair" in card.effect or LOSS in card.effect for card in cards(app))
    assert len({card.effect for card in cards(app)}) == 4
