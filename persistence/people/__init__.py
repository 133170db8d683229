"""People across matches and devices."""
