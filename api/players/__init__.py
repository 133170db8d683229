"""People across matches and devices: their keys, their matches, and erasing them."""
