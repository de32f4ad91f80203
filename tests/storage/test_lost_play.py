"""Play that an older copy has overwritten is offered, and its last backup is never pruned."""

import shutil
from datetime import timedelta

import pytest

from breakdown_desktop.rules.journal import Note
from breakdown_desktop.storage import backups
from breakdown_desktop.storage.backups import Backups
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.encoder import Encoder
from tests.files import write_campaign
from tests.formats.refresh import frozen
from tests.storage.kit import campaign, noted
from tests.storage.test_backups import NOON

PLAYED = noted(campaign(), "The evening")


def offered(path):
    backup = Backups().to_offer(path, read_campaign(path))
    return backup and read_campaign(backup.file)


@pytest.fixture
def play(path, opened):
    def play(*states):
        autosaver = opened(path)
        for state in states:
            autosaver.submit(state)
            assert autosaver.flush()
        autosaver.close()

    return play


def keep(path, state, days_ago):
    data = b"".join(Encoder().encode(state))
    return Backups().keep(path, state, data, "play", NOON - timedelta(days=days_ago)).file


def with_note(**fields):
    return campaign().replace(session=campaign().session.with_entries([Note(**fields)]))


@pytest.mark.parametrize("asked_at_once", [True, False])
def test_overwritten_play_is_offered_until_it_is_dismissed(path, play, asked_at_once):
    play(PLAYED)
    write_campaign(path, campaign())
    if asked_at_once:
        assert offered(path) == PLAYED
    play(with_note(text="Another evening", at=NOON))
    assert offered(path) == PLAYED
    Backups().dismiss(Backups().to_offer(path, read_campaign(path)))
    play()
    assert offered(path) is None


def test_words_written_up_later_count_as_play(path, play):
    blank, told = with_note(), with_note(text="Told")
    play(blank, told)
    write_campaign(path, blank)
    assert offered(path) == told


def test_the_offer_ends_when_the_newer_copy_comes_back(path, play):
    play(PLAYED)
    write_campaign(path, campaign())
    play()
    write_campaign(path, noted(PLAYED, "More, from another laptop"))
    assert offered(path) is None


def test_what_was_removed_in_the_app_is_not_offered(path, play):
    play(PLAYED)
    play(campaign())
    assert offered(path) is None


def test_a_restored_copy_is_not_offered_what_came_after_it(path, play):
    play(PLAYED)
    assert offered(Backups().restore(Backups().of(path)[-1], path)) is None


@pytest.mark.parametrize("game", ["breakdown", "dryh"])
@pytest.mark.parametrize("released", [1, 2])
def test_a_released_backup_is_compared_as_it_opens_today(path, opened, game, released):
    shutil.copyfile(frozen(game, released), path)
    whole = read_campaign(path)
    opened(path).close()
    for listed in Backups().folder.rglob("*.play"):
        listed.unlink()
    write_campaign(path, noted(whole))
    assert offered(path) is None
    write_campaign(path, whole.replace(past=(whole.past[0].replace(entries=()), *whole.past[1:])))
    assert offered(path) == whole


@pytest.mark.parametrize("listed", [True, False], ids=["today’s", "released"])
def test_only_a_backup_whose_play_is_in_a_later_one_is_pruned(path, monkeypatch, listed):
    monkeypatch.setattr(backups, "_READING_TIME", 60)
    states = (campaign(), PLAYED, noted(PLAYED), campaign(), with_note(text="Elsewhere", at=NOON))
    files = [keep(path, state, 10 - place / 100) for place, state in enumerate(states)]
    for file in () if listed else files:
        file.with_suffix(".play").unlink()
    keep(path, states[-1], 0)
    assert [file.exists() for file in files] == [False, False, True, False, True]
