"""Owns one open campaign file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..rules.campaign import Campaign
from .campaign_file import read_campaign, write_campaign
from .errors import StorageError

State = Literal["saved", "saving", "failed", "changed_on_disk", "read_only"]


@dataclass(frozen=True)
class Status:
    state: State
    message: str = ""


class Keeper:
    def __init__(self, path: Path, campaign: Campaign) -> None:
        self.path = path
        self.campaign = campaign
        self.read_only = ""
        self.status = Status("saved")
        self.on_status: Callable[[Status], None] | None = None

    @classmethod
    def open(cls, path: Path, backups: bool = True) -> "Keeper":
        return cls(path, read_campaign(path))

    @classmethod
    def create(cls, path: Path, campaign: Campaign, backups: bool = True) -> "Keeper":
        write_campaign(path, campaign)
        return cls(path, campaign)

    def submit(self, campaign: Campaign, typing: bool = False) -> None:
        try:
            write_campaign(self.path, campaign)
            self.status = Status("saved")
        except StorageError as error:
            self.status = Status("failed", str(error))
        if self.on_status:
            self.on_status(self.status)

    def flush(self) -> bool:
        return self.status.state == "saved"

    def close(self) -> None:
        self.on_status = None
