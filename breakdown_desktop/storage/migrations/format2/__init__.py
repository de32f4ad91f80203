"""Turns format 2 into format 3. Format 2 recorded the dice in each pool, and little else.

All guesswork about what it left out is here. It works on plain JSON, so that no later change to the rules can
alter it.
"""
