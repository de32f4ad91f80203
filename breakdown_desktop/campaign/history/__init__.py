"""The ledger, putting right, and the stress story."""
