"""Turns format 1, whose journal held sentences, into format 2.

It works on plain JSON and imports none of the rules, so that no later change to them can alter it.
"""
