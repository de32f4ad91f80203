"""Puts a finished conflict right, in any game session: takes it back, or replaces it with another."""
