"""Creatures on their way into a fight: from a roster, a stat block, a card or the library."""
