"""Adds set-up to an open campaign, and remembers where an unfinished one stopped."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from ...storage.drafts import Drafts
from ...storage.errors import StorageError
from ..shell.commands import Command
from ..shell.host import Host
from .steps import GameSetup, SetupHost, stopped_at

if TYPE_CHECKING:
    from .setup import Setup


def install(host: SetupHost, game: GameSetup) -> None:
    def page() -> QWidget:
        from .setup import Setup

        return Setup(host, game)

    host.add_page("setup", page)
    host.add_command(
        Command(
            "resume",
            "Resume set-up",
            lambda: show_setup(host, stopped_at(host)),
            "Campaign",
            group=10,
            enabled=lambda: host.campaign.before_play,
        )
    )


def show_setup(host: SetupHost, step: str) -> None:
    cast("Setup", host.show_page("setup")).turn_to(step)


def take_up_old_drafts(host: Host, save: Callable[[], bool]) -> None:
    """Move into the campaign whatever an earlier release's forms held for it."""
    stores = [(host.drafts.drafts, "AddPros/"), (host.drafts.drafts, "AddCharacters/")]
    if host.campaign.before_play:
        stores.append((Drafts("setup"), f"{host.campaign.id}/"))
    for store, prefix in stores:
        if (found := store.under(prefix)) and not host.live.table.locked:
            from .old_drafts import bring_in

            bring_in(host.live.table, {key.removeprefix(prefix): text for key, text in found.items()})
            for key in found if save() else ():
                store.discard(key)
            with suppress(StorageError):
                store.flush()
