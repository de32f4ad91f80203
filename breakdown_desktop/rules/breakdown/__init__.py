"""Breakdown. Numbers such as B14 name the rules in docs/rules.md."""
