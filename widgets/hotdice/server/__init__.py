"""Standalone Voilà, with our own pages, a visitor for each browser, and few routes."""
