"""A room's WebSocket: hello, then moves in and updates out."""
