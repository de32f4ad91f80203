"""Breakdown Desktop. Every module is internal: only the command and the campaign format are stable."""

__version__ = "1.1.0"
APP_NAME = "Breakdown Desktop"
