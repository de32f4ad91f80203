"""The Reference panel."""
