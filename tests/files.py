from breakdown_desktop.storage.atomic import write_atomically
from breakdown_desktop.storage.campaign_file import encoded
from breakdown_desktop.storage.encoder import Encoder


def write_campaign(path, campaign):
    """Write `campaign` as the app would, without opening it."""
    write_atomically(path, encoded(path, campaign, Encoder()))
