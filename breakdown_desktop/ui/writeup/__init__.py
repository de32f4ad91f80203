"""The page on which a game session is written up."""
