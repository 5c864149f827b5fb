"""The table that a group plays at: what it can choose in a book, and what it has chosen.

A `Table` in `tableside.core.tables` is something else: rows and columns on a rules page.
"""
