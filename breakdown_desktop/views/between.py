"""What the stage shows between game sessions: what changed, the recap and the no-go topics."""

from ..rules import words
from ..rules.campaign import Campaign
from ..rules.journal import Entry
from .journal import summary
from .journal.rows import JournalRow
from .journal.wording import wording_of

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
    lines = ((entry, wording_of(campaign).line(entry)) for entry in summary.recap(last))
    recap = [
        _row(line.headline, last.stakes_of(entry) if entry.kind == "result" else line.body, entry)
        for entry, line in lines
    ]
    return {
        f"What session {last.number} changed": [_row(line) for line in summary.summary(campaign, last)],
        "Recap": recap or [_row("No dice were rolled.")],
        "No-go topics": topics,
    }


def _row(text: str, detail: str = "", entry: Entry | None = None) -> JournalRow:
    return JournalRow(entry, words.shortened(text, _MAX_CHARS), words.shortened(detail, _MAX_CHARS))
