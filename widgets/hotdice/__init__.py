"""Jupyter widgets that teach probability through real table games."""

from hotdice.catalogue import start
from hotdice.rules.refusal import Refusal

__all__ = ["Refusal", "start"]
