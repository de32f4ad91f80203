"""Opening, saving and restoring campaigns, as the window shows them."""
