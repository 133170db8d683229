"""`bussa dinosauri`, `bussa decks` and `bussa grade`."""
