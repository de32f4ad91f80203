"""Drives Chromium as several phones. Playwright has a thread of its own, so that the window keeps running."""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

# The benchmarks and the screenshots run without pytest's own path.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))

from browsers import NO_BROWSER, find_browser
from tests.phones.relay import NAME, Relay
from tests.phones.table import PATIENCE, phones_of, result, until

_OFFLINE = (
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    "--disable-quic",
)
SETTLE_MS = 1
# `answered` settles once the laptop has replied to all that the latest tap sent.
_WATCH_TAPS = """{
  const requests = [], send = fetch;
  delete AbortSignal.timeout;  // As on iOS 15.
  window.fetch = (...request) => requests[requests.push(send(...request)) - 1];
  window.expectTap = () => {
    const tap = new Promise((done) => addEventListener("click", () => setTimeout(done), { once: true }));
    window.answered = tap.then(() => Promise.allSettled(requests.splice(0)));
  };
}"""


class Browser:
    def __init__(self):
        if not (program := find_browser()):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
        self.phones = []
        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.run(lambda: sync_playwright().start())
        self.chromium = self.run(
            lambda: self._playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        )
        expect.set_options(timeout=PATIENCE * 500)

    def run(self, function):
        return result(self._thread.submit(function))

    def phone(self, link, width=390, scheme="dark", relayed=True):
        self.phones.append(Phone(self, link, width, scheme, relayed))
        return self.phones[-1]

    def seated(self, app, name, new=False, **options):
        """Open the link on a new phone, ask for a character, and admit it with the laptop's key."""
        phones = phones_of(app)
        phone = self.phone(phones.server.link, **options)
        if new:
            phone.do(lambda page: page.get_by_label("Make a new").fill(name))
        phone.tap("Join" if new else name)
        until(lambda: phones.room.requests)
        app.press("F10")
        return phone.sees("Pause")

    def put_phones_away(self):
        phones, self.phones = self.phones, []
        for phone in phones:
            phone.close()
        assert [fault for phone in phones for fault in phone.faults] == []

    def close(self):
        self.run(self.chromium.close)
        self.run(self._playwright.stop)
        self._thread.shutdown()


class Phone:
    def __init__(self, browser, link, width, scheme, relayed):
        self._browser = browser
        self.relay = Relay(link) if relayed else None
        self.faults = []
        """Errors in our scripts, and anything that the Content-Security-Policy had to block."""

        def start():
            size = {"width": width, "height": 568 if width < 360 else 740}
            context = browser.chromium.new_context(
                viewport=size, is_mobile=True, has_touch=True, color_scheme=scheme
            )
            context.set_default_timeout(PATIENCE * 500)
            context.add_init_script(_WATCH_TAPS)
            page = context.new_page()
            page.on("pageerror", lambda error: self.faults.append(str(error)))
            page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
            return page

        self._page = browser.run(start)
        self.scan(link)

    def do(self, action):
        return self._browser.run(lambda: action(self._page))

    def scan(self, link):
        self.do(lambda page: page.goto(self.relay.link(link) if self.relay else link))
        return self.settles_in(SETTLE_MS)

    def settles_in(self, ms):
        """Set for how long a button that has only just come ignores taps."""
        self.do(lambda page: page.evaluate("ms => document.body.style.setProperty('--settle-ms', ms)", ms))
        return self

    def tap(self, *labels, wait=True):
        """Tap the button whose name starts with each label in turn.

        Each tap reaches the laptop before the test goes on, or the laptop's next key could overtake it.
        """
        for label in labels:
            name = re.compile(rf"^{re.escape(label)}")
            self.do(lambda page, name=name: _tap(page, name))
            if wait:
                self.do(lambda page: page.evaluate("answered.then(() => {})"))
        return self

    def roll(self, faces):
        return self.sees(f"Roll {len(faces)} di").tap(*faces, "Send these dice")

    def write(self, label, text):
        self.do(lambda page: page.get_by_role("textbox", name=label, exact=True).fill(text))
        return self

    def choose(self, label, option):
        self.do(lambda page: page.get_by_role("combobox", name=label).select_option(option))
        return self

    def send_photo(self, data):
        photo = {"name": "me.png", "mimeType": "image/png", "buffer": data}
        self.do(lambda page: page.locator("input[type=file]").set_input_files(photo))
        return self.sees("Change the portrait")

    def holds(self, label, text):
        self.do(lambda page: expect(page.get_by_role("textbox", name=label, exact=True)).to_have_value(text))
        return self

    def sees(self, text):
        self.do(lambda page: expect(page.locator("body")).to_contain_text(text, use_inner_text=True))
        return self

    def does_not_see(self, text):
        self.do(lambda page: expect(page.locator("body")).not_to_contain_text(text, use_inner_text=True))
        return self

    def close(self):
        self.do(lambda page: page.context.close())
        if self.relay:
            self.relay.stop()


def _tap(page, name):
    button = page.get_by_role("button", name=name).and_(page.locator("button")).first
    # Playwright waits for a button that has only just come, as it is marked as disabled until it settles.
    page.evaluate("expectTap()")
    button.tap()
