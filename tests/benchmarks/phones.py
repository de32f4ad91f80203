"""Measures eight phones on the large campaign, with Chromium on this machine and everything on loopback."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from PySide6.QtWidgets import QApplication

from breakdown_desktop.campaign.model.campaign import in_game
from breakdown_desktop.rules.breakdown import approaches, roster
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.ui.app.start import tune_for_play
from breakdown_desktop.ui.widgets.theme import QT_ARGUMENTS
from tests.benchmarks import campaigns, plain_phones, playing
from tests.files import write_campaign
from tests.phones.browser import Browser
from tests.phones.client import Client
from tests.phones.table import beside, turn_on, until
from tests.ui.driving import Driver

TAPS = 60
ROUNDS, KEYS_A_ROUND, BETWEEN_KEYS = 6, 60, 100

# Notes the time of each tap, of the frame that follows each change to the dice, and of each reconnection.
_STOPWATCH = """() => {
  const watch = (id, run) =>
    new MutationObserver(run).observe(document.getElementById(id),
      { childList: true, characterData: true, subtree: true });
  window.times = { drawn: [] };
  addEventListener("click", () => (times.tapped = Date.now()), { capture: true });
  watch("board", () => requestAnimationFrame(() => setTimeout(() => times.drawn.push(Date.now()))));
  watch("connection", () => (times.connected = Date.now()));
}"""


def figures(app, large):
    app.launch(large)
    table, first = app.shell.live.table, app.game.pros[0]
    for name in ("Seven", "Eight"):
        table.apply(in_game(bind(roster.add_pro, first.replace(id=name, name=name), first.id)))
    server = turn_on(app)
    clients = [Client(server).sit(pro.id) for pro in app.game.pros]
    yield "The laptop's keys with eight phones, large", "Within 10% of phones off", _laptop_keys(app, clients)
    table.apply(in_game(approaches.begin))
    table.apply(in_game(bind(approaches.initiate, first.id)))
    for pro in app.game.pros:
        table.apply(in_game(bind(approaches.join, pro.id, app.game.house.emotions[0])))
    joined = app.campaign
    yield "Tap until all eight phones are sent the change, 95th percentile", "", _plain_taps(clients)
    table.load(joined)
    browser = Browser()
    try:
        phones = [_timed_phone(app, browser, first)]
        with _plain_phones(clients[1:], taps=0) as others:
            until(lambda: len(server.room.connected) == len(clients))
            yield (
                "Tap to redraw, 95th percentile, with one of the eight drawn here",
                "100 ms",
                _taps(app, phones),
            )
            others.terminate()
        table.load(joined)
        phones += (_timed_phone(app, browser, pro) for pro in app.game.pros[1:])
        yield "Tap to redraw, 95th percentile, with all eight drawn here", "100 ms", _taps(app, phones)
        yield "The last of eight phones back after the server returns", "2 s", _returns(server, phones)
        yield "A seated phone's first page, without pictures", "100 KB", _first_page(app, browser, server)
    finally:
        browser.put_phones_away()
        browser.close()
    server.turn_off()


def _timed_phone(app, browser, pro):
    phone = browser.seated(app, pro.name, relayed=False)
    phone.do(lambda page: page.evaluate(_STOPWATCH))
    return phone


def _plain_phones(clients, taps):
    link = clients[0].link
    arguments = (str(link.port), link.path, str(taps), *(client.cookie for client in clients))
    return subprocess.Popen([sys.executable, plain_phones.__file__, *arguments], stdout=subprocess.PIPE)


def _laptop_keys(app, clients):
    """Play the same keys with phones off and on. These phones only read, as real ones draw elsewhere."""
    phones, table, start = clients[0].phones, app.shell.live.table, app.campaign
    address, times, working = phones.server.address, {False: [], True: []}, {False: [], True: []}

    def play(seed):
        table.load(start)
        keys = playing.keys_of_play(app, random.Random(seed))
        for _ in range(KEYS_A_ROUND):
            key, began = next(keys), time.thread_time()
            times[phones.on].append(playing.timed(app, key))
            working[phones.on].append((time.thread_time() - began) * 1000)
            playing.idle(BETWEEN_KEYS)

    for seed in range(ROUNDS):
        with _plain_phones(clients, taps=0):
            until(lambda: len(phones.room.connected) == len(clients))
            play(seed)
            phones.turn_off()
        play(seed)
        phones.turn_on(address)
    table.load(start)

    def compared(samples, cut):
        off, on = (quantiles(samples[state], n=20)[cut] for state in (False, True))
        return f"{on / off - 1:+.0%} ({on:.1f} ms against {off:.1f})"

    return (
        f"Median {compared(times, 9)}; 95th percentile {compared(times, 18)}; "
        f"median in processor time {compared(working, 9)}"
    )


def _plain_taps(clients):
    with _plain_phones(clients, TAPS) as process:
        cuts = quantiles(map(float, beside(process.stdout.readlines)), n=20)
    return f"{cuts[-1]:.0f} ms (median {cuts[9]:.0f})"


def _taps(app, phones):
    """Time changes of Approach, each of which changes the dice on every phone."""
    emotions, delays = app.game.house.emotions, []
    for tap in range(TAPS):
        tapper = phones[tap % len(phones)].tap("Change your Approach").sees("Which Emotion")
        for phone in phones:
            phone.do(lambda page: page.evaluate("times.drawn = []"))
        tapper.tap(emotions[1 - tap // len(phones) % 2], wait=False)
        # Asking the browser sooner would slow it.
        playing.idle(300)
        drawn = [
            phone.do(lambda page: page.wait_for_function("() => times.drawn[0]").json_value())
            for phone in phones
        ]
        delays.append(max(drawn) - tapper.do(lambda page: page.evaluate("times.tapped")))
    cuts = quantiles(delays, n=20)
    return f"{cuts[-1]:.0f} ms (median {cuts[9]:.0f})"


def _returns(server, phones):
    delays = []
    for _ in range(5):
        address = server.server.address
        server.turn_off()
        for phone in phones:
            phone.sees("Not connected")
        returned = time.time()
        server.turn_on(address)
        for phone in phones:
            phone.does_not_see("Not connected")
        delays += (
            phone.do(lambda page: page.evaluate("times.connected")) / 1000 - returned for phone in phones
        )
    return f"{max(delays):.2f} s"


def _first_page(app, browser, server):
    phone = browser.seated(app, app.game.pros[0].name)
    phone.relay.received.clear()
    phone.scan(server.server.link).sees("Change your Approach")
    until(lambda: b"data: {" in phone.relay.received)
    playing.idle(500)
    return f"{len(phone.relay.received) / 1000:.0f} KB"


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BREAKDOWN_HOME"] = scratch
        write_campaign(path := Path(scratch, "large.breakdown"), campaigns.played(300))
        application = QApplication(["breakdown", *QT_ARGUMENTS])
        driver = Driver(None, None)
        tune_for_play()
        for row in figures(driver, path):
            print("|", " | ".join(row), "|", flush=True)
        driver.quit()
