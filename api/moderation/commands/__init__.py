"""`bussa find`, `rename`, `erase` and `close`."""
