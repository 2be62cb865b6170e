"""Farkle's odds, computer players and widgets. `hotdice.farkle` is their public face."""
