"""Web Push: tells a player who is away that a table needs them."""
