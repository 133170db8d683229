"""A player's devices: adding one by a code, listing them, and signing one out."""
