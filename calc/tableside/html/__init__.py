"""Escaped markup, links to rules, and the figures that a result can show."""
