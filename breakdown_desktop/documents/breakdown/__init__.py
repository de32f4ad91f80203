"""The pages of Breakdown."""
