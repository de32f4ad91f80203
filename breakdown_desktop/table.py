"""An open campaign: applies moves and owns undo. It has no widgets."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from .rules.campaign import Campaign, play
from .rules.dice import SIDES
from .rules.model import Refused, refusing
from .rules.moves import Move

UNDO_STEPS = 500
_PLAY = frozenset({"game", "session", "past"})


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def new_id() -> str:
    return secrets.token_hex(4)


def roll_dice(count: int) -> tuple[int, ...]:
    """From the operating system's randomness."""
    return tuple(secrets.randbelow(SIDES) + 1 for _ in range(count))


class Update(NamedTuple):
    old: Campaign
    new: Campaign
    source: object = None
    """Whoever sent the move, so that a field being typed in can leave itself alone."""
    typing: bool = False

    @property
    def closed_session(self) -> bool:
        return len(self.new.past) > len(self.old.past)


class _Step(NamedTuple):
    """Two snapshots that share structure. Crossing a step restores only the parts that it changed."""

    name: str
    before: Campaign
    after: Campaign
    merge: str = ""

    @property
    def parts(self) -> set[str]:
        return {part for part, value in self.before.__dict__.items() if value != getattr(self.after, part)}

    def restoring(self, campaign: Campaign, snapshot: Campaign) -> Campaign:
        return campaign.replace(**{part: getattr(snapshot, part) for part in self.parts})


class Table:
    def __init__(self, campaign: Campaign, clock: Callable[[], datetime] = now) -> None:
        self.campaign = campaign
        self.clock = clock
        self.listeners: list[Callable[[Update], None]] = []
        self.locked = ""
        """Why no move may be made, when the campaign is read-only."""
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def apply(self, move: Move[Campaign], source: object = None) -> None:
        """Raises `Refused`, and then nothing has changed."""
        self._check_unlocked()
        with refusing():
            result = play(self.campaign, move, self.clock())
        if result.state == self.campaign:
            return
        step = _Step(result.name, self.campaign, result.state, result.merge)
        if step.merge and not self._undone and self._done and self._done[-1].merge == step.merge:
            step = step._replace(before=self._done.pop().before)
        self._done.append(step)
        del self._done[:-UNDO_STEPS]
        self._undone.clear()
        self._become(result.state, source, result.typing)

    def load(self, campaign: Campaign) -> None:
        """Starts again from another state, such as the file's after a reload."""
        self._done.clear()
        self._undone.clear()
        self._become(campaign)

    @property
    def undo_name(self) -> str:
        return self._done[-1].name if self._done else ""

    @property
    def redo_name(self) -> str:
        return self._undone[-1].name if self._undone else ""

    def undo(self, sparing: str = "") -> str:
        """Returns the step's name, if there was one. Steps that change the part `sparing` are passed over."""
        self._check_unlocked()
        for place in reversed(range(len(self._done))):
            if not sparing or sparing not in self._done[place].parts:
                step = self._done.pop(place)
                self._undone.append(step._replace(merge=""))
                self._become(step.restoring(self.campaign, step.before))
                return step.name
        return ""

    def redo(self) -> None:
        self._check_unlocked()
        if self._undone:
            step = self._undone.pop()
            self._done.append(step)
            self._become(step.restoring(self.campaign, step.after))

    @property
    def can_undo_conflict(self) -> bool:
        return self._conflict_start() is not None

    def undo_conflict(self) -> None:
        """Undoes the latest conflict as one step. What was written meanwhile stays."""
        self._check_unlocked()
        start = self._conflict_start()
        if start is None:
            return
        steps, current = self._done[start:], self.campaign
        del self._done[start:]
        self._done += [step for step in steps if not step.parts & _PLAY]
        state = current.replace(**{part: getattr(steps[0].before, part) for part in _PLAY})
        earlier = {id(entry) for entry in state.session.entries}
        entries = tuple(e for e in current.session.entries if e.kind == "note" or id(e) in earlier)
        profiles = state.game.with_profiles_of(current.game)  # type: ignore[arg-type]  # Both are one game.
        worded = state.replace(session=state.session.replace(entries=entries), game=profiles)
        if worded != state:
            self._done.append(_Step("notes and edits", state, worded))
            state = worded
        self._undone = [_Step(f"the whole {current.game.terms.conflict}", state, current)]
        self._become(state)

    def _conflict_start(self) -> int | None:
        """Where the latest conflict began, unless other play has come after it."""
        inside = False
        for place in reversed(range(len(self._done))):
            before, after = self._done[place].before, self._done[place].after
            whole = after.game.conflicts > before.game.conflicts
            inside = inside or whole or bool(after.game.conflict)
            if inside and not before.game.conflict:
                return place
            if not inside and (before.game != after.game or before.session.scene != after.session.scene):
                return None
        return None

    def _check_unlocked(self) -> None:
        if self.locked:
            raise Refused(self.locked)

    def _become(self, campaign: Campaign, source: object = None, typing: bool = False) -> None:
        update = Update(self.campaign, campaign, source, typing)
        self.campaign = campaign
        for listener in self.listeners:
            listener(update)
