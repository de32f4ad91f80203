"""A new campaign, step by step."""
