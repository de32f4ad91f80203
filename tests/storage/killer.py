"""Kills a playing child again and again. It runs apart from pytest, whose threads make forking unsafe."""

import multiprocessing
import random
import sys
import threading
import time
from pathlib import Path

from breakdown_desktop.campaign.story import sessions, writing
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.storage import autosaver as autosaver_module
from breakdown_desktop.storage.autosaver import Autosaver
from breakdown_desktop.storage.backups import Backups
from breakdown_desktop.storage.campaign_file import read_campaign
from breakdown_desktop.storage.drafts import Drafts
from breakdown_desktop.table import Table, now
from tests.files import write_campaign
from tests.storage.kit import campaign


def moves_in(state):
    return [
        entry.text
        for session in state.sessions
        for entry in session.entries
        if entry.text_of("text").isdigit()
    ]


def play(path, seed, report):
    """Make moves for ever, and report how many have been called saved.

    Their number is also typed as a draft, and as the title of a finished game session.
    """
    autosaver_module.AFTER_MOVE = 0
    chance, autosaver, changed = random.Random(seed), Autosaver.open(path), threading.Event()
    autosaver.on_status = lambda status: changed.set()
    assert not autosaver.read_only, "The killed owner's lock did not clear."
    table = Table(autosaver.campaign)
    table.listeners.append(lambda update: autosaver.submit(update.new))
    made, drafts = len(moves_in(table.campaign)), Drafts(str(path))
    while True:
        for _ in range(chance.randint(1, 3)):
            table.apply(bind(sessions.add_note, str(made)))
            made += 1
        if chance.random() < 0.2:
            table.apply(
                bind(sessions.close_session if table.campaign.playing else sessions.open_session, now())
            )
        table.apply(bind(writing.set_title, 1, str(made)))
        drafts.set("note", str(made))
        drafts.flush()
        while autosaver.status.state != "saved":
            changed.wait(0.01)
            changed.clear()
        report.send(made)


def kill_once(context, path, seed):
    """Kill a playing process, check its file, and return whether the kill fell during a write."""
    reports, report = context.Pipe(duplex=False)
    child = context.Process(target=play, args=(path, seed, report), daemon=True)
    child.start()
    report.close()
    assert reports.poll(60), f"Seed {seed}: nothing was saved."
    saved = reports.recv()
    time.sleep(random.Random(seed).uniform(0, 0.012))
    child.kill()
    child.join()
    try:
        while True:
            saved = reports.recv()
    except EOFError:
        reports.close()
    found = read_campaign(path)
    moves = moves_in(found)
    assert moves[:saved] == list(map(str, range(saved))), f"Seed {seed}: a saved move is missing."
    assert int(found.sessions[0].title) >= saved, f"Seed {seed}: a saved edit to an old session is missing."
    assert int(Drafts(str(path)).get("note")) >= saved, f"Seed {seed}: a saved draft is missing."
    return any(path.parent.glob("*.tmp"))


def main(folder, kills):
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "fork")
    midway = 0
    for first in range(0, kills, 5):
        path = folder / str(first) / "Killed.breakdown"
        path.parent.mkdir()
        write_campaign(path, campaign())
        midway += sum(kill_once(context, path, seed) for seed in range(first, first + 5))
        for backup in Backups().of(path):
            read_campaign(backup.file)
        Autosaver.open(path).close()
        assert list(path.parent.iterdir()) == [path], "A killed save's litter was left."
    print(midway)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
