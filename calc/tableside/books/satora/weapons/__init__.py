"""Weapons: what they are made of, how to design one, and the 75 that the book prints."""
