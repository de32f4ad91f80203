"""Preparation: the guide for each game session, and the setting."""
