"""Charts, grids, lists and buttons that a result can show."""
