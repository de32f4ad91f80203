"""Guides and settings."""
