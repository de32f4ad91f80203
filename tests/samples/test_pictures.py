import pytest
from PySide6.QtGui import QImage

from breakdown_desktop.storage.campaign_file import read_campaign
from tests.samples import dont_rest_your_head, the_breaking_point
from tests.samples.pictures import with_pictures


@pytest.mark.parametrize("sample", [the_breaking_point, dont_rest_your_head])
def test_a_sample_has_the_pictures_that_we_draw(qapp, sample):
    def shapes(campaign):
        return {picture.of: QImage.fromData(picture.jpeg).size() for picture in campaign.pictures}

    campaign = read_campaign(sample.PATH)
    assert shapes(campaign) == shapes(with_pictures(campaign.replace(pictures=())))
    assert all(campaign.picture_of(who) for who in campaign.game.ids)
