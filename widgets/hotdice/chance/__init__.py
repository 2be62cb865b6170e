"""Probability that belongs to no game."""
