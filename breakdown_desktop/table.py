"""Applies moves to an open campaign, and keeps its undo history."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from .campaign.ledger import with_reasons_as_recorded
from .campaign.model.campaign import Campaign
from .campaign.play import play
from .campaign.story.scene_changes import with_casts_updated
from .rules.dice import SIDES
from .rules.journal import TakenBack
from .rules.model import Refused, refusing
from .rules.moves import Move

UNDO_STEPS = 500
_PLAY_FIELDS = frozenset({"game", "session"})


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def new_id() -> str:
    return secrets.token_hex(4)


def roll_dice(count: int) -> tuple[int, ...]:
    """Roll `count` dice, using the operating system's randomness."""
    return tuple(secrets.randbelow(SIDES) + 1 for _ in range(count))


class Update(NamedTuple):
    old: Campaign
    new: Campaign
    source: object = None  # The sender of the move, so that a field can ignore its own typing.
    typing: bool = False

    @property
    def renamed(self) -> bool:
        """Say whether any mention may now read differently."""
        old, new = self.old, self.new
        if old.people != new.people:
            return old.all_names() != new.all_names()
        return old.game is not new.game and old.names() != new.names()

    @property
    def closed_session(self) -> bool:
        return len(self.new.past) > len(self.old.past)


class _Step(NamedTuple):
    """Holds the campaign before and after a move. Undo and redo restore only the fields that it changed."""

    name: str
    before: Campaign
    after: Campaign
    lasting: int
    """How many lasting moves had been made by then."""
    merge: str = ""

    @property
    def changed_fields(self) -> set[str]:
        # Undo must never take away a no-go topic, so the topics are outside it altogether.
        return {field for field, value in self.before if value != getattr(self.after, field)} - {"no_go"}

    def without_play(self) -> "_Step":
        return self._replace(
            after=self.after.model_copy(update={f: getattr(self.before, f) for f in _PLAY_FIELDS})
        )

    def restore(self, campaign: Campaign, snapshot: Campaign) -> Campaign:
        return campaign.replace(**{field: getattr(snapshot, field) for field in self.changed_fields})


class Table:
    def __init__(self, campaign: Campaign, clock: Callable[[], datetime] = now) -> None:
        self.campaign = campaign
        self.clock = clock
        self.listeners: list[Callable[[Update], None]] = []
        self.locked = ""  # Why no move may be made, when the campaign is read-only.
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._lasting: list[Move[Campaign]] = []

    def apply(self, move: Move[Campaign], source: object = None) -> None:
        """Make a move and tell the listeners. If it raises `Refused`, nothing has changed."""
        self._check_unlocked()
        with refusing():
            result = play(self.campaign, move, self.clock())
        if result.state == self.campaign:
            return
        step = _Step(result.name, self.campaign, result.state, len(self._lasting), result.merge)
        if result.lasting:
            self._lasting.append(move)
        elif step.changed_fields:
            last = self._done[-1] if self._done and not self._undone else None
            if step.merge and last and (last.merge, last.lasting) == (step.merge, step.lasting):
                step = step._replace(before=self._done.pop().before)
            self._done.append(step)
            del self._done[:-UNDO_STEPS]
            self._undone.clear()
        self._set_campaign(result.state, source, result.typing)

    def load(self, campaign: Campaign) -> None:
        """Replace the campaign, as after a reload, and forget the undo history."""
        self._done.clear()
        self._undone.clear()
        self._lasting.clear()
        self._set_campaign(campaign)

    @property
    def undo_name(self) -> str:
        return self._done[-1].name if self._done else ""

    @property
    def redo_name(self) -> str:
        return self._undone[-1].name if self._undone else ""

    def undo(self) -> str:
        """Undo the latest step, and return its name or ""."""
        self._check_unlocked()
        if not self._done:
            return ""
        step = self._done.pop()
        self._undone.append(step._replace(merge=""))
        self._set_campaign(self._with_lasting(step.restore(self.campaign, step.before), step))
        return step.name

    def redo(self) -> None:
        self._check_unlocked()
        if self._undone:
            step = self._undone.pop()
            self._done.append(step)
            self._set_campaign(self._with_lasting(step.restore(self.campaign, step.after), step))

    @property
    def can_undo_conflict(self) -> bool:
        return self._conflict_start() is not None

    def undo_conflict(self) -> None:
        """Undo the latest conflict as one step. What was written meanwhile stays."""
        self._check_unlocked()
        start = self._conflict_start()
        if start is None:
            return
        steps, current = self._done[start:], self.campaign
        del self._done[start:]
        self._done += [kept for step in steps if (kept := step.without_play()).changed_fields]
        state = current.replace(**{field: getattr(steps[0].before, field) for field in _PLAY_FIELDS})
        state = self._with_lasting(state, steps[0])
        earlier = {(entry.id, entry.type) for entry in state.session.entries}
        entries = tuple(
            entry
            for entry in current.session.entries
            if entry.conflict <= state.game.conflicts
            and (entry.traits.written or (entry.id, entry.type) in earlier)
        )
        profiles = state.game.with_profiles_of(current.game)  # type: ignore[arg-type]  # Both are one game.
        with_notes = state.replace(
            session=with_casts_updated(current.session.replace(entries=entries)), game=profiles
        )
        with_notes = with_reasons_as_recorded(with_notes)
        if with_notes != state:
            self._done.append(_Step("notes and edits", state, with_notes, len(self._lasting)))
            state = with_notes
        self._undone = [_Step(f"the whole {current.game.terms.conflict}", state, current, len(self._lasting))]
        self._set_campaign(state)

    def _with_lasting(self, campaign: Campaign, step: _Step) -> Campaign:
        """Make again the lasting moves that came after a step, which its snapshots lack."""
        for move in self._lasting[step.lasting :]:
            with suppress(Refused), refusing():
                campaign = play(campaign, move, self.clock()).state
        return campaign

    def _conflict_start(self) -> int | None:
        """Return the index of the latest conflict's first step, or None if other play has followed it."""
        inside = False
        for index in reversed(range(len(self._done))):
            before, after = self._done[index].before, self._done[index].after
            if _take_backs(after) != _take_backs(before) and after.session.number == before.session.number:
                return None
            whole = after.game.conflicts > before.game.conflicts
            inside = inside or whole or bool(after.game.conflict)
            if inside and not before.game.conflict:
                return index
            if not inside and (before.game != after.game or _place(before) != _place(after)):
                return None
        return None

    def _check_unlocked(self) -> None:
        if self.locked:
            raise Refused(self.locked)

    def _set_campaign(self, campaign: Campaign, source: object = None, typing: bool = False) -> None:
        update = Update(self.campaign, campaign, source, typing)
        self.campaign = campaign
        for listener in self.listeners:
            listener(update)


def _take_backs(campaign: Campaign) -> int:
    return sum(isinstance(entry, TakenBack) for entry in campaign.session.entries)


def _place(campaign: Campaign) -> tuple[int, str]:
    """Return the game session's number and the id of the Scene under way."""
    scene = campaign.session.scene
    return campaign.session.number, scene.id if scene else ""
