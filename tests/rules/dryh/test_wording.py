from tests.rules.dryh.playing import Play


def test_a_recovering_character_is_offered_with_the_one_die_that_they_roll():
    play = Play(recovering=True).press("C")
    assert play.decision.options[0].effect == "1 Discipline, 3 Responses left."


def test_the_journal_says_once_that_no_response_was_left():
    play = Play(checked_fight=2, checked_flight=1).press("C12M1↵").dice("444 6 11").press("↵F")
    (told,) = map(str, play.lines("result"))
    assert "Ada has none left." in told
    assert "no Response left" not in told
