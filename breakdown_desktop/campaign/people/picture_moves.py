"""Gives pictures to characters and cards, and takes them away."""

from ...rules.model import require
from ...rules.moves import Result
from ..model.campaign import Campaign
from ..model.pictures import MAX_PICTURES_BYTES, Picture, only_of


def set_picture(campaign: Campaign, who: str, picture: Picture) -> Result[Campaign]:
    require(who in campaign.present_ids(), "They are no longer in the campaign.")
    if (present := campaign.picture_of(who)) and present.id == picture.id:
        return Result(campaign, "the picture")
    kept = {other.id: other for other in remove_picture(campaign, who).state.pictures}
    sharers = kept[picture.id].of if picture.id in kept else ()
    kept[picture.id] = kept.get(picture.id, picture).replace(of=(*sharers, who))
    require(
        sum(len(other.data) for other in kept.values()) <= MAX_PICTURES_BYTES,
        f"A campaign’s pictures can take at most {MAX_PICTURES_BYTES // 2**20} MB. Remove some first.",
    )
    return Result(campaign.replace(pictures=tuple(kept.values())), "the picture")


def remove_picture(campaign: Campaign, who: str) -> Result[Campaign]:
    pictures = only_of(campaign.pictures, campaign.present_ids() - {who})
    return Result(campaign.replace(pictures=pictures), "removing the picture")


def move_crop(campaign: Campaign, who: str, crop: int) -> Result[Campaign]:
    kept = min(1000, max(0, crop))
    pictures = tuple(
        picture.replace(crop=kept) if who in picture.of else picture for picture in campaign.pictures
    )
    return Result(campaign.replace(pictures=pictures), "moving the crop", merge=f"crop/{who}", typing=True)
