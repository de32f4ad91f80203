"""What the stage shows between game sessions: what changed, the recap and the no-go topics."""

from ..rules import sessions, words
from ..rules.campaign import Campaign
from ..rules.journal import Entry
from .journal import JournalRow

_MAX_CHARS = 600


def between_columns(campaign: Campaign) -> dict[str, list[JournalRow]]:
    """Return three lists by their captions."""
    topics = [_row(topic) for topic in campaign.no_go] or [
        _row("None so far", "Anyone may add one, unasked.")
    ]
    if not campaign.past:
        setting = campaign.setting
        return {
            "Campaign": [_row(campaign.title, "No game session has been played yet.")],
            "Setting": [_row(setting.name or "Not named yet", setting.about or setting.pressure)],
            "No-go topics": topics,
        }
    last = campaign.past[-1]
    recap = [_row(e.text, e.stakes if e.kind == "result" else e.detail, e) for e in sessions.recap(last)]
    return {
        f"What session {last.number} changed": [_row(line) for line in sessions.summary(campaign, last)],
        "Recap": recap or [_row("No dice were rolled.")],
        "No-go topics": topics,
    }


def _row(text: str, detail: str = "", entry: Entry | None = None) -> JournalRow:
    return JournalRow(entry, words.shortened(text, _MAX_CHARS), words.shortened(detail, _MAX_CHARS))
