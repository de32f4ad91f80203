"""The stress story, as a side panel and as a whole page."""
