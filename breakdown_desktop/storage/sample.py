"""The user's own copy of each game's sample. It is kept for as long as it differs from ours."""

import secrets
from contextlib import suppress
from pathlib import Path

from ..bundled import resource
from ..campaign.model.campaign import Campaign
from .autosaver import Autosaver
from .backups import Backups
from .campaign_file import read_campaign
from .drafts import Drafts
from .errors import StorageError
from .folders import data_folder, make_private_folder

SAMPLES = {"breakdown": "the-breaking-point.breakdown", "dryh": "dont-rest-your-head.breakdown"}


def sample_path(kind: str) -> Path:
    return data_folder() / "samples" / SAMPLES[kind]


def is_sample(path: Path) -> bool:
    return path in map(sample_path, SAMPLES)


def fresh_sample(kind: str) -> Autosaver:
    """Start on a new copy, after backing up any earlier one. Its own id keeps its drafts apart."""
    make_private_folder(sample_path(kind).parent)
    return Autosaver.create(sample_path(kind), _original(kind, secrets.token_hex(8)))


def discard_if_untouched(campaign: Campaign) -> None:
    """Remove a copy that has just been closed, unless it holds a change or a draft."""
    kind = campaign.game.kind
    with suppress(StorageError, OSError):
        if campaign == _original(kind, campaign.id) and not Drafts(campaign.id).under(""):
            for backup in Backups().of(None, campaign.id):
                if backup.reason == "opening":
                    Backups().discard(backup)
            sample_path(kind).unlink()


def _original(kind: str, campaign_id: str) -> Campaign:
    return read_campaign(resource("samples", SAMPLES[kind])).replace(id=campaign_id)
