"""Dice for every book: one notation, exact odds and the d20 roll."""
