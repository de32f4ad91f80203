from breakdown_desktop.rules.dryh import corrections, rolling
from breakdown_desktop.rules.dryh.going_back import abandon, back
from tests.rules.dryh.playing import Play


def at_bens_result():
    """Ada has raised Exhaustion, had a coin spent on her, failed and snapped."""
    play = Play("summary", despair=1, checked_fight=2)
    return play.press("C1O22E↵↵").dice("445 4 126 11").press("DP↵L↵")


def test_back_retraces_every_decision_and_keeps_the_dice():
    play, start = at_bens_result(), Play("summary", despair=1, checked_fight=2).game
    rolled = rolling.rolls(play.game)
    assert play.ada.discipline == 2
    steps = [play.restart().move(back).step for _ in range(5)]
    assert steps == ["toll", "failure", "result", "result", "roll"]
    assert [entry.kind for entry in play.entries()] == ["scene", "conflict"]
    assert rolling.rolls(play.move(back).press("↵").game) == rolled
    assert play.decision.preselected.label == "Read the dice"
    assert [play.move(back).step for _ in range(5)] == ["dice", "dice", "pain", "who", None]
    assert play.game == start


def test_abandon_after_a_restart_leaves_no_trace():
    play = at_bens_result().restart().move(abandon)
    assert play.game == Play("summary", despair=1, checked_fight=2).game
    assert play.entries() == []


def test_abandon_keeps_a_correction_and_the_journal_ends_on_the_true_number():
    play = Play(exhaustion=2).press("C12E↵").move(corrections.correct, "ada", exhaustion=5).move(abandon)
    assert play.ada.exhaustion == 4
    assert [(c.before, c.after) for entry in play.entries() for c in entry.changes] == [(3, 5), (5, 4)]
