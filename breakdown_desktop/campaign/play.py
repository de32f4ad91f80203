"""Makes a move on a campaign, with all that follows from it."""

from datetime import datetime

from ..rules.moves import Move, Result
from .ledger import recorded
from .model.campaign import Campaign
from .model.people import only_of, without
from .people.linking import with_mentions_renamed
from .prep.opposition import remember_opposition
from .story.scene_changes import scene_tag, with_casts_updated, with_scenes_opened


def play(campaign: Campaign, move: Move[Campaign], at: datetime) -> Result[Campaign]:
    """Make a move, write its entries into the journal, and record all that it changed."""
    result = move(campaign)
    state = result.state
    if gone := campaign.present_ids() - state.present_ids():
        state = _forget(state, gone)
    session, conflict = state.session, campaign.game.conflict
    ended = conflict.number if conflict and not state.game.conflict else 0
    finished = ended if ended <= state.game.conflicts else 0
    withdrawn = [*result.withdrawn, *map(scene_tag, result.withdrawn)]
    if not finished:
        withdrawn += (entry.tag for entry in session.of_conflict(ended))
    entries = (result.scene, *result.entries) if result.scene and not session.scene else result.entries
    if entries or withdrawn:
        state = state.replace(session=session.with_entries((e.replace(at=at) for e in entries), withdrawn))
    if ended and state.session.set_aside:
        state = state.replace(session=state.session.replace(set_aside=()))
    known, tags = (
        {entry.id for entry in session.entries},
        {entry.tag for entry in result.entries if entry.tag},
    )
    added = [entry for entry in state.session.entries if entry.id not in known and entry.kind != "scene"]
    new = {entry.id for entry in added}
    written = [entry for entry in state.session.entries if entry.tag in tags or entry.id in new]
    state = recorded(campaign, state, written, at)
    if finished:
        state = remember_opposition(state, campaign)
        moments = [entry.id for entry in state.session.of_conflict(finished) if entry.kind != "relief"]
        state = state.replace(
            session=with_scenes_opened(with_casts_updated(state.session, [finished]), moments)
        )
    elif campaign.playing and (reliefs := [entry.id for entry in added if entry.kind == "relief"]):
        state = state.replace(session=with_scenes_opened(state.session, reliefs))
    scene = state.session.scene
    framed_by_it = finished and scene and scene.conflict == finished
    if framed_by_it or any(entry.traits.boundary for entry in result.entries):
        state = state.replace(game=state.game.scene_ended())
    return result._replace(state=with_mentions_renamed(campaign, state))


def _forget(campaign: Campaign, gone: set[str]) -> Campaign:
    """Drop the pictures and the map positions of those who have just been removed."""
    pictures = only_of(campaign.pictures, campaign.present_ids())
    return campaign.replace(pictures=pictures, map_spots=without(campaign.map_spots, gone))
