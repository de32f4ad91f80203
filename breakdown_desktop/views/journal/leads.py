"""Notes and moments as leads for a guide."""

from ...campaign.model.campaign import Campaign
from ...campaign.model.prep import NOTES
from ...campaign.prep.guide_moves import guide_for
from ...campaign.prep.leads import Lead
from ...rules.journal import Entry, Scene
from ...rules.mentions import mentioned
from .moments import moment_with


def lead_from(campaign: Campaign, entry_id: str) -> Lead | None:
    """Return the lead in the moment that covers an entry, or None if it has nothing to take up."""
    moment = moment_with(campaign, entry_id)
    if not moment or moment.kind in ("session", "scene_end", "withheld"):
        return None
    entries = [campaign.entry(part) for part in moment.ids]
    first = moment.entry
    private = any(entry.private for entry in entries)
    if isinstance(first, Scene):
        text = ": ".join(filter(None, (first.where.strip(), first.why.strip())))
        lead = Lead(
            text, private, _about(campaign, text, first), first.where.strip(), first.place, first.people
        )
    else:
        told = (p.text.strip() for p in moment.passages if p.field != "opposition")
        text = "\n".join(filter(None, told))
        if moment.kind != "note":
            text = f"{moment.headline}: {text}" if text else moment.headline
        lead = Lead(text, private, _about(campaign, text, *entries))
    return lead if lead.text else None


def offered_notes(campaign: Campaign, session: int) -> tuple[int, list[Lead]]:
    """Return the last game session played before `session`, and its private notes that are not used yet.

    Notes made since it closed count too, as does each line of its guide's notes from play.
    """
    if not (earlier := campaign.played_before(session)):
        return 0, []
    last, guide = earlier[-1], guide_for(campaign, session)
    since = (s for s in campaign.sessions[last.number - 1 :] if s is last or not s.opened)
    notes = [
        (entry.text_of("text"), (entry,))
        for played in since
        for entry in played.entries
        if entry.kind == "note" and entry.private and not entry.struck
    ]
    from_play = guide_for(campaign, last.number).section(NOTES)
    lines = [(line, ()) for line in from_play.text.splitlines()] if from_play else []
    leads = {
        text.strip(): Lead(text.strip(), True, _about(campaign, text, *entries))
        for text, entries in (*notes, *lines)
        if text.strip()
    }
    return last.number, [lead for lead in leads.values() if not lead.used_in(guide)]


def _about(campaign: Campaign, text: str, *entries: Entry) -> tuple[str, ...]:
    """List the characters in play who took part in these entries, or whom `text` mentions."""
    named = {*mentioned(text), *(who for entry in entries for who in entry.who)}
    return tuple(member.id for member in campaign.in_play() if member.id in named)
