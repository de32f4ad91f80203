"""A campaign's file."""

from pathlib import Path

from ..rules.campaign import Campaign
from .atomic import write_atomically
from .json_file import read_model

SUFFIX = ".breakdown"


def read_campaign(path: Path) -> Campaign:
    return read_model(path, Campaign, "campaign")


def write_campaign(path: Path, campaign: Campaign) -> None:
    write_atomically(path, campaign.model_dump_json(indent=2).encode())
