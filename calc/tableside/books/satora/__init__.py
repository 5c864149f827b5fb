"""Satora's Arms & Armor."""
