"""Tunes the rating model on clubs of bots, and finds how many matches tell them apart."""
