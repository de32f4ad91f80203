"""Each choice belongs to whoever the rules give it to."""

from breakdown_desktop.rules.breakdown import adjustments, approaches, relief, seizing
from breakdown_desktop.rules.breakdown.decisions import pending
from breakdown_desktop.rules.breakdown.pros import DARKNESS
from breakdown_desktop.rules.moves import FACILITATOR, TABLE
from tests.rules.breakdown.positions import table
from tests.rules.decisions import owners
from tests.rules.dryh.playing import Play


def asked(decision):
    return decision.id, decision.whose


def test_a_pro_picks_their_emotion_and_darkness_its_dice():
    play = table()(approaches.begin)
    assert owners(pending(play.game)) == {"Ana": "Ana", "Bo": "Bo", "Cy": "Cy", DARKNESS: FACILITATOR}
    assert asked(pending(play(approaches.initiate, "Bo").game)) == ("emotion/Bo", "Bo")
    dice = pending(play(approaches.join, "Bo", "Fury").game)
    assert (owners(dice)["3"], owners(dice)["help"]) == (FACILITATOR, TABLE)
    assert [option.number for option in dice.options] == list(range(1, 31))


def test_seizing_and_relief_are_each_pros_own():
    game = table(2).game
    assert (
        owners(seizing.who_seizes(game)) == owners(relief.who_is_relieved(game)) == {"Ana": "Ana", "Bo": "Bo"}
    )
    assert asked(seizing.who_seizes(game).options[1].then()) == ("seize-token/Bo", "Bo")


def test_darkness_yields_the_tone_and_adds_the_die():
    assert asked(pending(table().duel("Ana", "Fury", [1, 6], [4, 6]).game)) == ("yield", FACILITATOR)
    lost = table().duel("Ana", "Fury", [4, 5], [1, 6])(adjustments.accept)
    assert asked(pending(lost.game)) == ("adjust/Ana", FACILITATOR)


def test_the_gm_spends_despair_and_the_table_hope():
    play = Play(despair=1, hope=1).press("C1")
    assert asked(play.decision) == ("pain", FACILITATOR)
    assert asked(play.press("2").decision) == ("dice/ada", "ada")
    play.press("↵").dice("126 45")
    assert owners(play.decision) == {"accept": TABLE, "despair": FACILITATOR, "hope": TABLE}


def test_the_gm_prices_a_failure_and_the_player_takes_the_recovery():
    play = Play(exhaustion=1).press("C12↵").dice("456 4 12").press("↵")
    assert asked(play.decision) == ("failure/ada", FACILITATOR)
    assert asked(play.press("E").decision) == ("dominance/ada", "ada")
