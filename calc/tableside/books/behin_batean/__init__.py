"""Behin Batean."""
