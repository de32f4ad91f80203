"""Exports a campaign as a folder of linked notes that Obsidian opens."""
