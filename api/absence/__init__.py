"""When a player is not there: calling off, claiming the win, and saying that one is."""
