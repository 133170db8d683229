"""The ladder, and each player's rating."""
