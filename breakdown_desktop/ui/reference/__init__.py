"""Looking things up: the Reference panel and the search box."""
