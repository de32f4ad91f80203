"""The people and places of the campaign."""
