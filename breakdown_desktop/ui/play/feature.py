"""The commands of play that both games share."""

from functools import partial

from PySide6.QtGui import QKeySequence

from ...campaign.story import sessions
from ...rules.cast import COLOURS
from ...rules.moves import bind
from ...views.game import GameAction
from ..shell.commands import Command
from ..shell.game_parts import ODDS_PREFERENCE, odds_shown
from ..shell.host import Host
from .table_view import TableView

_Key = QKeySequence.StandardKey


def install(host: Host, view: TableView, odds_show: str) -> None:
    """Add the commands. `odds_show` completes "The odds show …"."""
    table, live, terms = host.live.table, host.live, host.campaign.game.terms

    def free() -> bool:
        return host.campaign.in_free_play

    def in_scene() -> bool:
        return free() and host.campaign.session.scene is not None and not view.stage.controller.view.decision

    def frame_scene(again: bool = False) -> None:
        if not free():
            host.say(
                f"Finish the {terms.conflict} first."
                if host.campaign.playing
                else "Open the game session first."
            )
            return
        host.show_table()
        view.stage.frame_scene(again)

    def toggle_odds() -> None:
        host.preferences.set(ODDS_PREFERENCE, not odds_shown(host.preferences))
        host.say(f"The odds show {odds_show}." if odds_shown(host.preferences) else "The odds are hidden.")
        view.stage.redraw()

    def session_move(opening: bool) -> None:
        if view.stage.settle():
            live.play(bind(sessions.open_session if opening else sessions.close_session, table.clock()))
        host.show_table()

    def end_scene() -> None:
        if view.stage.settle():
            live.play(sessions.end_scene)

    def write_note() -> None:
        host.show_table()
        view.stage.line.insist()

    def move_token() -> None:
        host.show_table()
        view.tray.take_keyboard()

    for action in live.views.ACTIONS:
        host.add_command(_command_for(host, view, action))
    for command in (
        Command(
            "scene",
            f"Frame a {terms.scene}…",
            frame_scene,
            "Play",
            "Ctrl+Shift+N",
            group=20,
            enabled=free,
            explains=True,
        ),
        Command("note", "Write a private note", write_note, "Play", "Ctrl+J", group=20),
        Command(
            "undo",
            lambda: f"Undo {table.undo_name}",
            partial(live.attempt, table.undo),
            "Edit",
            _Key.Undo,
            group=10,
            enabled=lambda: table.undo_name,
        ),
        Command(
            "redo",
            lambda: f"Redo {table.redo_name}",
            partial(live.attempt, table.redo),
            "Edit",
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            10,
            lambda: table.redo_name,
        ),
        Command(
            "undo_conflict",
            f"Undo the whole {terms.conflict}",
            partial(live.attempt, table.undo_conflict),
            "Edit",
            "Ctrl+U",
            group=10,
            enabled=lambda: table.can_undo_conflict,
        ),
        Command(
            "take_back",
            f"Put an old {terms.conflict} right, or take it back…",
            partial(take_back, host),
            "Edit",
            "Ctrl+Shift+O",
            group=10,
            enabled=lambda: host.campaign.game.conflicts and not host.campaign.game.conflict,
            explains=True,
        ),
        Command(
            "reframe",
            f"Reword the {terms.scene}",
            partial(frame_scene, True),
            "Play",
            group=20,
            enabled=in_scene,
        ),
        Command(
            "end_scene",
            f"End the {terms.scene}",
            end_scene,
            "Play",
            group=20,
            enabled=in_scene,
        ),
        Command("tray", f"Go to the {host.live.views.TRAY}", move_token, "Play", "Ctrl+Shift+M", group=20),
        Command(
            "open_session",
            lambda: f"Open session {host.campaign.session.number}",
            partial(session_move, True),
            "Play",
            group=40,
            enabled=lambda: not host.campaign.playing,
        ),
        Command(
            "close_session",
            lambda: f"Close session {host.campaign.session.number}",
            partial(session_move, False),
            "Play",
            "Ctrl+E",
            group=40,
            enabled=free,
            explains=True,
        ),
        Command("table", "Table", host.show_table, "Pages", "F4", group=5),
        Command(
            "odds",
            "Odds before a roll",
            toggle_odds,
            "Play",
            "Ctrl+D",
            group=30,
            checked=partial(odds_shown, host.preferences),
        ),
        Command(
            "hide",
            "Hide everything private",
            lambda: host.modes.set_hiding(not host.modes.hiding),
            "View",
            "F12",
            "]",
            30,
            checked=lambda: host.modes.hiding,
            while_paused=True,
        ),
        Command(
            "side",
            "Side panel",
            view.side.toggle,
            "Side panel",
            group=60,
            checked=lambda: not view.side.isHidden(),
        ),
        Command("reset_layout", "Reset layout", view.reset_layout, "View", group=60),
    ):
        host.add_command(command)
    for seat in range(1, COLOURS + 1):
        host.add_command(_correction(view, seat))


def take_back(host: Host, entry_id: str = "") -> None:
    from .taking_back import open_dialog

    open_dialog(host, entry_id)


def _command_for(host: Host, view: TableView, action: GameAction) -> Command:
    def start() -> None:
        host.show_table()
        view.stage.start(action)

    return Command(
        action.id,
        action.label,
        start,
        "Play",
        group=10,
        enabled=lambda: action.offered(host.campaign),
        explains=True,
    )


def _correction(view: TableView, seat: int) -> Command:
    """Declare a chord, since a plain number answers the stage or starts a note."""

    def name() -> str:
        sheets = (dock.body.sheet for dock in view.sheets.values())
        return next((sheet.name for sheet in sheets if sheet.seat == str(seat)), "")

    def title() -> str:
        return f"Correct {name()}’s sheet" if name() else f"Correct sheet {seat}"

    return Command(
        f"correct_{seat}",
        title,
        partial(view.correct, str(seat)),
        key=f"Ctrl+{seat}",
        enabled=name,
    )
