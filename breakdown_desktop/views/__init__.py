"""What each screen shows, and the stage's controller. Nothing here imports Qt."""
