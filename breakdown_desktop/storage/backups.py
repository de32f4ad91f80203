"""Keeps dated copies of campaigns in the user's data folder.

Each is an ordinary campaign file with a small label beside it, so that listing reads no campaign. A folder
holds the backups of one campaign at one path. So they can be found by the id or by the path, and the backups
of a copied campaign never push out those of the original.

A list of its play also lies beside each, so that backups can be compared without reading them.
"""

import filecmp
import hashlib
import json
import os
import re
import time
from collections.abc import Hashable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from ..campaign.model.campaign import Campaign
from ..campaign.model.game_session import GameSession
from ..rules import words
from ..rules.model import Model, cache_by_identity
from .atomic import real_path, write_atomically
from .campaign_file import SUFFIX, free_path, read_campaign, read_contents
from .errors import DamagedFile, StorageError
from .folders import data_folder, make_private_folder
from .json_file import read_bytes

Reason = Literal[
    "opening",
    "closing",
    "session",
    "play",
    "removal",
    "migration",
    "restore",
    "reload",
    "replaced",
    "unsaved",
]
_OCCASIONS: dict[Reason, str] = {
    "opening": "On opening",
    "closing": "On closing",
    "session": "End of a game session",
    "play": "While making changes",
    "removal": "Before a character was removed",
    "migration": "Before an upgrade of the file",
    "restore": "Before a restore",
    "reload": "Before a reload",
    "replaced": "Before the file was replaced",
    "unsaved": "Changes that could not be saved",
}
KEPT_FOR_EVER: frozenset[Reason] = frozenset({"removal", "migration"})
_DAYS_KEPT_DAILY = 30
_DAYS_KEPT_WEEKLY = 182
_READING_TIME = 0.1  # In seconds.
_PLAY = ".play"
# Empty files with these suffixes start and end the offer of the backup beside them.
_OFFERED, _DISMISSED = ".offered", ".dismissed"
_STAMP = "%Y-%m-%d_%H%M%S.%fZ"


class Backup(NamedTuple):
    file: Path
    made: datetime  # In local time.
    reason: Reason
    title: str
    session: int  # The game session under way, or else the last to finish; 0 before the first.
    characters: tuple[str, ...]

    @property
    def occasion(self) -> str:
        return _OCCASIONS[self.reason]

    @property
    def when(self) -> str:
        return f"{words.date(self.made)}, {self.made:%H:%M:%S}"


class _Label(Model):
    title: str
    session: int
    characters: tuple[str, ...]
    sha256: str


class _Stored(NamedTuple):
    made: datetime
    reason: Reason
    file: Path

    @property
    def label_file(self) -> Path:
        return self.file.with_suffix(".json")

    @property
    def on_offer(self) -> bool:
        """Return whether this holds what its file lacks, and has been neither taken nor dismissed."""
        return (self.reason == "unsaved" or self.has(_OFFERED)) and not self.has(_DISMISSED)

    def label(self) -> _Label | None:
        try:
            return _Label.model_validate_json(self.label_file.read_bytes())
        except (OSError, ValueError):
            return None

    def described(self, label: _Label) -> Backup:
        return Backup(self.file, self.made, self.reason, label.title, label.session, label.characters)

    def has(self, suffix: str) -> bool:
        return os.path.lexists(self.file.with_suffix(suffix))

    def play(self) -> frozenset[str]:
        """Return the play that it holds. Raise `StorageError` if that cannot be known just now."""
        with suppress(OSError, ValueError):
            return frozenset(json.loads(self.file.with_suffix(_PLAY).read_bytes()))
        try:
            play = _play_in(read_campaign(self.file))
        except DamagedFile:
            play = frozenset()
        self.note_play(play)
        return play

    def note_play(self, play: frozenset[str]) -> None:
        with suppress(StorageError):
            write_atomically(self.file.with_suffix(_PLAY), json.dumps(list(play)).encode())

    def intact(self) -> bool:
        label = self.label()
        try:
            return label is not None and label.sha256 == _digest(read_bytes(self.file))
        except StorageError:
            return False

    def remove(self) -> None:
        with suppress(OSError):
            self.file.unlink()
            for suffix in (".json", _PLAY, _OFFERED, _DISMISSED):
                self.file.with_suffix(suffix).unlink(missing_ok=True)
            self.file.parent.rmdir()  # Only if it was the last.


class Backups:
    def __init__(self) -> None:
        self.folder = data_folder() / "backups"

    def of(self, path: Path | None, campaign_id: str = "") -> tuple[Backup, ...]:
        """List the backups made at `path`, and those of the campaign at any path, newest first."""
        return tuple(self._describe(self._find(path, campaign_id)))

    def newest_good(self, path: Path) -> Backup | None:
        """Return the newest backup of a damaged or missing file that can still be read."""
        for backup in self._describe(self._find(path) or self._find(path, _id_in_damaged_file(path))):
            with suppress(StorageError):
                read_campaign(backup.file)
                return backup
        return None

    def to_offer(self, path: Path, campaign: Campaign) -> Backup | None:
        """Return the newest backup of what a campaign lacks as it opens from `path`.

        That is either changes that never reached its file, or play that an older copy has overwritten. A
        backup stays on offer until it is restored or dismissed, or the campaign is found to hold it all.
        """
        here = _stored_in(self._folder_of(path, campaign))
        with suppress(OSError):
            if here and not filecmp.cmp(here[0].file, path, shallow=False):
                _offer_if_lacking(here, campaign)
        for copy in self._find(None, campaign.id):
            unsaved = copy.reason == "unsaved"
            if (unsaved or copy in here) and copy.on_offer:
                with suppress(StorageError):
                    held = read_campaign(copy.file)
                    backup = copy.described(_label(held, b""))
                    if held != campaign if unsaved else not _play_in(held) <= _play_in(campaign):
                        return backup
                    self.dismiss(backup)
        return None

    def dismiss(self, backup: Backup) -> None:
        """Stop offering a backup. It stays among the others."""
        if _Stored(backup.made, backup.reason, backup.file).on_offer:
            with suppress(OSError):
                backup.file.with_suffix(_DISMISSED).touch()

    def restore(self, backup: Backup, beside: Path) -> Path:
        """Write a copy under a new name in the folder of `beside`, and return its path."""
        copy = free_path(beside, f"restored {backup.made:%Y-%m-%d}")
        write_atomically(copy, read_contents(backup.file).data)
        self.dismiss(backup)
        return copy

    def keep(
        self, path: Path, campaign: Campaign, data: bytes, reason: Reason, now: datetime | None = None
    ) -> Backup:
        """Write a backup and return it. `data` must be the valid bytes of `campaign`."""
        now = now or datetime.now(UTC)
        folder = self._folder_of(path, campaign)
        label = _label(campaign, data)
        # Worked out even if no backup is needed, so that closing does not have to wait for it.
        earlier, play = _stored_in(folder), _play_in(campaign)
        if reason == "opening" and earlier and earlier[0].label() == label and earlier[0].intact():
            return earlier[0].described(label)
        if reason in ("opening", "migration"):
            _offer_if_lacking([copy for copy in earlier if copy.made <= now], campaign)
        while any(copy.made == now for copy in earlier):
            now += timedelta(microseconds=1)
        copy = _Stored(now, reason, folder / f"{now.astimezone(UTC):{_STAMP}}-{reason}{SUFFIX}")
        make_private_folder(folder)
        write_atomically(copy.file, data)
        with suppress(StorageError):  # A backup without its label is only slower to list.
            write_atomically(copy.label_file, label.model_dump_json(indent=2).encode())
        copy.note_play(play)
        _prune([copy, *earlier], now.astimezone().date())
        return copy.described(label)

    def keep_replaced(self, path: Path) -> None:
        """Back up whatever is at `path`, before another campaign is written over it."""
        if not os.path.lexists(path):
            return
        try:
            old = read_contents(path)
        except StorageError:
            # It may be from a newer version, or mendable by hand, but it is no backup to offer.
            with suppress(StorageError):
                if data := read_bytes(path):
                    make_private_folder(self.folder / "unreadable")
                    write_atomically(self.folder / "unreadable" / f"{_digest(data)[:16]}{SUFFIX}", data)
        else:
            self.keep(path, old.campaign, old.data, "replaced")

    def discard(self, backup: Backup) -> None:
        _Stored(backup.made, backup.reason, backup.file).remove()

    def holds(self, path: Path) -> bool:
        return real_path(path).is_relative_to(real_path(self.folder))

    def _folder_of(self, path: Path, campaign: Campaign) -> Path:
        return self.folder / f"{_id_key(campaign.id)}-{_path_key(path)}"

    def _find(self, path: Path | None, campaign_id: str = "") -> list[_Stored]:
        folders = set(_glob(self.folder, f"*-{_path_key(path)}") if path else ())
        if campaign_id:
            folders.update(_glob(self.folder, f"{_id_key(campaign_id)}-*"))
        return sorted((copy for folder in folders for copy in _stored_in(folder)), reverse=True)

    def _describe(self, copies: list[_Stored]) -> Iterator[Backup]:
        for copy in copies:
            try:
                label = copy.label() or _label(read_campaign(copy.file), b"")
            except StorageError:
                continue
            yield copy.described(label)


def _label(campaign: Campaign, data: bytes) -> _Label:
    return _Label(
        title=campaign.title,
        session=len(campaign.past) + campaign.playing,
        characters=tuple(member.name for member in campaign.game.cast()),
        sha256=_digest(data),
    )


def _play_in(campaign: Campaign) -> frozenset[str]:
    return frozenset().union(*map(_play_in_session, campaign.sessions))


@cache_by_identity
def _play_in_session(session: GameSession) -> frozenset[str]:
    """Name each entry, and each of its fields that has words. Rewording or marking one loses no play."""
    # An id alone would not do: undo frees it, and two laptops both give out the next one.
    return frozenset(
        f"{entry.id} {entry.at.timestamp() if entry.at else 0:.0f} {field}"
        for entry in session.entries
        for field in ("", *(written.field for written in entry.writable() if written.text.strip()))
    )


def _offer_if_lacking(earlier: list[_Stored], opened: Campaign) -> None:
    """Offer the newest backup if it holds play that a campaign lacks as it opens.

    Whatever only older backups hold was undone or removed in the app, or is on offer already.
    """
    with suppress(StorageError, OSError):
        if earlier and earlier[0].reason != "replaced" and not earlier[0].play() <= _play_in(opened):
            earlier[0].file.with_suffix(_OFFERED).touch()


def _stored_in(folder: Path) -> list[_Stored]:
    """List a folder's backups, newest first. Files with other names are ignored."""
    copies = []
    for file in _glob(folder, f"*{SUFFIX}"):
        stamp, _, reason = file.stem.rpartition("-")
        with suppress(ValueError, OverflowError, OSError):
            if reason in _OCCASIONS:
                made = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).astimezone()
                copies.append(_Stored(made, reason, file))
    return sorted(copies, reverse=True)


def _prune(copies: list[_Stored], today: date) -> None:
    """Remove each backup whose play is all in a later, intact backup of its period."""
    periods: dict[Hashable, list[_Stored]] = {}
    for copy in sorted(copies, reverse=True):
        protected = copy.reason in KEPT_FOR_EVER or copy.on_offer
        if not protected and (period := _period(copy.made.astimezone().date(), today)):
            periods.setdefault(period, []).append(copy)
    # Backups of earlier releases have no list of their play, and a save waits while one is read.
    deadline = time.monotonic() + _READING_TIME
    for group in (group for group in periods.values() if len(group) > 1):
        kept: list[tuple[_Stored, frozenset[str]]] = []
        for copy in group:
            if copy.has(_PLAY) or time.monotonic() < deadline:
                with suppress(StorageError):
                    play = copy.play()
                    if any(play <= its_play and later.intact() for later, its_play in kept):
                        copy.remove()
                    else:
                        kept.append((copy, play))


def _period(day: date, today: date) -> Hashable:
    age = (today - day).days
    if age <= 1:
        return None
    if age <= _DAYS_KEPT_DAILY:
        return day
    return ("week", *day.isocalendar()[:2]) if age <= _DAYS_KEPT_WEEKLY else ("month", day.year, day.month)


def _id_in_damaged_file(path: Path) -> str:
    """Look for the campaign's id near the start of a damaged file, where it usually survives."""
    try:
        found = re.search(rb'"id"\s*:\s*"([^"\\]{1,256})"', read_bytes(path)[:1000])
    except StorageError:
        return ""
    return found[1].decode(errors="replace") if found else ""


def _glob(folder: Path, pattern: str) -> list[Path]:
    try:
        return list(folder.glob(pattern))
    except OSError:
        return []


def _id_key(campaign_id: str) -> str:
    return _digest(campaign_id.encode())[:12]


def _path_key(path: Path) -> str:
    return _digest(os.fsencode(os.path.normcase(real_path(path))))[:12]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
