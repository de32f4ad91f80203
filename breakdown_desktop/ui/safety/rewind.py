"""Rewinding during a pause, which must never take a no-go topic back with it."""

from ...rules import sessions
from ...rules.moves import bind
from ...table import Table


def rewind(table: Table) -> str:
    """Undoes the last step that is not a change to the topics, and returns its name if there was one."""
    topics, undone = table.campaign.no_go, ""
    while table.undo_name and not undone:
        name, before = table.undo_name, table.campaign.no_go
        table.undo()
        undone = name if table.campaign.no_go == before else ""
    if table.campaign.no_go != topics:
        table.apply(bind(sessions.set_no_go, topics))
    return undone
