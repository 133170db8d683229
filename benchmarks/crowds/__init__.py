"""A server under crowds: all redialling at once, coming and going, and sending heavy work."""
