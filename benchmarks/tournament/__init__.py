"""Plays a tournament on two nodes that are killed at random, and checks its points and ratings.

It also measures what pairing the largest field does to other tables.
"""
