"""The relationship map: who is on it, where they stand, and where its lines and words go."""
