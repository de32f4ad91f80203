"""Turns the players’ phones on and off, and shows the facilitator who is connected."""
