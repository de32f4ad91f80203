"""Makes a move on a campaign, with all that follows from it."""

from collections.abc import Iterable
from datetime import datetime

from ..rules.breakdown.entries import HouseChanged
from ..rules.journal import Entry
from ..rules.moves import Move, Result
from .model.campaign import Campaign
from .model.people import without
from .model.pictures import only_of
from .model.pool_names import Rename
from .people.renaming import with_mentions_renamed
from .story.scene_changes import scene_tag, with_casts_updated, with_scenes_opened


def play(campaign: Campaign, move: Move[Campaign], at: datetime) -> Result[Campaign]:
    """Make a move, and write its entries into the journal."""
    result = move(campaign)
    if gone := campaign.present_ids() - result.state.present_ids():
        result = result._replace(state=_forget(result.state, gone))
    result = result._replace(state=with_mentions_renamed(campaign, result.state))
    session = result.state.session
    entries = result.entries
    if result.scene and not session.scene:
        entries = (result.scene, *entries)
    conflict = campaign.game.conflict
    finished = conflict.number if conflict and conflict.number <= result.state.game.conflicts else 0
    if not entries and not result.withdrawn and not finished:
        return result
    withdrawn = (*result.withdrawn, *map(scene_tag, result.withdrawn))
    written = session.with_entries((entry.replace(at=at) for entry in entries), withdrawn)
    if finished:
        moments = [entry for entry in written.of_conflict(finished) if entry.kind != "relief"]
        written = with_scenes_opened(with_casts_updated(written, [finished]), moments)
    elif campaign.playing:
        added = written.entries[len(session.entries) :]
        written = with_scenes_opened(written, [entry for entry in added if entry.kind == "relief"])
    state = result.state.replace(session=written)
    if any(isinstance(entry, HouseChanged) for entry in entries):
        state = state.replace(renames=(*state.renames, *_renames(written.entries[len(session.entries) :])))
    return result._replace(state=state)


def _forget(campaign: Campaign, gone: set[str]) -> Campaign:
    """Drop the pictures and the map positions of those who have just been removed."""
    pictures = only_of(campaign.pictures, campaign.present_ids())
    return campaign.replace(pictures=pictures, map_spots=without(campaign.map_spots, gone))


def _renames(entries: Iterable[Entry]) -> list[Rename]:
    return [
        Rename(entry=entry.id, old=change.old, new=change.new)
        for entry in entries
        if isinstance(entry, HouseChanged)
        for change in entry.emotion_changes
        if change.old
    ]
