"""A table of Don't Rest Your Head, played by moves or by scripts of answers."""

from datetime import UTC, datetime

from breakdown_desktop.campaign.model.campaign import Campaign, in_game
from breakdown_desktop.campaign.story import sessions
from breakdown_desktop.rules.dryh import corrections, declaring, rolling, roster
from breakdown_desktop.rules.dryh.decisions import pending
from breakdown_desktop.rules.dryh.game import DryhGame
from breakdown_desktop.rules.moves import bind
from breakdown_desktop.table import Table
from tests.journals import line

EVENING = datetime(2026, 3, 6, 19, tzinfo=UTC)
ENTER = "↵"
# Scripts name answers by their initials, which are easier to read than the keys.
_KEYS = {"D": "1", "E": "2", "M": "3", "F": "4", "L": "5", "P": "9", "-": "0", "H": "8"}
_TALENTS = {"S": "4", "A": "5", "K": "6"}
_JOINING = {"O": "+", "U": "Ctrl+Left", "B": "Ctrl+Right"}


def _key_for(initial, decision):
    at_this_step = {"result": {"D": "9"}, "dice": {"H": "=", **_TALENTS}}.get(decision.topic, {})
    return (_KEYS | _JOINING | at_this_step).get(initial, initial)


class Play:
    """Ada, Ben and Cy, with a game session open. `ada` corrects Ada's sheet."""

    def __init__(self, edition="rulebook", despair=0, hope=0, options=(), **ada):
        game = DryhGame(edition=edition, options=options)
        self.table = Table(Campaign(id="c", title="Awake", game=game), lambda: EVENING)
        for name in ("Ada", "Ben", "Cy"):
            self.move(roster.add_character, name.lower(), name)
        self.move(corrections.correct, "ada", **ada)
        self.move(corrections.correct_coins, despair, hope)
        self.table.apply(bind(sessions.open_session, EVENING))
        self._before = len(self.table.campaign.session.entries)

    @property
    def game(self):
        return self.table.campaign.game

    @property
    def ada(self):
        return self.game.character("ada")

    @property
    def step(self):
        return self.game.conflict and self.game.conflict.step

    @property
    def decision(self):
        return pending(self.game)

    def entries(self, *kinds):
        """Those written since the game session opened."""
        written = self.table.campaign.session.entries[self._before :]
        return [entry for entry in written if not kinds or entry.kind in kinds]

    def lines(self, *kinds):
        return [line(self.table.campaign, entry) for entry in self.entries(*kinds)]

    def move(self, function, *args, **kwargs):
        self.table.apply(in_game(bind(function, *args, **kwargs)))
        return self

    def press(self, keys, decision=None):
        for key in keys:
            if key == "C":
                self.move(declaring.begin)
                continue
            decision = decision or self.decision
            options = (*decision.options, *decision.extras)
            key = _key_for(key, decision)
            (option,) = (
                offer for offer in options if (offer.preselected if key == ENTER else offer.key == key)
            )
            decision = option.then() if option.then else None
            if option.move:
                self.move(option.move)
        return self

    def dice(self, faces):
        """Typed a digit at a time, as on the dice pad. Spaces are for the reader."""
        for face in faces.replace(" ", ""):
            roll = next(roll for roll in rolling.rolls(self.game) if not roll.complete)
            self.move(rolling.set_roll, roll.with_faces((*roll.faces, int(face))))
        return self

    def restart(self):
        self.table.load(Campaign.model_validate_json(self.table.campaign.model_dump_json()))
        return self
