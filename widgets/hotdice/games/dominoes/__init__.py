"""Odds, computer players and widgets for dominoes. `hotdice.dominoes` is their public face."""
