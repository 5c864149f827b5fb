"""Dice for every book."""
