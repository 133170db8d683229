"""A server under crowds: redialling, coming and going, sending heavy work, and leaving tables."""
