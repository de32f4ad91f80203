"""The commands of play that both games share."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from ...rules import sessions
from ...rules.cast import COLOURS
from ...rules.moves import bind
from ..shell.commands import Command
from ..shell.game_ui import GameAction

if TYPE_CHECKING:
    from ..app.campaign_view import Shell

_Key = QKeySequence.StandardKey


def install(shell: "Shell") -> None:
    view, table, live = shell.table_view, shell.live.table, shell.live
    terms = shell.campaign.game.terms
    shell.add_panel("journal", "Journal", lambda: view.journal)

    def free() -> bool:
        return shell.campaign.in_free_play

    def in_scene() -> bool:
        return free() and shell.campaign.session.scene is not None

    def frame_scene(again: bool = False) -> None:
        if not free():
            shell.say(
                f"Finish the {terms.conflict} first."
                if shell.campaign.playing
                else "Open the game session first."
            )
            return
        shell.show_table()
        view.stage.frame_scene(again)

    def note() -> None:
        shell.show_panel("journal")
        view.side.activateWindow()
        view.journal.note.setFocus()

    def session_move(opening: bool) -> None:
        live.play(bind(sessions.open_session if opening else sessions.close_session, table.clock()))
        shell.show_table()

    def move_token() -> None:
        shell.show_table()
        view.tray.take_keyboard()

    on_toolbar = [(_command_for(shell, action), action.label) for action in shell.game.ACTIONS] + [
        (
            Command(
                "scene",
                f"Frame a {terms.scene}",
                frame_scene,
                "Play",
                "N",
                group=20,
                enabled=free,
                explains=True,
            ),
            terms.scene.capitalize(),
        ),
        (Command("note", "Add a note", note, "Play", "J", group=20), "Note"),
    ]
    for command, text in on_toolbar:
        shell.add_command(command)
        shell.toolbar.add(command, text, of_table=True)
    for command in (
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
            "characters",
            f"{shell.game.CAST}…",
            lambda: shell.game.open_character(shell, shell.campaign.game.cast()[0].id),
            "Edit",
            "Ctrl+R",
            group=30,
            enabled=lambda: shell.campaign.game.cast(),
        ),
        Command(
            "add_character",
            f"Add a {terms.character}…",
            partial(shell.game.add_characters, shell),
            "Edit",
            group=30,
        ),
        Command(
            "reframe",
            f"Reword the {terms.scene}",
            partial(frame_scene, True),
            "Play",
            "Shift+N",
            group=20,
            enabled=in_scene,
        ),
        Command(
            "end_scene",
            f"End the {terms.scene}",
            partial(live.play, sessions.end_scene),
            "Play",
            "E",
            group=20,
            enabled=in_scene,
        ),
        Command("tray", f"Go to the {shell.game.TRAY}", move_token, "Play", "M", group=20),
        Command(
            "open_session",
            lambda: f"Open session {shell.campaign.session.number}",
            partial(session_move, True),
            "Play",
            group=40,
            enabled=lambda: not shell.campaign.playing,
        ),
        Command(
            "close_session",
            lambda: f"Close session {shell.campaign.session.number}",
            partial(session_move, False),
            "Play",
            "Ctrl+E",
            group=40,
            enabled=free,
            explains=True,
        ),
        Command("table", "Table", shell.show_table, "View", "F4", group=5),
        Command(
            "hide",
            "Hide everything private",
            lambda: shell.set_hiding(not shell.hiding),
            "View",
            "V",
            "F12",
            30,
            checked=lambda: shell.hiding,
            while_paused=True,
        ),
        Command(
            "side",
            "Side panel",
            lambda: view.side.setVisible(view.side.isHidden()),
            "View",
            group=60,
            checked=lambda: not view.side.isHidden(),
        ),
        Command("reset_layout", "Reset layout", view.reset_layout, "View", group=60),
    ):
        shell.add_command(command)
    for seat in range(1, COLOURS + 1):
        shell.add_command(_correction(shell, seat))
    shell.game.install(shell)


def _command_for(shell: "Shell", action: GameAction) -> Command:
    def start() -> None:
        shell.show_table()
        if action.move:
            shell.live.play_game(action.move)
        elif ask := action.ask:
            shell.live.attempt(lambda: shell.ask(ask(shell.campaign)))

    return Command(
        action.id,
        action.label,
        start,
        "Play",
        action.key,
        group=10,
        enabled=lambda: action.offered(shell.campaign),
        explains=True,
    )


def _correction(shell: "Shell", seat: int) -> Command:
    """A chord, since the plain number answers the wizard during a conflict."""
    view = shell.table_view

    def title() -> str:
        docks = list(view.sheets.values())
        return (
            f"Correct {docks[seat - 1].body.sheet.name}’s sheet"
            if seat <= len(docks)
            else f"Correct sheet {seat}"
        )

    return Command(
        f"correct_{seat}",
        title,
        partial(view.correct, str(seat)),
        key=f"Ctrl+{seat}",
        enabled=lambda: seat <= len(view.sheets),
    )
