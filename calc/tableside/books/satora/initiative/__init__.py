"""Initiative: the standard order, its twelve variants and their add-ons."""
