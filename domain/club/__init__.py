"""What a club needs beyond one match: ratings, Swiss pairings and standings."""
