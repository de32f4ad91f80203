"""Reads and writes everything that the app keeps on disk."""
