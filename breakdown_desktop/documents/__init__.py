"""Printed pages and exports."""
