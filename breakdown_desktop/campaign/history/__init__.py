"""Putting right and the stress story, both read from the ledger."""
