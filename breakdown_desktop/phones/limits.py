"""What the server will take. Each limit is well above what a full table uses."""

import time

BODY_BYTES = 2**20
UPLOAD_BYTES = 30 * 2**20
UPLOADS = 8
"""Being sent at one time."""
HEADER_BYTES = 2**14
CONNECTIONS = 128
"""Half of the files that macOS lets a program open, so that saving never goes short."""
CONNECTIONS_OF_A_PHONE = 64
IDLE_SECONDS = 30
BODY_SECONDS = 120
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 50, 500
"""From one address."""
CHANGES_A_SECOND, CHANGES_AT_ONCE = 10, 100
"""From one seat."""
WAITING = 16
"""Phones that have asked for a seat."""
NAME_CHARS = 200
TOPIC_CHARS = 500
TOPICS = 200

_REMEMBERED = 1024


class RateLimit:
    """Allows each sender `at_once` things in a burst, and `a_second` from then on."""

    def __init__(self, a_second: float, at_once: int) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left: dict[str, tuple[float, float]] = {}

    def allows(self, sender: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(sender, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._a_second)
        self._left[sender] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _REMEMBERED:
            del self._left[next(iter(self._left))]
        return left >= 1
