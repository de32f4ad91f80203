"""Scene wording under its older names."""

from ...campaign.model.campaign import Campaign
from ...rules import names
from ...rules.journal import Scene


class Names(names.Names):
    @classmethod
    def of(cls, campaign: Campaign) -> "Names":
        return cls(**vars(campaign.entry_names()))

    def scene_title(self, scene: Scene) -> str:
        return scene.title(self)

    def scene_name(self, scene: Scene) -> str:
        return scene.name(self)

    def scene_heading(self, scene: Scene, number: int) -> str:
        return scene.heading(self, number)
